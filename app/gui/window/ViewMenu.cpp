#include "app/gui/window/ViewMenu.h"

#include "app/gui/window/SectionBar.h"

#include <QActionGroup>

namespace pfb::gui {
namespace {

constexpr std::size_t mostCamerasListed = 30;

} // namespace

ViewMenu::ViewMenu(Session& session, Viewport& viewport, QWidget* window)
    : QMenu(tr("&View"), window), m_session(session), m_viewport(viewport)
{
    addCommand(*this, {"frameSelection", tr("&Frame Selection"), Qt::Key_F, glyph("frame")},
               [&viewport] { viewport.frameSelection(); });
    addCommand(*this, {"frameAll", tr("Frame &All"), Qt::SHIFT | Qt::Key_F, glyph("frame-all")},
               [&viewport] { viewport.frameAll(); });
    addViewpoints();
    addSeparator();
    addShadings();
    addSeparator();
    addAids();
    addSeparator();
    addOverlays();
    enableOnceOpen(session, findChildren<QAction*>());
}

void ViewMenu::addViewpoints()
{
    QMenu& menu = *addMenu(glyph("viewpoint"), tr("Look F&rom"));
    menu.menuAction()->setObjectName("lookFrom");
    menu.menuAction()->setIconVisibleInMenu(false);
    const auto addAxisView = [&](const char* name, const QString& text, Qt::Key key) {
        addCommand(menu, {name, text, Qt::ALT | key},
                   [this, name] { m_viewport.turnCamera(axisView(m_viewport.view().camera, name)); });
    };
    addAxisView("front", tr("&Front"), Qt::Key_1);
    addAxisView("side", tr("&Side"), Qt::Key_2);
    addAxisView("top", tr("&Top"), Qt::Key_3);
    addCommand(menu, {"perspective", tr("&Perspective"), Qt::ALT | Qt::Key_4}, [this] {
        const Camera& now = m_viewport.view().camera;
        m_viewport.turnCamera({.target = now.target, .distance = now.distance});
    });
    menu.addSeparator();
    QAction* next = addCommand(menu, {"nextCamera", tr("&Next Camera"), Qt::Key_C}, [this] {
        if (const std::vector<ObjectId> all = cameras(); !all.empty())
            m_viewport.lookThrough(m_session.scene().objects[all[m_nextCamera++ % all.size()]]);
    });
    QMenu* list = menu.addMenu(tr("&Camera"));
    // Queued, to come after the commands have been enabled for the first prefab.
    connect(
        &m_session, &Session::prefabChanged, this,
        [this, next, list] {
            listCameras(*list);
            list->setEnabled(!list->isEmpty());
            next->setEnabled(!list->isEmpty());
        },
        Qt::QueuedConnection);
}

void ViewMenu::addShadings()
{
    auto* group = new QActionGroup(this);
    const auto addShading = [&](const Command& command, Shading shading) {
        group->addAction(addDisplayToggle(
            *this, command, [shading](const Display& display) { return display.shading == shading; },
            [shading](Display& display, bool) { display.shading = shading; }));
    };
    addShading({"shaded", tr("S&haded"), Qt::Key_V, glyph("shaded")}, Shading::Shaded);
    addShading({"wireframe", tr("&Wireframe"), Qt::Key_Z, glyph("wireframe")}, Shading::Wireframe);
    addShading({"collisionOnly", tr("&Collision Only"), Qt::Key_B, glyph("collision")}, Shading::CollisionOnly);
}

void ViewMenu::addAids()
{
    addDisplayToggle(*this, {"xRay", tr("&X-Ray Overlays"), Qt::Key_X, glyph("x-ray")}, &Display::xRay,
                     [](Display& display, bool isOn) { display.xRay = isOn; });
    addDisplayToggle(
        *this, {"section", tr("&Section Plane"), Qt::Key_K, glyph("section")},
        [](const Display& display) { return display.section.has_value(); },
        [this](Display& display, bool isOn) {
            display.section = isOn ? std::optional(middleSection(m_viewport, 1)) : std::nullopt;
        });
    addDisplayToggle(*this, {"labels", tr("&Labels"), Qt::Key_L, glyph("labels")}, &Display::labels,
                     [](Display& display, bool isOn) { display.labels = isOn; });
    addDisplayToggle(
        *this, {"figure", tr("Fi&gure for Scale"), Qt::Key_G, glyph("figure")},
        [](const Display& display) { return display.figure.has_value(); },
        [this](Display& display, bool isOn) {
            display.figure = isOn ? std::optional(m_viewport.pointAtCentre()) : std::nullopt;
        });
    QAction* measure = addToggle(*this, {"measure", tr("&Measure"), Qt::Key_M, glyph("measure")},
                                 [this](bool isOn) { m_viewport.setTool(isOn ? Tool3d::Measure : Tool3d::Select); });
    connect(&m_viewport, &Viewport::toolChanged, measure,
            [this, measure] { measure->setChecked(m_viewport.tool() == Tool3d::Measure); });
}

void ViewMenu::addOverlays()
{
    QMenu& menu = *addMenu(tr("&Overlays"));
    for (const Overlay overlay : allOverlays) {
        const OverlayStyle& style = styleOf(overlay);
        const QKeySequence key =
            overlay <= Overlay::Cameras ? QKeySequence(Qt::Key_1 + static_cast<int>(overlay)) : QKeySequence();
        addDisplayToggle(
            menu, {QString("overlay-") + style.id, style.label(), key, glyph(style.id, style.colour)},
            [overlay](const Display& display) { return display.overlays.shows(overlay); },
            [overlay](Display& display, bool isOn) { display.overlays.set(overlay, isOn); });
    }
}

QAction* ViewMenu::addDisplayToggle(QMenu& menu, const Command& command, const std::function<bool(const Display&)>& get,
                                    const std::function<void(Display&, bool)>& set)
{
    QAction* action = addToggle(menu, command, [this, set](bool isOn) {
        Display display = m_viewport.view().display;
        set(display, isOn);
        m_viewport.setDisplay(display);
    });
    const auto follow = [this, action, get] { action->setChecked(get(m_viewport.view().display)); };
    connect(&m_viewport, &Viewport::displayChanged, action, follow);
    follow();
    return action;
}

std::vector<ObjectId> ViewMenu::cameras() const
{
    const std::vector<Object>& objects = m_session.document.prefab()->objects;
    std::vector<ObjectId> found;
    for (ObjectId id = 0; id < objects.size(); ++id)
        if (objects[id].camera)
            found.push_back(id);
    return found;
}

void ViewMenu::listCameras(QMenu& menu)
{
    menu.clear();
    std::vector<ObjectId> all = cameras();
    all.resize(std::min(all.size(), mostCamerasListed));
    for (const ObjectId id : all) {
        const Object& camera = m_session.document.prefab()->objects[id];
        menu.addAction(plainMenuText(toQt(camera.name)), this, [this, camera] { m_viewport.lookThrough(camera); });
    }
}

} // namespace pfb::gui
