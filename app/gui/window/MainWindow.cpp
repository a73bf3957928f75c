#include "app/gui/window/MainWindow.h"

#include "app/gui/outline/OutlinePanel.h"
#include "app/gui/panels/AuditPanel.h"
#include "app/gui/panels/ChangesPanel.h"
#include "app/gui/panels/DropPanel.h"
#include "app/gui/panels/FolderPanel.h"
#include "app/gui/panels/PlacementPanel.h"
#include "app/gui/panels/ProblemsPanel.h"
#include "app/gui/panels/PropertyPanel.h"
#include "app/gui/panels/WalkPanel.h"
#include "app/gui/window/FileMenu.h"
#include "app/gui/window/Menus.h"
#include "app/gui/window/Reopening.h"
#include "app/gui/window/SelectMenu.h"
#include "app/gui/window/StartPage.h"
#include "app/gui/window/StatusBar.h"
#include "app/gui/window/ViewMenu.h"
#include "app/gui/window/ViewportPane.h"
#include "app/gui/window/Workspace.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>

namespace pfb::gui {
namespace {

/// Empty unless a file or folder of this computer is being dragged.
QString draggedPath(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(const ReadOptions& reading)
    : m_session(reading), m_pane(new ViewportPane(m_session)), m_workspace(new Workspace(*this, m_preferences)),
      m_fileMenu(new FileMenu(m_session, m_preferences, m_pane->viewport(), this)),
      m_folder(new FolderPanel(m_session)), m_audit(new AuditPanel(m_session))
{
    setAcceptDrops(true);
    setCentralWidget(m_pane);
    QMenu* selectMenu = addBrowsingPanels();
    addDetailPanels();
    QMenu* reviewMenu = addReportPanels();
    addWalkPanel();
    for (QMenu* menu : QList<QMenu*>{m_fileMenu, selectMenu, new ViewMenu(m_session, m_pane->viewport(), this),
                                     makeTestMenu(m_session, m_pane->viewport(), this), reviewMenu, m_workspace})
        menuBar()->addMenu(menu);
    gui::addToolBar(*this);

    auto* start = new StartPage(m_preferences, {findChild<QAction*>("open"), findChild<QAction*>("openFolder")});
    m_pane->setStartPage(start);
    const auto openPath = qOverload<const std::filesystem::path&>(&MainWindow::open);
    connect(start, &StartPage::fileChosen, this, openPath);
    connect(m_fileMenu, &FileMenu::fileChosen, this, openPath);
    connect(&m_session, &Session::prefabChanged, this,
            [this] { setWindowTitle(toQt(m_session.document.prefab()->file.filename().string())); });
    for (QAbstractButton* button : findChildren<QAbstractButton*>())
        if (button->focusPolicy() != Qt::NoFocus)
            button->setFocusPolicy(Qt::TabFocus); // So that Space still starts the drop after a click.
    m_workspace->restore();
    m_pane->setFocus();
}

/// The widgets refer to the session, so they must go first.
MainWindow::~MainWindow()
{
    qDeleteAll(findChildren<Dock*>(Qt::FindDirectChildrenOnly));
    delete m_pane;
}

void MainWindow::open(const Launch& launch)
{
    if (launch.files.size() == 2)
        m_session.comparison.compareWithFile(launch.files.front());
    if (!launch.files.empty())
        open(launch.files.back(), launch.options, launch.snapshot);
}

void MainWindow::open(const std::filesystem::path& path)
{
    if (std::error_code error; is_directory(path, error))
        m_folder->open(path);
    else
        m_session.document.open(path, m_session.defaultOptions());
}

void MainWindow::open(const std::filesystem::path& path, const LoadOptions& options, const Snapshot& snapshot)
{
    if (std::error_code error; is_directory(path, error))
        return m_folder->open(path);
    if (snapshot.audit != AuditView::Off) {
        m_audit->turnTo(snapshot.audit);
        m_auditDock->reveal();
    }
    m_session.walker.setOverrides(snapshot.player);
    if (snapshot.showsWalk)
        m_walkDock->reveal();
    m_session.document.open(path, options);
    restoreOnceLoaded(m_session, m_pane->viewport(), path, snapshot);
}

bool MainWindow::isSettled() const
{
    return m_session.isSettled() && !m_folder->isWorking() && m_pane->viewport().isSettled();
}

QMenu* MainWindow::addBrowsingPanels()
{
    auto* outline = new OutlinePanel(m_session);
    Dock* outlineDock = m_workspace->add("outline", tr("Outline"), outline, Qt::LeftDockWidgetArea);
    Dock* folderDock = m_workspace->add("folder", tr("Folder"), m_folder, Qt::LeftDockWidgetArea);
    auto* menu = new SelectMenu(m_session, *outline, m_pane->viewport(), this);
    connect(menu, &SelectMenu::searchWanted, outlineDock, &Dock::reveal);
    connect(menu, &SelectMenu::fileWanted, this, qOverload<const std::filesystem::path&>(&MainWindow::open));
    connect(m_fileMenu, &FileMenu::folderWanted, m_folder, &FolderPanel::askToOpen);
    connect(m_folder, &FolderPanel::opened, folderDock, &Dock::reveal);
    return menu;
}

void MainWindow::addDetailPanels()
{
    constexpr Qt::DockWidgetArea area = Qt::RightDockWidgetArea;
    auto* drop = new DropPanel(m_session);
    m_workspace->add("properties", tr("Properties"), new PropertyPanel(m_session), area);
    Dock* dropDock = m_workspace->add("dropTest", tr("Drop Test"), drop, area);
    m_auditDock = m_workspace->add("audit", tr("Audit"), m_audit, area);
    Dock* placementDock = m_workspace->add("placement", tr("Placement"), new PlacementPanel(m_session.document), area);

    connect(drop, &DropPanel::pointWanted, this, [this] { m_pane->viewport().setTool(Tool3d::PickPoint); });
    connect(&m_session.player, &DropPlayer::stateChanged, dropDock, [this, dropDock] {
        if (m_session.player.state() == DropPlayer::State::Simulating)
            dropDock->reveal();
    });
    connect(m_auditDock, &QDockWidget::visibilityChanged, m_audit, &AuditPanel::setActive);
    connect(m_fileMenu, &FileMenu::placementWanted, placementDock, &Dock::reveal);
}

void MainWindow::addWalkPanel()
{
    auto* walk = new WalkPanel(m_session);
    m_walkDock = m_workspace->add("walk", tr("Walk"), walk, Qt::RightDockWidgetArea);
    connect(m_walkDock, &QDockWidget::visibilityChanged, &m_session.walker, &Walker::setShown);
    connect(walk, &WalkPanel::playWanted, this, [this] { findChild<QAction*>("play")->trigger(); });
}

QMenu* MainWindow::addReportPanels()
{
    auto* changes = new ChangesPanel(m_session);
    Dock* problemsDock =
        m_workspace->add("problems", tr("Problems"), new ProblemsPanel(m_session), Qt::BottomDockWidgetArea);
    Dock* changesDock = m_workspace->add("changes", tr("Changes"), changes, Qt::BottomDockWidgetArea);
    auto* status = new StatusBar(m_session, m_pane->viewport());
    setStatusBar(status);

    connect(m_fileMenu, &FileMenu::copied, status, &StatusBar::confirm);
    connect(status, &StatusBar::problemsClicked, problemsDock, [problemsDock] {
        problemsDock->visibleRegion().isEmpty() ? problemsDock->reveal() : problemsDock->hide();
    });
    connect(&m_session, &Session::prefabChanged, problemsDock, [this, problemsDock](const LoadEvent& load) {
        if (!load.diff || !load.diff->newFindings.empty())
            problemsDock->setVisible(!m_session.document.checked()->report.findings.empty());
    });
    connect(&m_session.comparison, &Comparison::changed, changesDock, [this, changesDock] {
        const Comparison& comparison = m_session.comparison;
        comparison.result() || comparison.isWorking() ? changesDock->reveal() : changesDock->hide();
    });
    return makeReviewMenu(m_session, changes->actions(), this);
}

/// Space starts the drop, except where it is needed to press a button.
bool MainWindow::event(QEvent* event)
{
    const bool needsSpace = qobject_cast<QAbstractButton*>(focusWidget()) != nullptr;
    if (event->type() != QEvent::ShortcutOverride || !needsSpace ||
        dynamic_cast<QKeyEvent*>(event)->key() != Qt::Key_Space)
        return QMainWindow::event(event);
    event->accept();
    return true;
}

void MainWindow::closeEvent(QCloseEvent* /*event*/)
{
    m_workspace->save();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!draggedPath(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // After a move, the file manager would delete the file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(QFileInfo(draggedPath(*event)).filesystemFilePath());
}

} // namespace pfb::gui
