#include "app/gui/window/Menus.h"

#include "app/gui/widgets/Action.h"
#include "app/gui/widgets/FileDialogs.h"

#include <QCoreApplication>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace pfb::gui {
namespace {

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(pfb::gui::Menus)
};

} // namespace

QMenu* makeTestMenu(Session& session, const Viewport& viewport, QWidget* window)
{
    auto* menu = new QMenu(Menus::tr("&Test"), window);
    DropPlayer& player = session.player;
    QAction* drop = addCommand(*menu, {"drop", Menus::tr("&Drop"), Qt::Key_Space}, [&player] {
        player.state() == DropPlayer::State::Playing ? player.pause() : player.play();
    });
    QAction* reset =
        addCommand(*menu, {"resetDrop", Menus::tr("&Reset"), Qt::Key_R, glyph("reset")}, [&player] { player.reset(); });
    menu->addSeparator();
    enableOnceOpen(session,
                   {addCommand(*menu, {"play", Menus::tr("P&lay"), Qt::CTRL | Qt::Key_P, glyph("player", Tone::Good)},
                               [&session, &viewport] { session.play.start({}, viewport.view().camera.yaw); })});

    const auto follow = [&session, drop, reset] {
        const DropPlayer::State state = session.player.state();
        const bool isPlaying = state == DropPlayer::State::Playing;
        drop->setEnabled(session.document.isOpen() && state != DropPlayer::State::Simulating);
        drop->setText(isPlaying ? Menus::tr("&Pause") : Menus::tr("&Drop"));
        drop->setIcon(isPlaying ? glyph("pause") : glyph("play", Tone::Good));
        reset->setEnabled(state != DropPlayer::State::Idle);
    };
    QObject::connect(&player, &DropPlayer::stateChanged, menu, follow);
    follow();
    return menu;
}

QMenu* makeReviewMenu(Session& session, const QList<QAction*>& stepping, QWidget* window)
{
    auto* menu = new QMenu(Menus::tr("&Review"), window);
    addCommand(*menu, {"compareFile", Menus::tr("Compare with &File…"), Qt::CTRL | Qt::Key_D}, [&session, window] {
        if (const auto file = askForPrefab(window, session.document.prefab()->file))
            session.comparison.compareWithFile(file->string());
    });
    addCommand(*menu, {"compareRevision", Menus::tr("Compare with &Revision…"), Qt::CTRL | Qt::Key_R},
               [&session, window] {
                   const QString revision =
                       QInputDialog::getText(window, Menus::tr("Compare with Revision"),
                                             Menus::tr("Branch, tag or commit:"), QLineEdit::Normal, "HEAD");
                   if (!revision.trimmed().isEmpty())
                       session.comparison.compareWithRevision(revision.trimmed().toStdString());
               });
    enableOnceOpen(session, menu->actions());
    menu->addSeparator();
    menu->addActions(stepping);
    return menu;
}

void addToolBar(QMainWindow& window)
{
    QStringList overlays;
    for (const Overlay overlay : allOverlays)
        overlays.append(QString("overlay-") + styleOf(overlay).id);
    const QList<QStringList> groups{{"open", "saveOutline"},
                                    {"frameSelection", "frameAll", "lookFrom"},
                                    {"shaded", "wireframe", "collisionOnly"},
                                    {"xRay", "section", "labels", "figure", "measure"},
                                    overlays,
                                    {"drop", "resetDrop", "play"},
                                    {"copyScreenshot", "copyCommand"}};

    QToolBar& bar = *window.addToolBar(Menus::tr("Toolbar"));
    bar.setObjectName("toolbar");
    bar.setMovable(false);
    bar.setIconSize({18, 18});
    bar.toggleViewAction()->setVisible(false);
    for (const QStringList& group : groups) {
        if (!bar.actions().isEmpty())
            bar.addSeparator();
        for (const QString& id : group) {
            auto* action = window.findChild<QAction*>(id);
            bar.addAction(action);
            auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(action));
            button->setPopupMode(QToolButton::InstantPopup);
            if (group.contains("drop"))
                button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
}

} // namespace pfb::gui
