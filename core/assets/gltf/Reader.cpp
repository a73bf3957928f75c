#include "core/assets/gltf/Reader.h"

#include "core/assets/gltf/Accessor.h"
#include "core/assets/gltf/Extras.h"
#include "core/assets/gltf/Materials.h"
#include "core/assets/gltf/Meshes.h"
#include "core/assets/gltf/Nodes.h"
#include "core/assets/gltf/Physics.h"
#include "core/model/Hierarchy.h"
#include "core/tasks/Parallel.h"

#include <map>
#include <ranges>

namespace pfb::gltf {

namespace {

class SceneReader {
public:
    explicit SceneReader(const Document& document) : m_document(document), m_forest(document) {}

    RawScene read() &&
    {
        m_scene.header = {.exporter = std::string(m_document["asset"]["generator"].text()),
                          .needsDraco = m_document.needs("KHR_draco_mesh_compression"),
                          .hasAnimations = m_document["animations"].size() > 0};
        if (m_scene.header.exporter.contains("Blender")) {
            m_scene.header.tool = Tool::Blender;
            m_scene.header.toolUpAxis = 2;
        }
        m_scene.materials = readMaterials(m_document);
        addExtras(m_scene.properties, m_document.root());
        addNodes();
        markJoints();

        const auto meshes = parallelMap(m_posed, [&](const PosedMesh& posed) { return readMesh(m_document, posed); });
        for (RawNode& node : m_scene.nodes)
            if (node.mesh)
                node.mesh = m_pool.add(meshes[*node.mesh]);
        return std::move(m_scene);
    }

private:
    /// A file without scenes is a library, all of which is shown.
    std::vector<std::size_t> rootsOfScene()
    {
        const Item scenes = m_document["scenes"];
        if (scenes.size() == 0)
            return m_forest.roots;
        const std::size_t shown = m_document["scene"] ? m_document["scene"].indexIn(scenes) : 0;
        if (scenes.size() > 1)
            m_scene.properties.push_back(
                {"Scene", formatted("{} of {}", shown + 1, scenes.size()), Property::Use::Export});
        addExtras(m_scene.properties, scenes.at(shown));
        m_scene.header.sceneName = scenes.at(shown)["name"].text();
        std::vector<std::size_t> roots;
        for (const Item& root : scenes.at(shown)["nodes"].items())
            roots.push_back(root.indexIn(m_document["nodes"]));
        return roots;
    }

    void addNodes()
    {
        std::vector<std::pair<std::size_t, std::optional<ObjectId>>> pending;
        for (const std::size_t root : rootsOfScene() | std::views::reverse)
            pending.emplace_back(root, std::nullopt);
        std::vector<bool> isAdded(m_forest.worlds.size());
        while (!pending.empty()) {
            const auto [index, parent] = pending.back();
            pending.pop_back();
            if (isAdded[index])
                continue;
            isAdded[index] = true;
            for (const std::size_t child : m_forest.children[index] | std::views::reverse)
                pending.emplace_back(child, nextId(m_scene.nodes));
            addNode(index, parent);
        }

        for (std::size_t mesh = 0; isAdded.empty() && mesh < m_document["meshes"].size(); ++mesh) {
            RawNode& node = m_scene.nodes.emplace_back();
            addMesh(node, mesh, m_document["nodes"].at(0));
            node.name = node.meshName;
        }
    }

    void markJoints()
    {
        const Item nodes = m_document["nodes"];
        const Item skins = m_document["skins"];
        if (skins.size() == 0 || nodes.size() == 0)
            return;
        std::vector<std::optional<ObjectId>> ids(nodes.size());
        for (ObjectId id = 0; id < m_scene.nodes.size(); ++id)
            ids[m_scene.nodes[id].indexInFile] = id;
        std::vector<std::optional<ObjectId>> joints(skins.size());
        for (std::size_t skin = 0; skin < skins.size(); ++skin) {
            for (const Item& joint : skins.at(skin)["joints"].items()) {
                if (const std::optional<ObjectId> id = ids[joint.indexIn(nodes)]) {
                    m_scene.nodes[*id].isJoint = true;
                    joints[skin] = id;
                }
            }
        }
        for (RawNode& node : m_scene.nodes)
            if (const Item skin = nodes.at(node.indexInFile)["skin"]; skin && node.mesh)
                node.skin = joints[skin.indexIn(skins)];
    }

