#include "tests/support/Yard.h"

#include "core/model/Text.h"

#include <algorithm>

namespace pfb::test {

ObjectId Yard::turnedBlock(const std::string& name, const Pose& pose, const glm::dvec3& size)
{
    const std::array<Solid, 3> solids{Box{size}, Hull{boxMesh(size)}, TriangleMesh{boxMesh(size)}};
    const ObjectId object =
        scene.addBody(name, Role::Static, m_placement * pose, {{solids.at(std::to_underlying(m_form))}});
    scene.setBoxMesh(object, size);
    return object;
}

ObjectId Yard::block(const std::string& name, const glm::dvec3& low, const glm::dvec3& high)
{
    return turnedBlock(name, Pose{(low + high) / 2.0}, high - low);
}

ObjectId Yard::picture(const std::string& name, const glm::dvec3& low, const glm::dvec3& high)
{
    const ObjectId object = scene.addObject(name, Kind::Mesh, m_placement * Pose{(low + high) / 2.0});
    scene.setBoxMesh(object, high - low);
    return object;
}

ObjectId Yard::volume(const std::string& name, Role role, const glm::dvec3& low, const glm::dvec3& high)
{
    return scene.addBody(name, role, m_placement * Pose{(low + high) / 2.0}, {{Box{high - low}}});
}

ObjectId Yard::marker(const std::string& name, const glm::dvec3& position)
{
    return scene.addObject(name, Kind::Marker, m_placement * Pose{position});
}

void Yard::enclose(double half, double height)
{
    for (const double side : {-half - 0.5, half}) {
        block("wall", {side, -5, -half - 0.5}, {side + 0.5, height, half + 0.5});
        block("wall", {-half, -5, side}, {half, height, side + 0.5});
    }
}

void Yard::room(double half)
{
    enclose(half);
    block("floor", {-half, -1, -half}, {half, 0, half});
    marker("start", {0, 0, half - 1});
}

void Yard::doorway(double half, double width, double height)
{
    block("left", {-half, 0, -0.1}, {-width / 2, 6, 0.1});
    block("right", {width / 2, 0, -0.1}, {half, 6, 0.1});
    block("lintel", {-width / 2, height, -0.1}, {width / 2, 6, 0.1});
}

Walked::Walked(const Yard& yard, const walk::Request& request) : level(yard.loaded())
{
    static_cast<walk::Walk&>(*this) = walk::walkLevel(level, request).value();
    if (unprovenPaths > 0)
        throw std::runtime_error("a path cannot be replayed");
}

const walk::Target& Walked::target(std::string_view name) const
{
    for (const walk::Target& each : targets)
        if (each.object && level.prefab->objects[*each.object].name == name)
            return each;
    throw std::runtime_error(formatted("there is no target {}", name));
}

std::string Walked::rules() const
{
    std::vector<std::string> names;
    names.reserve(findings.size());
    for (const Finding& finding : findings)
        names.push_back(finding.severity == Severity::Note ? formatted("({})", finding.rule) : finding.rule);
    std::ranges::sort(names);
    return joined(names, " ");
}

} // namespace pfb::test
