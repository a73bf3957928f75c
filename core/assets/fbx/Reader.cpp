#include "core/assets/fbx/Reader.h"

#include "core/assets/MeshPool.h"
#include "core/assets/fbx/Attributes.h"
#include "core/assets/fbx/Header.h"
#include "core/assets/fbx/Materials.h"
#include "core/assets/fbx/Shards.h"
#include "core/assets/fbx/Transform.h"

#include <algorithm>
#include <bit>
#include <ranges>

namespace pfb::fbx {

namespace {

class SceneReader {
public:
    explicit SceneReader(const Document& document) : m_document(document), m_materials(document)
    {
        forEachSetting(document.defaultsOf("Model"), [&](const Setting& setting) { m_defaults.set(setting); });
    }

    RawScene read() &&
    {
        m_scene.header = readHeader(m_document);
        addNodes();
        addMeshes();
        m_scene.materials = m_materials.convert();
        return std::move(m_scene);
    }

private:
    struct MeshUse {
        ObjectId node;
        const Element* model;
        std::size_t geometry;
        glm::dmat4 geometric;
    };

    /// A model that is connected to nothing, as the cameras of a tool's own views are, is no part of the scene.
    void addNodes()
    {
        std::vector<std::pair<const Element*, std::optional<ObjectId>>> pending;
        const auto pushChildren = [&](const Element& model, std::optional<ObjectId> id) {
            for (const Element* child : model.sources("Model") | std::views::reverse)
                pending.emplace_back(child, id);
        };
        pushChildren(m_document.scene(), std::nullopt);
        while (!pending.empty()) {
            const auto [model, parent] = pending.back();
            pending.pop_back();
            if (!m_worlds.contains(model))
                pushChildren(*model, addNode(*model, parent));
        }
    }

    ObjectId addNode(const Element& model, std::optional<ObjectId> parent)
    {
        const ObjectId id(m_scene.nodes.size());
        RawNode& node = m_scene.nodes.emplace_back(RawNode{.name = model.name.text(), .parent = parent});
        Transform transform = m_defaults;
        Properties own;
        forEachSetting(*model.record, [&](const Setting& setting) {
            transform.set(setting);
            addUserSetting(own, setting);
        });
        node.world = m_inherited.emplace_back(inherit(parent ? m_inherited[*parent] : Inheritance(), transform)).world;
        node.pivot = transform.rotationPivot;
        m_worlds[&model] = node.world;

        const Element* geometry = (*model.record)["Vertices"] ? &model : nullptr;
        if (m_document.isFbx6())
            addAttribute(node, model);
        for (const auto& [source, setting] : model.links) {
            if (source->type() == "NodeAttribute")
                addAttribute(node, *source);
            else if (source->type() == "Geometry" && source->subtype == "Mesh" && !geometry)
                geometry = source;
        }
        if (geometry && geometry != &model)
            forEachSetting(*geometry->record, [&](const Setting& setting) { addUserSetting(own, setting, "mesh's "); });
        if (geometry)
            addUse(id, model, *geometry, transform.geometric());

        std::ranges::sort(own, {}, &Property::name);
        node.properties.append_range(own);
        return id;
    }

    void addUse(ObjectId node, const Element& model, const Element& geometry, const glm::dmat4& geometric)
    {
        const auto [entry, isNew] = m_geometryIndex.try_emplace(&geometry, m_geometries.size());
        if (isNew)
            m_geometries.push_back({&geometry, m_scene.nodes[node].world, geometric});
        m_uses.push_back({node, &model, entry->second, geometric});
    }

    void addMeshes()
    {
        const std::vector<Surface> surfaces = convertGeometries(m_document, m_geometries, m_worlds);
        MeshPool pool(m_scene.meshes);
        std::map<std::pair<const Mesh*, std::array<std::uint64_t, 16>>, std::uint32_t> moved;
        for (const auto& [id, model, geometry, geometric] : m_uses) {
            const auto& [mesh, materialSlots] = surfaces[geometry];
            if (!mesh)
                continue;
            const auto [entry, isNew] =
                moved.try_emplace({mesh.get(), std::bit_cast<std::array<std::uint64_t, 16>>(geometric)});
            if (isNew)
                entry->second = pool.add(
                    geometric == glm::dmat4(1) ? mesh : std::make_shared<const Mesh>(mesh->transformed(geometric)));

            RawNode& node = m_scene.nodes[id];
            node.kind = NodeKind::Mesh;
            node.mesh = entry->second;
            node.meshData = static_cast<std::uint32_t>(geometry);
            node.meshName = m_geometries[geometry].element->name.text();
            node.materials = m_materials.of(*model, materialSlots);
        }
    }

    const Document& m_document;
    Transform m_defaults;
    RawScene m_scene;
    Materials m_materials;
    std::vector<Inheritance> m_inherited;
    Worlds m_worlds;
    std::vector<PlacedGeometry> m_geometries;
    std::unordered_map<const Element*, std::size_t> m_geometryIndex;
    std::vector<MeshUse> m_uses;
};

} // namespace

RawScene readScene(std::string_view contents)
{
    const Document document(contents);
    return SceneReader(document).read();
}

} // namespace pfb::fbx
