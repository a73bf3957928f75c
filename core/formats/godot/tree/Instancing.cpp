#include "core/assets/Refusal.h"
#include "core/formats/godot/Catalogue.h"
#include "core/formats/godot/tree/Library.h"
#include "core/model/Hierarchy.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace pfb::godot {

namespace {

class Instancer {
public:
    Instancer(const std::filesystem::path& file, bool isFromGodot3, Library& library)
        : m_file(file), m_isFromGodot3(isFromGodot3), m_library(library)
    {
    }

    // NOLINTNEXTLINE(misc-no-recursion): the library limits the depth
    void add(const NodeEntry& entry)
    {
        const bool isOverride = entry.type.empty() && !entry.instance.link();
        if (entry.parent.has_value() == tree.empty() || (isOverride && tree.empty()))
            throw Refusal(tree.empty() ? "its first node must be the root, with a type or an instance and no parent"
                                       : formatted("the node \"{}\" has no parent", entry.name),
                          entry.line > 0 ? formatted("line {}", entry.line) : "");
        const std::optional<NodeId> parent = entry.parent ? nodeAt(*entry.parent) : NodeId(0);
        if (isOverride)
            return override(entry, parent ? childOf(*parent, entry.name) : std::nullopt);
        if (!parent)
            reportOrphan(entry, formatted("The parent of {}, {}, is gone, so Godot puts it under the root.", entry.name,
                                          *entry.parent));
        const NodeId id = entry.instance.link() ? addInstance(parent.value_or(0), entry)
                                                : addNode(parent.value_or(0), nodeFor(entry));
        order(id, entry.index);
    }

    /// Each is kept as a value of the node that it comes from, so that a diff sees it.
    void connect(const std::vector<Connection>& connections)
    {
        std::map<NodeId, Fields> changed;
        for (const Connection& connection : connections)
            if (const std::optional<NodeId> from = nodeAt(connection.from))
                changed.try_emplace(*from, tree[*from].fields.fields())
                    .first->second[formatted("on {}: {} of {}", connection.signal, connection.method, connection.to)] =
                    connection.arguments;
        for (auto& [id, fields] : changed)
            tree[id].fields = std::move(fields);
    }

    Tree tree;

private:
    SharedSource sourceOf(const NodeEntry& entry) const
    {
        // A binary file has no lines.
        const std::string path = entry.parent.value_or(".") == "." ? entry.name : *entry.parent + '/' + entry.name;
        return std::make_shared<const Source>(m_file, entry.line, entry.line > 0 ? "" : path);
    }

    Node nodeFor(const NodeEntry& entry) const
    {
        const SharedSource source = sourceOf(entry);
        return {entry.name, entry.type, entry.fields, source, source, entry.uniqueId, m_isFromGodot3};
    }

    NodeId addNode(NodeId parent, Node node)
    {
        const NodeId id = tree.addChild(parent, std::move(node));
        if (const auto names = m_childrenByName.find(parent); names != m_childrenByName.end() && id != 0)
            names->second.try_emplace(tree[id].name, id);
        return id;
    }

    // NOLINTNEXTLINE(misc-no-recursion): the library limits the depth
    NodeId addInstance(NodeId parent, const NodeEntry& entry)
    {
        const Link& link = *entry.instance.link();
        const Tree* scene = m_library.sceneOf(link);
        Node root = nodeFor(entry);
        root.scene = std::make_shared<const Source>(m_library.workspace().targetOf(link).file);
        root.mayHaveMore = !scene || scene->front().mayHaveMore;
        if (!scene)
            return addNode(parent, std::move(root));

        requireObjectCount(tree.size() + scene->size());
        root.type = scene->front().type;
        root.fields = scene->front().fields;
        root.declared = scene->front().declared;
        root.isFromGodot3 = scene->front().isFromGodot3;
        root.children = scene->front().children;
        const NodeId first = addNode(parent, std::move(root));
        const auto moved = [&](NodeId id) { return NodeId(first + id); };
        for (Node node : *scene | std::views::drop(1)) {
            node.parent = moved(node.parent);
            node.instance = moved(node.instance.value_or(0));
            tree.add(std::move(node));
        }
        for (Node& node : tree | std::views::drop(std::size_t{first}))
            std::ranges::transform(node.children, node.children.begin(), moved);
        override(entry, first);
        return first;
    }

    void override(const NodeEntry& entry, std::optional<NodeId> id)
    {
        if (!id) {
            if (!entry.fields.fields().empty())
                reportOrphan(entry, formatted("{}/{} is gone from its instance, so Godot drops what is set on it.",
                                              *entry.parent, entry.name));
            return;
        }
        Node& node = tree[*id];
        Fields fields = node.fields.fields();
        if (!entry.fields["transform"].isNull())
            for (const char* part : {"position", "translation", "rotation", "rotation_degrees", "quaternion", "scale"})
                fields.erase(part);
        for (const auto& [name, value] : entry.fields.fields()) {
            // An instance stays in the groups that its own scene gives it.
            fields.insert_or_assign(name == "groups" && fields.contains(name) ? "more groups" : name, value);
            node.overrides.push_back(name);
        }
        node.fields = std::move(fields);
    }

    void order(NodeId id, std::int64_t index)
    {
        std::vector<NodeId>& siblings = tree[tree[id].parent].children;
        if (id != 0 && index >= 0 && index < std::ssize(siblings))
            std::rotate(siblings.begin() + index, siblings.end() - 1, siblings.end());
    }

    /// In an instance whose nodes are not all known, the file is taken at its word.
    std::optional<NodeId> childOf(NodeId parent, const std::string& name)
    {
        const auto [names, isNew] = m_childrenByName.try_emplace(parent);
        if (isNew)
            for (const NodeId child : tree[parent].children)
                names->second.try_emplace(tree[child].name, child);
        if (const auto child = names->second.find(name); child != names->second.end())
            return child->second;
        const Node& above = tree[parent];
        if (!above.mayHaveMore)
            return std::nullopt;
        return addNode(parent, {.name = name,
                                .source = above.source,
                                .declared = above.declared,
                                .mayHaveMore = true,
                                .instance = above.scene ? parent : above.instance});
    }

    std::optional<NodeId> nodeAt(std::string_view path)
    {
        std::optional<NodeId> node = 0;
        for (const auto part : path | std::views::split('/'))
            if (const std::string name(std::from_range, part); node && name != ".")
                node = childOf(*node, name);
        return node;
    }

    void reportOrphan(const NodeEntry& entry, std::string message)
    {
        Finding& finding = report(m_library.findings(), rules::orphan, std::nullopt, std::move(message),
                                  "Give the node its old name back, or make the change again on the new one.");
        finding.source = *sourceOf(entry);
        finding.detail = *entry.parent + '/' + entry.name;
    }

    const std::filesystem::path& m_file;
    bool m_isFromGodot3;
    Library& m_library;
    std::unordered_map<NodeId, std::unordered_map<std::string, NodeId>> m_childrenByName; ///< Made when first needed.
};

} // namespace

// NOLINTNEXTLINE(misc-no-recursion): the library limits the depth
Tree instantiate(const Document& document, const std::filesystem::path& file, Library& library)
{
    if (document.nodes.empty())
        throw Refusal(formatted("it holds a {}, not a scene", document.resource->type));
    Instancer instancer(file, library.workspace().isGodot3(document.isFromGodot3), library);
    for (const NodeEntry& entry : document.nodes)
        instancer.add(entry);
    instancer.connect(document.connections);
    return std::move(instancer.tree);
}

} // namespace pfb::godot
