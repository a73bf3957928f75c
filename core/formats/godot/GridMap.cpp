#include "core/formats/godot/Catalogue.h"
#include "core/formats/godot/Level.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <ranges>

namespace pfb::godot {

namespace {

/// Where each of the 24 orientations sends the X and Y axes. Capitals point along an axis, and small letters against
/// it.
glm::dmat3 orientationOf(std::uint32_t index)
{
    constexpr std::string_view table = "XY Yx xy yX XZ YZ xZ yZ Xy YX xY yx Xz Yz xz yz zY zx zy zX Zy ZX ZY Zx";
    const auto axisOf = [](char letter) {
        return letter < 'a' ? glm::dmat3(1)[letter - 'X'] : glm::dmat3(-1)[letter - 'x'];
    };
    const std::string_view axes = table.substr(std::size_t{3} * (index < 24 ? index : 0), 2);
    return {axisOf(axes[0]), axisOf(axes[1]), glm::cross(axisOf(axes[0]), axisOf(axes[1]))};
}

struct Item {
    std::string name;
    Drawn drawn;
    glm::dmat4 meshTransform{1};
    std::vector<std::pair<Placed, glm::dmat4>> shapes;
    std::size_t cells = 0;
};

Item itemOf(Level& level, const Resource& library, std::uint32_t number)
{
    const auto field = [&](std::string_view name) -> const Value& {
        return library[formatted("item/{}/{}", number, name)];
    };
    Item item{std::string(field("name").text()), level.looks.meshOf(field("mesh")),
              field("mesh_transform").transform()};
    if (item.name.empty())
        item.name = formatted("item {}", number);
    for (const auto pair : field("shapes").list() | std::views::chunk(2))
        if (const std::optional<Placed>& solid = level.solids.shapeOf(pair.front()))
            item.shapes.emplace_back(*solid, pair.back().transform());
    return item;
}

/// An item's mesh has a transform that its shapes do not get.
bool areShapesDisplaced(const Item& item)
{
    Bounds solid;
    for (const auto& [shape, transform] : item.shapes)
        solid.add(solidBounds(shape.solid, shape.pose).transformed(transform));
    const Bounds seen = item.drawn.mesh->bounds.transformed(item.meshTransform);
    const auto misfitTo = [&](const Bounds& mesh) {
        return glm::distance(mesh.min, solid.min) + glm::distance(mesh.max, solid.max);
    };
    return !solid.isEmpty() && (seen.distanceTo(solid) > 0.1 * largest(seen.size()) ||
                                misfitTo(seen) > 4 * misfitTo(item.drawn.mesh->bounds) + 0.1 * largest(seen.size()));
}

void checkItem(Level& level, NodeId id, const Item& item, bool othersCollide)
{
    const auto say = [&](std::string_view fault, std::string fix) -> Finding& {
        Finding& finding = level.report(
            rules::cellCollision, id, formatted("\"{}\", in {}, {}.", item.name, countText(item.cells, "cell"), fault),
            std::move(fix));
        finding.detail = item.name;
        return finding;
    };
    if (!item.drawn.mesh && item.shapes.empty())
        say("is not in its MeshLibrary, so those cells are empty", "Restore the item, or erase its cells.");
    else if (item.shapes.empty() && othersCollide)
        say("has no collision", "Unless it is only decoration, give the item a shape.").severity = Severity::Note;
    else if (item.drawn.mesh && areShapesDisplaced(item))
        say("has its shapes away from its mesh", "Move the shapes: the item's mesh transform does not apply to them.");
}

} // namespace

void addGridMap(Level& level, NodeId id)
{
    const Node& node = level.tree[id];
    const Resource* library =
        level.library.resourceOf(node["mesh_library"].isNull() ? node["theme"] : node["mesh_library"]);
    if (!library)
        return;
    const glm::dvec3 cellSize = node["cell_size"].vector(glm::dvec3(2));
    const glm::dvec3 centring(node["cell_center_x"].flag(true), node["cell_center_y"].flag(true),
                              node["cell_center_z"].flag(true));
    const glm::dmat4 world = level.objectOf(id).world;
    const BodyId body = level.prefab.bodyFor({.object = *level.objects[id], .friction = 1});
    const LayerId layer = level.layers.layerOf(node);

    // In one order, whichever the file has.
    std::map<std::array<std::int16_t, 3>, std::uint32_t> cells;
    const std::span<const double> data = node["data"]["cells"].numbers();
    for (std::size_t at = 0; at + 2 < data.size(); at += 3) {
        const auto word = [&](std::size_t index) {
            return static_cast<std::uint32_t>(Value(data[at + index]).integer(0));
        };
        cells[{static_cast<std::int16_t>(word(0)), static_cast<std::int16_t>(word(0) >> 16),
               static_cast<std::int16_t>(word(1))}] = word(2);
    }
    std::map<std::uint32_t, Item> items;
    for (const auto& [cell, content] : cells) {
        const auto [known, isNew] = items.try_emplace(content & 0xffff);
        Item& item = isNew ? known->second = itemOf(level, *library, known->first) : known->second;
        ++item.cells;
        if (!item.drawn.mesh && item.shapes.empty())
            continue;
        const glm::dmat4 frame =
            glm::translate(world, (glm::dvec3(cell[0], cell[1], cell[2]) + centring / 2.0) * cellSize) *
            glm::dmat4(orientationOf(content >> 16 & 0x1f) * node["cell_scale"].number(1));
        const ObjectId object = level.addPart(id, formatted("cell {},{},{}", cell[0], cell[1], cell[2]), item.name,
                                              frame * item.meshTransform, item.drawn);
        for (const auto& [solid, transform] : item.shapes)
            level.addShape({.object = object, .body = body, .layer = layer}, solid, frame * transform);
    }
    for (const Item& item : items | std::views::values)
        checkItem(level, id, item, !level.prefab.bodies[body].shapes.empty());
}

void addMultiMesh(Level& level, NodeId id)
{
    const Resource* found = level.library.resourceOf(level.tree[id]["multimesh"]);
    if (!found || (*found)["transform_format"].integer(0) != 1)
        return;
    const Resource& multimesh = *found;
    const Drawn drawn = level.looks.meshOf(multimesh["mesh"], level.tree[id]);
    const bool isOld = multimesh["buffer"].isNull();
    const std::span<const double> numbers = multimesh[isOld ? "transform_array" : "buffer"].numbers();
    const std::size_t stride =
        12 + (multimesh["use_colors"].flag(false) ? 4 : 0) + (multimesh["use_custom_data"].flag(false) ? 4 : 0);
    const auto shown = static_cast<std::size_t>(multimesh["visible_instance_count"].integer(-1));
    for (std::size_t index = 0; drawn.mesh && index < std::min(numbers.size() / stride, shown); ++index) {
        const std::span<const double, 12> own = numbers.subspan(index * stride).first<12>();
        glm::dmat4 local = transformFrom(own);
        for (int at = 0; at < 12 && !isOld; ++at)
            local[at % 4][at / 4] = own[at];
        level.addPart(id, formatted("instance {}", index), "MultiMesh instance", level.objectOf(id).world * local,
                      drawn);
    }
}

} // namespace pfb::godot
