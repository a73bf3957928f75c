#include "core/assets/assimp/Meshes.h"

#include "core/assets/Refusal.h"
#include "core/assets/assimp/Values.h"
#include "core/model/Prefab.h"
#include "core/tasks/Parallel.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>
#include <meshoptimizer.h>
#include <xxhash.h>

#include <algorithm>
#include <span>
#include <unordered_map>

namespace pfb {
namespace {

using Hash = std::uint64_t;

template <typename Item>
Hash hashItems(const Item* items, std::size_t count, Hash seed)
{
    return XXH3_64bits_withSeed(items, items ? count * sizeof(Item) : 0, seed);
}

/// Nothing if a face refers to a vertex that the mesh lacks, which Assimp's later steps would trip over.
std::optional<Hash> contentHash(const aiMesh* mesh)
{
    std::vector<unsigned> faces;
    faces.reserve(std::size_t{mesh->mNumFaces} * 5);
    for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
        faces.push_back(face.mNumIndices);
        for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
            if (index >= mesh->mNumVertices || !mesh->mVertices)
                return std::nullopt;
            faces.push_back(index);
        }
    }
    Hash hash = hashItems(faces.data(), faces.size(), 0);
    for (const aiVector3D* channel : {mesh->mVertices, mesh->mNormals, mesh->mTextureCoords[0]})
        hash = hashItems(channel, mesh->mNumVertices, hash);
    return hashItems(mesh->mColors[0], mesh->mNumVertices, hash);
}

std::vector<Vertex> readVertices(const aiMesh& mesh)
{
    std::vector<Vertex> vertices(mesh.mNumVertices);
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        Vertex& vertex = vertices[i];
        vertex.position = toGlm(mesh.mVertices[i]);
        if (mesh.mNormals)
            vertex.normal = toGlm(mesh.mNormals[i]);
        if (mesh.mTextureCoords[0])
            vertex.uv = toGlm(mesh.mTextureCoords[0][i]);
        if (mesh.mColors[0]) {
            const glm::vec4 colour = glm::clamp(glm::make_vec4(&mesh.mColors[0][i].r), 0.0F, 1.0F);
            vertex.colour = glm::round(glm::convertSRGBToLinear(colour) * 255.0F);
        }
    }
    return vertices;
}

std::span<const aiFace> facesOf(const aiMesh& mesh)
{
    return {mesh.mFaces, mesh.mNumFaces};
}

/// Corner 0 or 1: that from which the diagonal lies inside a quad. Assimp takes four arc cosines to tell.
unsigned diagonalStart(const aiMesh& mesh, const aiFace& quad)
{
    const auto at = [&](int corner) { return toGlm(mesh.mVertices[quad.mIndices[corner]]); };
    const auto agreement = [&](int start) {
        const glm::vec3 diagonal = at(start + 2) - at(start);
        return glm::dot(glm::cross(at(start + 1) - at(start), diagonal),
                        glm::cross(diagonal, at((start + 3) % 4) - at(start)));
    };
    return agreement(0) < 0 && agreement(1) > 0 ? 1 : 0;
}

/// Assimp gives each corner of each face its own vertex; welding them leaves about a quarter.
MeshPart readPart(const aiMesh& mesh)
{
    const std::vector<Vertex> corners = readVertices(mesh);
    std::vector<unsigned> remap(corners.size());
    MeshPart part;
    part.vertices.resize(meshopt_generateVertexRemap(remap.data(), nullptr, corners.size(), corners.data(),
                                                     corners.size(), sizeof(Vertex)));
    meshopt_remapVertexBuffer(part.vertices.data(), corners.data(), corners.size(), sizeof(Vertex), remap.data());

    std::size_t triangles = 0;
    for (const aiFace& face : facesOf(mesh))
        triangles += std::max(face.mNumIndices, 2U) - 2;
    part.indices.reserve(3 * triangles);
    for (const aiFace& face : facesOf(mesh)) {
        const unsigned first = face.mNumIndices == 4 ? diagonalStart(mesh, face) : 0;
        for (unsigned second = 1; second + 1 < face.mNumIndices; ++second)
            for (const unsigned corner : {first, first + second, first + second + 1})
                part.indices.push_back(remap[face.mIndices[corner & 3]]);
    }
    return part;
}

std::span<const unsigned> partsOf(const FlatNode& node)
{
    return {node.source->mMeshes, node.source->mNumMeshes};
}

SharedMesh readMesh(const aiScene& scene, const FlatNode& node)
{
    std::vector<MeshPart> parts;
    bool hasUvs = true;
    for (const unsigned index : partsOf(node)) {
        parts.push_back(readPart(*scene.mMeshes[index]));
        hasUvs = hasUvs && scene.mMeshes[index]->HasTextureCoords(0);
    }
    return std::make_shared<const Mesh>(std::move(parts), hasUvs);
}

/// Triangulates those meshes of these nodes that have more than quads. Assimp passes over any that claims to hold
/// triangles already.
bool triangulate(Assimp::Importer& importer, const std::vector<const FlatNode*>& nodes)
{
    const aiScene& scene = *importer.GetScene();
    std::vector<bool> wanted(scene.mNumMeshes);
    for (const FlatNode* node : nodes)
        for (const unsigned index : partsOf(*node))
            wanted[index] = std::ranges::any_of(facesOf(*scene.mMeshes[index]),
                                                [](const aiFace& face) { return face.mNumIndices > 4; });
    for (unsigned index = 0; index < scene.mNumMeshes; ++index)
        if (!wanted[index])
            scene.mMeshes[index]->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    return importer.ApplyPostProcessing(aiProcess_Triangulate) != nullptr;
}

} // namespace

std::vector<SharedMesh> readMeshes(Assimp::Importer& importer, std::vector<FlatNode>& nodes)
{
    const aiScene& scene = *importer.GetScene();
    const auto hashes = parallelMap(std::span(scene.mMeshes, scene.mNumMeshes), contentHash);

    // Artists duplicate without linking, so most meshes of a level are copies. Find those before any work on them.
    std::unordered_map<Hash, std::uint32_t> meshByContent;
    std::vector<const FlatNode*> suppliers;
    for (FlatNode& node : nodes) {
        if (node.raw.kind != NodeKind::Mesh)
            continue;
        Hash content = 0;
        for (const unsigned index : partsOf(node)) {
            if (index >= hashes.size() || !hashes[index] || scene.mMeshes[index]->mMaterialIndex >= scene.mNumMaterials)
                throw damage("the mesh refers to data that the file does not hold", "node " + node.raw.name);
            content = hashItems(&*hashes[index], 1, content);
            node.raw.materials.emplace_back(scene.mMeshes[index]->mMaterialIndex);
        }
        const auto [entry, isNew] = meshByContent.try_emplace(content, nextId(suppliers));
        if (isNew)
            suppliers.push_back(&node);
        node.raw.mesh = entry->second;
    }

    if (!triangulate(importer, suppliers))
        throw Refusal(std::string("its faces cannot be triangulated: ") + importer.GetErrorString());
    return parallelMap(suppliers, [&](const FlatNode* node) { return readMesh(scene, *node); });
}

} // namespace pfb
