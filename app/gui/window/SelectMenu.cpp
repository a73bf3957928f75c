#include "app/gui/window/SelectMenu.h"

#include "app/gui/outline/OutlinePanel.h"
#include "app/gui/widgets/Action.h"

#include <QApplication>
#include <QClipboard>

#include <unordered_set>

namespace pfb::gui {

SelectMenu::SelectMenu(Session& session, OutlinePanel& outline, Viewport& viewport, QWidget* window)
    : QMenu(tr("&Select"), window), m_session(session), m_viewport(viewport)
{
    OutlineTree& tree = outline.tree();
    addCommand(*this, {"find", tr("&Find…"), QKeySequence::Find}, [this, &outline] {
        emit searchWanted();
        outline.beginSearch();
    });
    addCommand(*this, {"selectAll", tr("Select &All"), QKeySequence::SelectAll},
               [&session, &tree] { session.selection.set(tree.matchingObjects()); });
    addCommand(*this, {"clearSelection", tr("Select &Nothing"), Qt::Key_Escape}, [this] { escape(); });
    addSeparator();
    addObjectCommands({&tree, &viewport});
    m_showAll = addCommand(*this, {"showAll", tr("&Show All"), Qt::Key_U}, [&session] { session.setVisibility({}); });
    addSeparator();
    addCommand(*this, {"expandAll", tr("&Expand All Rows"), Qt::CTRL | Qt::Key_E}, [&tree] { tree.expandAll(); });
    addCommand(*this, {"collapseAll", tr("C&ollapse All Rows"), Qt::CTRL | Qt::SHIFT | Qt::Key_E},
               [&tree] { tree.collapseAll(); });

    const auto follow = [this] {
        for (QAction* command : m_objectCommands)
            command->setEnabled(!m_session.selection.objects().empty());
        findChild<QAction*>("openInstance")->setEnabled(!selectedInstanceFile().empty());
    };
    connect(&session.selection, &Selection::changed, this, follow);
    connect(&session, &Session::prefabChanged, this, follow);
    follow();

    tree.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&tree, &QWidget::customContextMenuRequested, this,
            [this, &tree](const QPoint& position) { showContextMenu(tree.viewport()->mapToGlobal(position), {}); });
    connect(&viewport, &Viewport::menuWanted, this, &SelectMenu::showContextMenu);
}

void SelectMenu::addObjectCommands(const QList<QWidget*>& views)
{
    m_objectCommands = {
        addCommand(*this, {"selectInstances", tr("Select All &Instances"), Qt::Key_I}, [this] { selectInstances(); }),
        addCommand(*this, {"openInstance", tr("Open the I&nstanced File"), Qt::CTRL | Qt::Key_I},
                   [this] { emit fileWanted(selectedInstanceFile()); }),
        addCommand(*this, {"copyPath", tr("&Copy Path"), QKeySequence::Copy}, [this] { copyPaths(); }),
        addCommand(*this, {"hide", tr("&Hide"), Qt::Key_H},
                   [this] {
                       Visibility visibility = m_session.visibility();
                       visibility.hidden.append_range(m_session.selectedInPrefab());
                       m_session.selection.set({});
                       m_session.setVisibility(std::move(visibility));
                   }),
        addCommand(*this, {"isolate", tr("Iso&late"), Qt::SHIFT | Qt::Key_H},
                   [this] { m_session.setVisibility({.isolated = m_session.selectedInPrefab()}); })};

    // Elsewhere the same keys copy a cell or some text.
    auto* copy = findChild<QAction*>("copyPath");
    copy->setShortcutContext(Qt::WidgetShortcut);
    for (QWidget* view : views)
        view->addAction(copy);
}

void SelectMenu::showContextMenu(const QPoint& globalPosition, const std::optional<glm::dvec3>& point)
{
    auto* menu = new QMenu(parentWidget());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_objectCommands);
    menu->addAction(m_showAll);
    if (point) {
        menu->addSeparator();
        menu->addAction(tr("&Drop a Probe Here"), this,
                        [this, point] { m_session.player.dropProbeAt(*point, m_session.player.settings()); });
        menu->addAction(tr("&Play from Here"), this,
                        [this, point] { m_session.play.start(point, m_viewport.view().camera.yaw); });
        menu->addAction(tr("Stand the &Figure Here"), this, [this, point] {
            Display display = m_viewport.view().display;
            display.figure = point;
            m_viewport.setDisplay(display);
        });
    }
    menu->popup(globalPosition);
}

std::filesystem::path SelectMenu::selectedInstanceFile() const
{
    const std::vector<ObjectId> selected = m_session.selectedInPrefab();
    if (selected.size() != 1)
        return {};
    const Prefab& prefab = *m_session.document.checked()->prefab;
    const Origin& origin = prefab.objects[selected.front()].origin;
    return origin.prefab.empty() && origin.instance ? prefab.objects[*origin.instance].origin.prefab : origin.prefab;
}

/// Esc ends one thing at a time, the most fleeting first.
void SelectMenu::escape()
{
    if (m_session.cancelWork())
        return;
    if (m_viewport.tool() != Tool3d::Select)
        m_viewport.setTool(Tool3d::Select);
    else
        m_session.selection.set({});
}

/// An object without a mesh stands for all of its type.
void SelectMenu::selectInstances()
{
    const std::vector<Object>& objects = m_session.scene().objects;
    std::unordered_set<const Mesh*> meshes;
    std::unordered_set<std::string_view> types;
    for (const ObjectId id : m_session.selection.objects()) {
        if (objects[id].mesh)
            meshes.insert(objects[id].mesh.get());
        else
            types.insert(objects[id].type);
    }
    std::vector<ObjectId> instances;
    for (ObjectId id = 0; id < objects.size(); ++id)
        if (objects[id].mesh ? meshes.contains(objects[id].mesh.get()) : types.contains(objects[id].type))
            instances.push_back(id);
    m_session.selection.set(std::move(instances));
}

void SelectMenu::copyPaths() const
{
    QStringList paths;
    for (const ObjectId id : m_session.selection.objects())
        paths.append(toQt(m_session.scene().objects[id].path));
    QApplication::clipboard()->setText(paths.join('\n'));
}

} // namespace pfb::gui