    /// Each instance is a node of the same name, so that the name's meaning holds for all.
    void addNode(std::size_t index, std::optional<ObjectId> parent)
    {
        const Item node = m_document["nodes"].at(index);
        RawNode raw{.name = std::string(node["name"].text()),
                    .parent = parent,
                    .world = m_forest.worlds[index],
                    .indexInFile = static_cast<std::uint32_t>(index)};
        if (raw.name.empty())
            raw.name = formatted("nodes[{}]", index);
        addValues(raw, m_document, node);
        if (node["mesh"])
            addMesh(raw, node["mesh"].indexIn(m_document["meshes"]), node);

        for (const glm::dmat4& instance : instancesOf(m_document, node)) {
            m_scene.nodes.emplace_back(raw).world = raw.world * instance;
            addPhysics(m_scene, m_document, node, m_pool);
        }
        requireObjectCount(m_scene.nodes.size());
    }

    /// Until the meshes have been read, a node's is an index into `m_posed`.
    void addMesh(RawNode& raw, std::size_t index, const Item& node)
    {
        const Item mesh = m_document["meshes"].at(index);
        const Item materials = m_document["materials"];
        raw.meshName = mesh["name"].text().empty() ? formatted("meshes[{}]", index) : mesh["name"].text();
        for (const Item& primitive : mesh["primitives"].items())
            raw.materials.emplace_back(primitive["material"] ? primitive["material"].indexIn(materials)
                                                             : materials.size());
        mesh["primitives"].require(!raw.materials.empty(), "is missing or empty");

        PosedMesh posed{mesh, {}, jointsOf(node["skin"].in(m_document["skins"]), raw.world)};
        for (const Item& weight : (node["weights"] ? node : mesh)["weights"].items())
            posed.weights.push_back(weight.number(0));
        raw.kind = NodeKind::Mesh;
        raw.meshData = static_cast<std::uint32_t>(index);
        raw.mesh = posed.joints.empty() ? m_unskinned.try_emplace({index, posed.weights}, nextId(m_posed)).first->second
                                        : nextId(m_posed);
        if (raw.mesh == m_posed.size())
            m_posed.push_back(std::move(posed));
    }

    /// The joints alone place a skinned mesh, so its node's own transform is undone.
    std::vector<glm::dmat4> jointsOf(const Item& skin, glm::dmat4& world) const
    {
        if (!skin)
            return {};
        if (!isFinite(glm::inverse(world)))
            world = glm::dmat4(1);
        const Accessor toJoint(m_document, skin["inverseBindMatrices"]);
        std::vector<glm::dmat4> joints;
        for (const Item& joint : skin["joints"].items())
            joints.push_back(glm::inverse(world) * m_forest.worlds[joint.indexIn(m_document["nodes"])] *
                             glm::dmat4(toJoint.matrix(joints.size())));
        return joints;
    }

    const Document& m_document;
    NodeForest m_forest;
    RawScene m_scene;
    MeshPool m_pool{m_scene.meshes};
    std::vector<PosedMesh> m_posed;
    std::map<std::pair<std::size_t, std::vector<double>>, std::uint32_t> m_unskinned;
};

} // namespace

RawScene readScene(FileSource& source, const std::filesystem::path& folder, std::string_view contents)
{
    const Document document(source, folder, contents);
    return SceneReader(document).read();
}

} // namespace pfb::gltf
