#include "core/formats/godot/tree/Model.h"

#include "core/formats/ModelFile.h"
#include "core/formats/godot/Catalogue.h"
#include "core/formats/godot/files/Workspace.h"
#include "core/formats/godot/tree/ModelNames.h"
#include "core/formats/godot/tree/ModelPhysics.h"

#include <glm/gtc/matrix_transform.hpp>

#include <ranges>

namespace pfb::godot {

namespace {

class ModelImporter {
public:
    ModelImporter(const LoadContext& context, RawScene scene, const Value& import, bool isGodot3)
        : m_file(fullPath(context.file)), m_scene(std::move(scene)), m_params(import["params"]), m_isGodot3(isGodot3),
          m_plain(importScene(m_scene, context, [](PrefabBuilder&) {})), m_nodeIds(m_scene.nodes.size())
    {
        for (const Material& material : m_plain.prefab.materials)
            m_materials.push_back(materialFor(material));
    }

    Model asMesh() &&
    {
        const glm::dmat4 placement =
            glm::scale(Pose{m_params["offset_mesh"].vector({})}.matrix(), m_params["scale_mesh"].vector(glm::dvec3(1)));
        std::vector<MeshPart> parts;
        std::vector<MaterialId> materials;
        bool hasUvs = false;
        for (const Object& object : m_plain.prefab.objects | std::views::filter(&Object::isDrawn)) {
            parts.append_range(object.mesh->transformed(placement * object.world).parts);
            materials.append_range(object.materials);
            hasUvs = hasUvs || object.mesh->hasUvs;
        }
        const Value mesh = meshResource(std::make_shared<const Mesh>(std::move(parts), hasUvs), materials);
        addNode(0, m_file.stem().string(), "MeshInstance", {{"mesh", mesh}});
        return std::move(*this).finish();
    }

    Model asScene() &&
    {
        const bool takesSceneName = !m_isGodot3 && m_params["gltf/naming_version"].integer(0) == 0;
        const bool hasSceneName = !m_scene.header.sceneName.empty() && !m_scene.header.sceneName.starts_with("Scene");
        const std::string name = hasSceneName ? m_scene.header.sceneName : m_file.stem().string();
        renameNodes(m_scene, {m_isGodot3, takesSceneName ? name : ""});
        addRoot(name);
        for (ObjectId id = 0; id < m_scene.nodes.size(); ++id)
            if (!m_scene.nodes[id].isJoint)
                addModelNode(id);
        addPhysics();
        if (m_scene.header.hasAnimations && m_params["animation/import"].flag(true))
            m_tree[addNode(0, "AnimationPlayer", "")].type = "AnimationPlayer";

        // Only for glTF are Godot's names known, and then only unless a script changes them.
        const bool hasScript =
            !m_params["import_script/path"].text().empty() || !m_params["nodes/custom_script"].text().empty();
        for (Node& node : m_tree)
            node.mayHaveMore = hasScript || !lowerCase(m_file.extension().string()).starts_with(".gl") ||
                               node.type.starts_with("Skeleton");
        if (hasScript)
            note("It has an import script, which is not run here, and may add or change collision.");
        return std::move(*this).finish();
    }

private:
    Model finish() &&
    {
        // Godot imports a model without the textures that it cannot find.
        for (Finding& finding : m_plain.findings) {
            finding.object.reset();
            finding.source = {m_file};
        }
        return {std::make_shared<const Tree>(std::move(m_tree)), std::move(m_plain.findings)};
    }

    void note(std::string message)
    {
        report(m_plain.findings, pfb::rules::scripted, std::nullopt, std::move(message),
               "Check that part in the game.");
    }

    Value materialFor(const Material& material) const
    {
        const Value& options = m_params["_subresources"]["materials"][material.name];
        if (!options["use_external/enabled"].flag(false))
            return finished({.type = "StandardMaterial3D", .material = std::make_shared<const Material>(material)});
        const std::string path(options["use_external/path"].text());
        const std::string fallback(options["use_external/fallback_path"].text());
        return std::make_shared<const Link>(fallback.empty() ? path : fallback, path.starts_with("uid://") ? path : "",
                                            "Material", Source{m_file});
    }

    Value meshResource(SharedMesh mesh, const std::vector<MaterialId>& ids) const
    {
        Value::List materials;
        materials.reserve(ids.size());
        for (const MaterialId id : ids)
            materials.push_back(m_materials[id]);
        return finished(
            {.type = "ArrayMesh", .fields = Fields{{"materials", std::move(materials)}}, .mesh = std::move(mesh)});
    }

    NodeId addNode(NodeId parent, const std::string& name, std::string_view stem, Fields fields = {})
    {
        const auto source = std::make_shared<const Source>(m_file, 0, name);
        const std::string_view old = stem == "Node" ? "Spatial" : stem;
        return m_tree.addChild(parent, {name, m_isGodot3 ? std::string(old) : std::string(stem) + "3D",
                                        std::move(fields), source, source, 0, m_isGodot3});
    }

    void addRoot(const std::string& name)
    {
        const double scale = m_params["nodes/root_scale"].number(1);
        m_bakedScale = m_params["nodes/apply_root_scale"].flag(!m_isGodot3) ? scale : 1;
        addNode(0, name, "Node", {{"transform", glm::scale(glm::dmat4(1), glm::dvec3(scale / m_bakedScale))}});
        if (const std::string_view type = m_params["nodes/root_type"].text(); natureOf(type) != Nature::Plain)
            m_tree.front().type = type;
        m_worlds[0] = glm::dmat4(1);
    }

    glm::dmat4 worldOf(ObjectId id) const
    {
        glm::dmat4 world = m_plain.prefab.objects[id].world;
        world[3] *= glm::dvec4(glm::dvec3(m_bakedScale), 1);
        return world;
    }

