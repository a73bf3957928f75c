#include "app/gui/window/FileMenu.h"

#include "app/gui/widgets/Action.h"
#include "app/gui/widgets/FileDialogs.h"
#include "app/gui/window/Reopening.h"
#include "app/gui/window/StartPage.h"
#include "app/report/OutlineReport.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>

namespace pfb::gui {

FileMenu::FileMenu(Session& session, Preferences& preferences, Viewport& viewport, QWidget* window)
    : QMenu(tr("&File"), window), m_session(session), m_preferences(preferences)
{
    addOpening();
    const qsizetype alwaysEnabled = actions().size();
    addSeparator();
    addCommand(*this, {"reload", tr("Re&load"), Qt::Key_F5}, [&session] { session.document.reload(); });
    addCommand(*this, {"importSettings", tr("&Import Settings")}, [this] { emit placementWanted(); });
    addSeparator();
    addOutput(viewport);
    enableOnceOpen(session, actions().mid(alwaysEnabled));
    addSeparator();
    addCommand(*this, {"quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q}, [window] { window->close(); });

    connect(&session, &Session::prefabChanged, this, [this](const LoadEvent& load) {
        if (!load.diff)
            m_preferences.addRecentFile(toQt(fullPath(m_session.document.prefab()->file).string()));
    });
}

void FileMenu::addOpening()
{
    addCommand(*this, {"open", tr("&Open…"), QKeySequence::Open, glyph("open")}, [this] {
        if (const auto file = askForPrefab(parentWidget(), m_session.document.prefab()->file))
            emit fileChosen(*file);
    });
    addCommand(*this, {"openFolder", tr("Open &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, glyph("folder")},
               [this] { emit folderWanted(); });
    QMenu* recent = addMenu(tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    connect(
        &m_preferences, &Preferences::recentFilesChanged, recent, [this, recent] { listRecentFiles(*recent); },
        Qt::QueuedConnection);
    listRecentFiles(*recent);
    addCommand(*this, {"openSample", tr("Open S&amples")}, [this] {
        emit fileChosen(dataFolder() / "samples");
        emit fileChosen(dataFolder() / "samples/courtyard.pfb.fbx");
    });
}

void FileMenu::addOutput(Viewport& viewport)
{
    addCommand(*this, {"saveOutline", tr("&Save Outline…"), QKeySequence::Save, glyph("save")},
               [this] { saveOutline(); });
    addCommand(*this, {"copyScreenshot", tr("Copy Scree&nshot"), Qt::Key_F12, glyph("screenshot")}, [this, &viewport] {
        QApplication::clipboard()->setImage(viewport.grab().toImage());
        emit copied(tr("Copied a picture of the view."));
    });
    addCommand(*this, {"copyCommand", tr("Copy &Command to Reopen"), Qt::SHIFT | Qt::Key_F12, glyph("command")},
               [this, &viewport] {
                   QApplication::clipboard()->setText(toQt(reopenCommand(m_session, viewport.view())));
                   emit copied(tr("Copied a command that reopens this view."));
               });
}

void FileMenu::listRecentFiles(QMenu& menu)
{
    menu.clear();
    for (const QString& file : m_preferences.recentFiles())
        menu.addAction(plainMenuText(file), this,
                       [this, file] { emit fileChosen(QFileInfo(file).filesystemFilePath()); });
    menu.setEnabled(!menu.isEmpty());
    menu.addSeparator();
    menu.addAction(tr("&Clear the List"), &m_preferences, &Preferences::clearRecentFiles);
}

void FileMenu::saveOutline()
{
    const SharedPrefab prefab = m_session.document.prefab();
    m_session.succeeded(
        saveAs(parentWidget(), outlineFileFor(prefab->file), outlineText(*prefab), m_session.document.files()));
}

} // namespace pfb::gui
