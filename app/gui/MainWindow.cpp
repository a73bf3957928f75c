#include "app/gui/MainWindow.h"

#include "app/gui/AcceptDialog.h"
#include "app/gui/AuditPanel.h"
#include "app/gui/Banner.h"
#include "app/gui/ChangesPanel.h"
#include "app/gui/Dock.h"
#include "app/gui/DropForm.h"
#include "app/gui/DropPanel.h"
#include "app/gui/FileDialogs.h"
#include "app/gui/ImportDialog.h"
#include "app/gui/OutlinePanel.h"
#include "app/gui/ProblemsPanel.h"
#include "app/gui/PropertyPanel.h"
#include "app/gui/StatusBar.h"
#include "app/gui/Theme.h"
#include "app/gui/Timeline.h"
#include "app/report/AuditReport.h"
#include "app/report/OutlineReport.h"
#include "core/config/Exceptions.h"
#include "core/files/Disk.h"
#include "viewer/scene/DiffLook.h"
#include "viewer/widget/Viewport.h"

#include <QMenu>
#include <QMenuBar>
#include <QScreen>
#include <QVBoxLayout>

namespace pfb::gui {
namespace {

std::vector<ObjectId> selectionOf(std::optional<ObjectId> object)
{
    return object ? std::vector{*object} : std::vector<ObjectId>();
}

} // namespace

MainWindow::MainWindow()
    : m_document(new Document(this)), m_selection(new Selection(this)), m_player(new DropPlayer(this)),
      m_actions(*this), m_banner(new Banner), m_viewport(new Viewport), m_outline(new OutlinePanel(*m_selection)),
      m_properties(new PropertyPanel), m_dropForm(new DropForm),
      m_dropPanel(new DropPanel({m_dropForm, new Timeline(*m_player)})), m_audit(new AuditPanel),
      m_comparison(new Comparison(this)), m_changes(new ChangesPanel(*m_comparison)), m_problems(new ProblemsPanel),
      m_status(new StatusBar)
{
    layOut();
    connectFileActions();
    connectView();
    connectDrop();
    connectAudit();
    connectChanges();
    connectProblems();
    showStatus();
}

void MainWindow::open(const std::filesystem::path& file)
{
    m_document->open(file);
}

void MainWindow::compareWith(const std::string& version)
{
    m_comparison->compareWithFile(version);
}

bool MainWindow::isSettled() const
{
    const DropPlayer::State state = m_player->state();
    return !m_document->isLoading() && !m_audit->isWorking() && !m_comparison->isWorking() && m_viewport->isSettled() &&
           (state == DropPlayer::State::Idle || state == DropPlayer::State::Paused);
}

void MainWindow::layOut()
{
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(m_viewport, 1);
    setCentralWidget(centre);
    setStatusBar(m_status);

    QDockWidget* outline = addPanel("outline", tr("Outline"), m_outline, Qt::LeftDockWidgetArea);
    QDockWidget* properties = addPanel("properties", tr("Properties"), m_properties, Qt::RightDockWidgetArea);
    m_dropDock = addPanel("dropTest", tr("Drop Test"), m_dropPanel, Qt::RightDockWidgetArea);
    m_auditDock = addPanel("audit", tr("Audit"), m_audit, Qt::RightDockWidgetArea);
    setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    tabifyDockWidget(properties, m_dropDock);
    tabifyDockWidget(m_dropDock, m_auditDock);
    properties->raise();
    m_problemsDock = addPanel("problems", tr("Problems"), m_problems, Qt::BottomDockWidgetArea);
    m_problemsDock->hide();
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    resize(QSize(1440, 860).boundedTo(screen()->availableSize()));
    resizeDocks({outline, properties}, {310, 340}, Qt::Horizontal);
    m_viewport->setFocus();
}

QDockWidget* MainWindow::addPanel(const char* id, const QString& title, QWidget* panel, Qt::DockWidgetArea area)
{
    auto* dock = new Dock(id, title, panel, this);
    addDockWidget(area, dock);
    m_actions.panelMenu->addAction(dock->toggleViewAction());
    return dock;
}

void MainWindow::connectFileActions()
{
    connect(m_actions.open, &QAction::triggered, this, [this] {
        if (const auto file = askForPrefab(this, m_document->prefab()->file))
            open(*file);
    });
    connect(m_actions.openSample, &QAction::triggered, this, [this] { open(sampleFile()); });
    connect(m_actions.importSettings, &QAction::triggered, this, [this] {
        if (const auto options = askForImportSettings(this, m_document->options()))
            m_document->open(m_document->prefab()->file, *options);
    });
    connect(m_actions.saveOutline, &QAction::triggered, this,
            [this] { save(outlineFileFor(m_document->prefab()->file), outlineText(*m_document->prefab())); });
    connect(m_actions.quit, &QAction::triggered, this, &QWidget::close);
    connect(m_document, &Document::progressed, m_status, &StatusBar::showBusy);
    connect(m_document, &Document::loaded, this, &MainWindow::showPrefab);
    connect(m_document, &Document::failed, this, &MainWindow::showError);
}

void MainWindow::connectView()
{
    connect(m_selection, &Selection::changed, this, &MainWindow::showScene);
    connect(m_selection, &Selection::changed, this, &MainWindow::showProperties);
    connect(m_actions.clearSelection, &QAction::triggered, this, [this] { m_selection->set({}); });
    connect(m_viewport, &Viewport::objectClicked, this, [this](std::optional<ObjectId> object) {
        if (object && showsOld())
            object = m_comparison->result()->diff.matching.newOfOld[*object];
        m_selection->set(selectionOf(object));
    });
    connect(m_actions.frameSelection, &QAction::triggered, m_viewport, &Viewport::frameSelection);
    connect(m_outline, &QTreeView::activated, m_viewport, &Viewport::frameSelection);
    connect(m_actions.frameAll, &QAction::triggered, m_viewport, &Viewport::frameAll);
    for (const Overlay overlay : allOverlays)
        connect(m_actions.overlays.at(overlay), &QAction::toggled, this, [this, overlay](bool shown) {
            Display display = m_viewport->view().display;
            display.overlays.set(overlay, shown);
            m_viewport->setDisplay(display);
        });
    connect(m_viewport, &Viewport::displayChanged, this, [this] {
        for (const Overlay overlay : allOverlays)
            m_actions.overlays.at(overlay)->setChecked(m_viewport->view().display.overlays.shows(overlay));
    });
}

void MainWindow::connectDrop()
{
    connect(m_actions.drop, &QAction::triggered, this, [this] {
        m_dropDock->raise();
        if (m_player->state() == DropPlayer::State::Playing)
            m_player->pause();
        else
            m_player->play();
    });
    connect(m_actions.resetDrop, &QAction::triggered, m_player, &DropPlayer::reset);
    connect(m_player, &DropPlayer::stateChanged, this, &MainWindow::showStatus);
    connect(m_player, &DropPlayer::timeChanged, this, &MainWindow::showScene);
    connect(m_player, &DropPlayer::recordingChanged, this,
            [this] { m_dropPanel->setRecording(m_player->recording()); });
    connect(m_dropPanel, &DropPanel::objectChosen, this, [this](ObjectId object, double time) {
        m_player->seek(time);
        m_selection->set({object});
        Bounds surroundings;
        for (const Bounds& box : focusBoxes(m_viewport->view())) {
            surroundings.add(box.min - 2 * glm::length(box.size()));
            surroundings.add(box.max + 2 * glm::length(box.size()));
        }
        m_viewport->frame({surroundings});
    });
    connect(m_player, &DropPlayer::tracesChanged, this, &MainWindow::showScene);
    connect(m_dropForm, &DropForm::changed, this, [this] { m_player->setSettings(m_dropForm->settings()); });
    connect(m_dropForm, &DropForm::pointWanted, this, [this] { m_viewport->setTool(Tool3d::PickPoint); });
    connect(m_viewport, &Viewport::pointPicked, this, &MainWindow::dropProbeAt);
}

void MainWindow::connectAudit()
{
    connect(m_auditDock, &QDockWidget::visibilityChanged, this, [this](bool isVisible) {
        if (isVisible)
            m_player->reset();
        m_audit->setActive(isVisible);
    });
    connect(m_audit, &AuditPanel::lookChanged, this, &MainWindow::showScene);
    connect(m_audit, &AuditPanel::probeWanted, this, [this](const glm::dvec3& point, double size) {
        m_dropForm->setBall(size);
        dropProbeAt(point);
    });
    connect(m_audit, &AuditPanel::placeChosen, this, [this](ObjectId object, const Bounds& bounds) {
        m_selection->set({object});
        if (bounds.isEmpty())
            m_viewport->frameSelection();
        else
            m_viewport->frame({bounds});
    });
    connect(m_audit, &AuditPanel::exportWanted, this, [this] {
        if (const SharedAuditResult result = m_audit->result())
            save(std::filesystem::path(result->prefab->file).replace_extension(".csv"),
                 auditCsv(*result->prefab, result->audit));
    });
}

void MainWindow::connectChanges()
{
    QDockWidget* dock = addPanel("changes", tr("Changes"), m_changes, Qt::BottomDockWidgetArea);
    tabifyDockWidget(m_problemsDock, dock);
    dock->hide();
    auto* menu = new QMenu(tr("&Review"), this);
    menu->addActions(m_changes->actions());
    menuBar()->insertMenu(m_actions.panelMenu->menuAction(), menu);

    const auto show = [this] {
        const SharedCompared& compared = m_comparison->result();
        m_outline->setChanges(compared ? &compared->diff : nullptr, m_changes->filtersOutline());
        showScene();
    };
    connect(m_changes, &ChangesPanel::viewChanged, this, show);
    connect(m_comparison, &Comparison::changed, this, [this, dock, show] {
        dock->setVisible(m_comparison->result() || m_comparison->isWorking());
        dock->raise();
        show();
    });
    connect(m_comparison, &Comparison::failed, this, &MainWindow::showError);
    connect(m_changes, &ChangesPanel::fileWanted, this, [this] {
        if (const auto file = askForPrefab(this, m_document->prefab()->file))
            compareWith(file->string());
    });
    connect(m_changes, &ChangesPanel::changeChosen, this, [this](const Change& change) {
        m_selection->set(selectionOf(change.after));
        if (const auto boxes = changeBoxes(m_comparison->result()->diff, {&change, 1}); !boxes.empty())
            m_viewport->frame(boxes);
    });
}

void MainWindow::connectProblems()
{
    connect(m_status, &StatusBar::problemsClicked, m_problemsDock->toggleViewAction(), &QAction::trigger);
    connect(m_problems, &ProblemsPanel::acceptRequested, this, &MainWindow::accept);
    connect(m_problems, &ProblemsPanel::objectsChosen, this, [this](const std::vector<ObjectId>& objects) {
        m_selection->set(objects);
        m_viewport->frameSelection();
    });
}

void MainWindow::showPrefab(bool isReload)
{
    const SharedPrefab& prefab = m_document->prefab();
    m_selection->set({});
    m_banner->hide();
    setWindowTitle(toQt(prefab->file.filename().string()));
    m_outline->setPrefab(prefab);
    m_problems->setPrefab(prefab);
    m_status->showProblems(*prefab);
    m_player->setPrefab(prefab);
    m_audit->setPrefab(prefab);
    m_comparison->setPrefab(prefab, m_document->options());
    if (!isReload) {
        m_problemsDock->setVisible(!prefab->findings.empty());
        m_viewport->frameAll();
    }
}

void MainWindow::showError(const Error& error)
{
    m_banner->showMessage(toQt(error.message()));
    showStatus();
}

bool MainWindow::showsOld() const
{
    return m_comparison->result() && m_viewport->view().prefab == m_comparison->result()->diff.before;
}

/// During a drop the viewport shows the test's stage, which may hold probes and a ground as well.
void MainWindow::showScene()
{
    const SharedRecording& recording = m_player->recording();
    const SharedPrefab before = m_viewport->view().prefab;
    Content content;
    content.prefab = recording ? recording->stage.scene : m_document->prefab();
    if (recording) {
        const DropPlayer::Traces traces = m_player->traces();
        content.motions = std::make_shared<const Motions>(recording->motionsAt(m_player->time()));
        content.looks = {traceLook(*recording, m_player->time(), traces.trails, traces.contacts)};
    } else if (const SharedAuditResult result = m_audit->result(); result && result->prefab == content.prefab) {
        content.prefab = m_audit->showsFit() ? result->fit.prefab : result->prefab;
        content.looks = {m_audit->showsFit() ? result->fit.look : result->places};
    } else if (const SharedCompared compared = m_comparison->result();
               compared && compared->diff.after == content.prefab) {
        content.looks = {m_changes->showsOld() ? compared->beforeLook : compared->afterLook};
        if (m_changes->showsOld()) {
            content.prefab = compared->diff.before;
            return m_viewport->setContent(content); // The selection's ids are those of the new side.
        }
    }
    content.selection = m_selection->objects();
    std::erase_if(content.selection, [&](ObjectId object) { return object >= content.prefab->objects.size(); });
    m_viewport->setContent(content);

    if (content.prefab != before) {
        m_selection->set(content.selection);
        showProperties();
    }
}

void MainWindow::showProperties()
{
    const std::vector<ObjectId>& objects = m_selection->objects();
    const Prefab& prefab = *m_document->prefab();
    if (objects.empty())
        m_properties->setDescription(describePrefab(prefab));
    else if (objects.front() < prefab.objects.size())
        m_properties->setDescription(describeObject(prefab, objects.front()));
    else
        m_properties->setDescription(describeObject(*m_viewport->view().prefab, objects.front()));
}

void MainWindow::showStatus()
{
    const Prefab& prefab = *m_document->prefab();
    const DropPlayer::State state = m_player->state();
    const bool isPlaying = state == DropPlayer::State::Playing;
    m_actions.importSettings->setEnabled(!prefab.file.empty());
    m_actions.saveOutline->setEnabled(!prefab.file.empty());
    m_actions.drop->setEnabled(!prefab.file.empty() && state != DropPlayer::State::Simulating);
    m_actions.drop->setText(isPlaying ? tr("&Pause") : tr("&Drop"));
    m_actions.drop->setIcon(isPlaying ? icon("pause") : icon("play", Tone::Good));
    m_actions.resetDrop->setEnabled(state != DropPlayer::State::Idle);

    if (state == DropPlayer::State::Simulating)
        m_status->showBusy(tr("Simulating…"));
    else if (!m_document->isLoading())
        m_status->showIdle(prefab.file.empty() ? tr("Open a prefab, or the sample, from the File menu.")
                                               : toQt(totalsText(prefab)));
}

void MainWindow::accept(const Finding& finding)
{
    const SharedPrefab prefab = m_document->prefab();
    if (const auto reason = askForReason(this, *prefab, finding))
        addException(configFileFor(*prefab), exceptionFor(*prefab, finding, *reason))
            .map([this] { m_document->reload(); })
            .or_else([this](const Error& error) { showError(error); });
}

void MainWindow::dropProbeAt(const glm::dvec3& point)
{
    m_dropForm->setPoint(point);
    m_actions.drop->trigger();
}

void MainWindow::save(const std::filesystem::path& suggestion, const std::string& text)
{
    const std::filesystem::path source = m_document->prefab()->file;
    if (const auto file = askWhereToSave(this, suggestion))
        writeFile(*file, text, source).or_else([this](const Error& error) { showError(error); });
}

} // namespace pfb::gui