    NodeId addPlaced(NodeId parent, const std::string& name, std::string_view stem, const glm::dmat4& world,
                     Fields fields = {})
    {
        const glm::dmat4 local = glm::inverse(m_worlds.at(parent)) * world;
        fields["transform"] = isFinite(local) || !isFinite(world) ? local : glm::dmat4(1);
        const NodeId id = addNode(parent, name, stem, std::move(fields));
        m_worlds[id] = world;
        return id;
    }

    /// All the joints beneath one node fold into one skeleton.
    NodeId skeletonOf(ObjectId joint)
    {
        std::optional<ObjectId> above = joint;
        for (std::optional<ObjectId> at = joint; at; at = m_scene.nodes[*at].parent)
            if (m_scene.nodes[*at].isJoint)
                above = m_scene.nodes[*at].parent;
        const NodeId parent = above ? m_nodeIds[*above].value_or(0) : NodeId(0);
        if (!m_skeletons.contains(parent))
            m_skeletons[parent] =
                addPlaced(parent, m_isGodot3 ? "Skeleton" : "Skeleton3D", "Skeleton", m_worlds.at(parent));
        return m_skeletons[parent];
    }

    NodeId parentFor(const RawNode& node)
    {
        if (node.skin)
            return skeletonOf(*node.skin);
        if (!node.parent)
            return 0;
        std::optional<NodeId>& known = m_nodeIds[*node.parent];
        if (!known)
            known = addPlaced(skeletonOf(*node.parent), m_scene.nodes[*node.parent].name, "BoneAttachment",
                              worldOf(*node.parent));
        return *known;
    }

    void addModelNode(ObjectId id)
    {
        const RawNode& raw = m_scene.nodes[id];
        const Object& object = m_plain.prefab.objects[id];
        Fields fields;
        std::string_view stem = raw.kind == NodeKind::Camera ? "Camera" : "Node";
        if (raw.kind == NodeKind::Light)
            stem = "OmniLight";
        if (object.mesh) {
            stem = "MeshInstance";
            SharedMesh& mesh = m_scaledMeshes[object.mesh];
            if (!mesh)
                mesh = m_bakedScale == 1
                           ? object.mesh
                           : std::make_shared<const Mesh>(object.mesh->transformed(glm::dmat3(m_bakedScale)));
            fields["mesh"] = meshResource(mesh, object.materials);
        }
        m_nodeIds[id] = addPlaced(parentFor(raw), raw.name, stem, worldOf(id), std::move(fields));
    }

    void drop(NodeId id) { std::erase(m_tree[m_tree[id].parent].children, id); }

    void addPhysics()
    {
        ModelPhysics physics(m_tree, m_isGodot3);
        const bool usesSuffixes =
            m_params["nodes/use_name_suffixes"].flag(true) && m_params["nodes/use_node_type_suffixes"].flag(true);
        if (usesSuffixes)
            for (const auto& [id, suffix] : std::views::zip(m_nodeIds, plain::suffixesOf(m_scene)))
                if (id && suffix && !physics.applySuffix(*id, *suffix))
                    drop(*id);
        for (const RawBody& body : m_scene.bodies)
            if (const std::optional<NodeId> id = m_nodeIds[body.node])
                physics.addDeclared(*id, body);
        for (const RawCollider& collider : m_scene.colliders)
            if (const std::optional<NodeId> id = m_nodeIds[collider.node])
                physics.addDeclared(*id, collider, collider.mesh ? m_scene.meshes[*collider.mesh] : nullptr);

        // Children come first, since a body changes the paths beneath it.
        constexpr std::string_view prefix = "PATH:";
        for (const auto& [key, options] : m_params["_subresources"]["nodes"].fields() | std::views::reverse) {
            const std::optional<NodeId> id =
                key.starts_with(prefix) ? m_tree.find(0, key.substr(prefix.size())) : std::nullopt;
            if (id && options["import/skip_import"].flag(false))
                drop(*id);
            else if (id)
                physics.applyOptions(*id, options);
        }
        if (physics.hasSkippedDecomposition)
            note("Godot cuts its collision into hulls. Here a fixed body has the triangles, and any other one hull.");
    }

    std::filesystem::path m_file;
    RawScene m_scene;
    Value m_params;
    bool m_isGodot3;
    Imported m_plain; ///< One object for each node, in metres, with its textures found.
    Value::List m_materials;
    double m_bakedScale = 1;
    Tree m_tree;
    std::vector<std::optional<NodeId>> m_nodeIds; ///< Of a joint, that of its attachment.
    std::map<NodeId, glm::dmat4> m_worlds;
    std::map<NodeId, NodeId> m_skeletons; ///< By their parents.
    std::map<SharedMesh, SharedMesh> m_scaledMeshes;
};

} // namespace

const Result<Model>& importedModel(const LoadContext& context, bool isGodot3)
{
    return context.source.asset(context.file, [&](ProjectFiles& files) {
        return settingsAt(files, context.file.string() + ".import").and_then([&](const Value& import) {
            ReadOptions reading = context.reading;
            reading.progress = nullptr; // This may not be the loading thread.
            return readModel(files, context.file, reading).transform([&](RawScene&& scene) {
                const bool isMesh =
                    endsWithAnyCase(context.file.string(), ".obj") && import["remap"]["importer"].text() != "scene";
                ModelImporter importer({files, context.file, context.config, reading}, std::move(scene), import,
                                       isGodot3);
                return isMesh ? std::move(importer).asMesh() : std::move(importer).asScene();
            });
        });
    });
}

} // namespace pfb::godot
