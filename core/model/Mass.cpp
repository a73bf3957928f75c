#include "core/model/Mass.h"

#include <glm/gtx/matrix_operation.hpp>

#include <numbers>

namespace pfb {
namespace {

constexpr double pi = std::numbers::pi;

/// The inertia of a unit point mass at `offset`, as in the parallel axis theorem.
glm::dmat3 pointInertia(const glm::dvec3& offset)
{
    return glm::dmat3(glm::dot(offset, offset)) - glm::outerProduct(offset, offset);
}

MassProperties centred(double volume, const glm::dvec3& inertiaPerKilogram)
{
    return {volume, glm::dvec3(0), glm::diagonal3x3(inertiaPerKilogram * volume)};
}

// Each of these is at density 1, in the solid's own frame.

MassProperties unitMass(const Box& box)
{
    const glm::dvec3 square = box.size * box.size;
    return centred(box.size.x * box.size.y * box.size.z, (square.x + square.y + square.z - square) / 12.0);
}

MassProperties unitMass(const Sphere& sphere)
{
    const double r = sphere.radius;
    return centred(4 * pi * r * r * r / 3, glm::dvec3(0.4 * r * r));
}

MassProperties unitMass(const Cylinder& cylinder)
{
    const double r = cylinder.radius;
    const double across = r * r / 4 + cylinder.length * cylinder.length / 12;
    return centred(pi * r * r * cylinder.length, {across, r * r / 2, across});
}

MassProperties unitMass(const Capsule& capsule)
{
    const double r = capsule.radius;
    const double shaft = capsule.length - 2 * r;
    const double across = 0.4 * r * r + shaft * shaft / 4 + 3 * shaft * r / 8;
    MassProperties result = centred(unitMass(Sphere{r}).mass, {across, 0.4 * r * r, across});
    result.add(unitMass(Cylinder{r, shaft}));
    return result;
}

MassProperties unitMass(const Plane&)
{
    return {};
}

MassProperties unitMass(const Hull& hull)
{
    return enclosedMass(*scaledMeshOf(hull), 1);
}

MassProperties unitMass(const TriangleMesh& triangles)
{
    return enclosedMass(*scaledMeshOf(triangles), 1);
}

MassProperties unitMass(const HeightField&)
{
    return {};
}

} // namespace

void MassProperties::add(const MassProperties& other)
{
    const double total = mass + other.mass;
    if (total == 0)
        return;
    const glm::dvec3 joint = (centre * mass + other.centre * other.mass) / total;
    inertia += other.inertia + pointInertia(centre - joint) * mass + pointInertia(other.centre - joint) * other.mass;
    centre = joint;
    mass = total;
}

MassProperties MassProperties::moved(const Pose& motion) const
{
    const glm::dmat3 turn = glm::mat3_cast(motion.rotation);
    return {mass, motion.position + turn * centre, turn * inertia * glm::transpose(turn)};
}

MassProperties MassProperties::withMass(double kilograms) const
{
    return {kilograms, centre, mass > 0 ? inertia * (kilograms / mass) : inertia};
}

glm::dmat3 spreadOf(const glm::dmat3& inertia)
{
    return glm::dmat3(trace(inertia) / 2) - inertia;
}

MassProperties enclosedMass(const Mesh& mesh, double density)
{
    // Sums the tetrahedra between each face and one point; those outside the mesh cancel by their signs.
    const glm::dvec3 apex = mesh.bounds.centre();
    MassProperties sum;
    mesh.forEachTriangle([&](const glm::dvec3& p, const glm::dvec3& q, const glm::dvec3& r) {
        const glm::dmat3 edges(p - apex, q - apex, r - apex);
        const glm::dvec3 total = edges * glm::dvec3(1);
        const double mass = density * glm::determinant(edges) / 6;
        sum.mass += mass;
        sum.centre += total * (mass / 4);
        sum.inertia +=
            (pointInertia(edges[0]) + pointInertia(edges[1]) + pointInertia(edges[2]) + pointInertia(total)) *
            (mass / 20);
    });
    const glm::dvec3 offset = sum.mass != 0 ? sum.centre / sum.mass : glm::dvec3(0);
    return {sum.mass, apex + offset, sum.inertia - pointInertia(offset) * sum.mass};
}

MassProperties solidMass(const Solid& solid, const Pose& pose, double density)
{
    const MassProperties unit = std::visit([](const auto& alternative) { return unitMass(alternative); }, solid);
    return unit.withMass(unit.mass * density).moved(pose);
}

} // namespace pfb
