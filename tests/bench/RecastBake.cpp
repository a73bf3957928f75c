// Prints the seconds that Recast takes, on one thread, to build a navigation mesh of a level's collision with cells of
// 0.1 m, and then the number of its polygons. The load is not counted. Tiles keep a landscape within memory.

#include "core/audit/Faces.h"
#include "core/collision/CollisionScene.h"
#include "core/formats/Load.h"

#include <Recast.h>

#include <chrono>
#include <iostream>
#include <map>
#include <numeric>

using namespace pfb;

namespace {

constexpr float cellSize = 0.1F;
constexpr int tileCells = 512;
// The default player, in cells.
constexpr int radiusCells = 3;
constexpr int heightCells = 18;
constexpr int stepCells = 3;
constexpr int borderCells = radiusCells + 3;

std::vector<glm::dmat3> trianglesOf(const Prefab& prefab)
{
    const CollisionScene scene(prefab);
    std::vector<glm::dmat3> triangles;
    for (const Obstacle& obstacle : scene.blocking().all()) {
        const Shape& shape = prefab.shapes[*obstacle.shape()];
        const SharedMesh mesh = meshOf(shape.solid);
        for (std::uint32_t index = 0; mesh && index < mesh->triangleCount(); ++index)
            triangles.push_back(obstacle.triangle(index));
        if (!mesh)
            forEachFace(shape, [&](const Quad& face) {
                triangles.emplace_back(face.corners[0], face.corners[1], face.corners[2]);
                triangles.emplace_back(face.corners[0], face.corners[2], face.corners[3]);
            });
    }
    return triangles;
}

/// The steps of Recast's own sample, with its default settings.
int bake(const std::vector<float>& points, const glm::vec3& low, const glm::vec3& high)
{
    rcContext context(false);
    const int pointCount = static_cast<int>(points.size() / 3);
    std::vector<int> indices(pointCount);
    std::ranges::iota(indices, 0);
    std::vector<unsigned char> areas(pointCount / 3);
    glm::ivec2 size;
    rcCalcGridSize(&low.x, &high.x, cellSize, &size.x, &size.y);

    const std::unique_ptr<rcHeightfield, decltype(&rcFreeHeightField)> solid(rcAllocHeightfield(), rcFreeHeightField);
    rcCreateHeightfield(&context, *solid, size.x, size.y, &low.x, &high.x, cellSize, cellSize);
    rcMarkWalkableTriangles(&context, 45, points.data(), pointCount, indices.data(), pointCount / 3, areas.data());
    rcRasterizeTriangles(&context, points.data(), areas.data(), pointCount / 3, *solid, stepCells);
    rcFilterLowHangingWalkableObstacles(&context, stepCells, *solid);
    rcFilterLedgeSpans(&context, heightCells, stepCells, *solid);
    rcFilterWalkableLowHeightSpans(&context, heightCells, *solid);

    const std::unique_ptr<rcCompactHeightfield, decltype(&rcFreeCompactHeightfield)> open(rcAllocCompactHeightfield(),
                                                                                          rcFreeCompactHeightfield);
    rcBuildCompactHeightfield(&context, heightCells, stepCells, *solid, *open);
    rcErodeWalkableArea(&context, radiusCells, *open);
    rcBuildDistanceField(&context, *open);
    rcBuildRegions(&context, *open, borderCells, 8 * 8, 20 * 20);

    const std::unique_ptr<rcContourSet, decltype(&rcFreeContourSet)> contours(rcAllocContourSet(), rcFreeContourSet);
    const std::unique_ptr<rcPolyMesh, decltype(&rcFreePolyMesh)> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
    const std::unique_ptr<rcPolyMeshDetail, decltype(&rcFreePolyMeshDetail)> detail(rcAllocPolyMeshDetail(),
                                                                                    rcFreePolyMeshDetail);
    rcBuildContours(&context, *open, 1.3F, 120, *contours);
    rcBuildPolyMesh(&context, *contours, 6, *mesh);
    rcBuildPolyMeshDetail(&context, *mesh, *open, 6 * cellSize, cellSize, *detail);
    return mesh->npolys;
}

int bakeTiles(const std::vector<glm::dmat3>& triangles)
{
    constexpr double tileWidth = tileCells * cellSize;
    constexpr double border = borderCells * cellSize;
    Bounds all;
    for (const glm::dmat3& triangle : triangles)
        for (int corner = 0; corner < 3; ++corner)
            all.add(triangle[corner]);
    std::map<std::pair<int, int>, std::vector<float>> tiles;
    for (const glm::dmat3& corners : triangles) {
        const glm::ivec3 first =
            glm::max(glm::min(corners[0], glm::min(corners[1], corners[2])) - border - all.min, 0.0) / tileWidth;
        const glm::ivec3 last =
            (glm::min(glm::max(corners[0], glm::max(corners[1], corners[2])) + border, all.max) - all.min) / tileWidth;
        for (int z = first.z; z <= last.z; ++z)
            for (int x = first.x; x <= last.x; ++x)
                for (int value = 0; value < 9; ++value)
                    tiles[{x, z}].push_back(static_cast<float>(corners[value / 3][value % 3]));
    }
    int polygons = 0;
    for (const auto& [tile, points] : tiles) {
        const glm::dvec3 low = all.min + glm::dvec3(tile.first, 0, tile.second) * tileWidth;
        polygons += bake(points, low - border, glm::min(low + glm::dvec3(tileWidth, 1e6, tileWidth), all.max) + border);
    }
    return polygons;
}

} // namespace

int main(int count, char** arguments)
{
    const Result<LoadedPrefab> loaded = count == 2 ? openPrefab(arguments[1], {}) : failure({}, "name one level");
    if (!loaded) {
        std::cerr << loaded.error().message() << '\n';
        return 2;
    }
    const std::vector<glm::dmat3> triangles = trianglesOf(*loaded->prefab);
    const auto begin = std::chrono::steady_clock::now();
    const int polygons = bakeTiles(triangles);
    std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - begin).count() << ' ' << polygons
              << '\n';
    return polygons > 0 ? 0 : 1;
}
