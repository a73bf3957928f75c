#include "core/formats/rayve/Shapes.h"

#include "core/formats/rayve/checks/Checks.h"
#include "core/model/Text.h"

namespace pfb::rayve {
namespace {

constexpr Advice unbakeSize{
    "In Edit Mode, scale the mesh to {0} across; then size it in Object Mode, and do not apply that scale.",
    "Make it again with a size of {0}, size it with the Scale tool, and do not freeze its transformations.",
    "Set the primitive's dimensions to {0}, size it with Select and Scale, and do not use Reset XForm.",
    "Make the mesh {0} across, and size it with its scale alone.",
};

constexpr Advice centreOrigin{
    "Use Object > Set Origin > Origin to Geometry, with Center set to Bounds.",
    "Use Modify > Center Pivot, then Modify > Bake Pivot.",
    "In the Hierarchy panel, use Affect Pivot Only > Center to Object.",
    "Centre the mesh on its origin, and place it with its position alone.",
};

/// Shares of the proxy's size. A round proxy with few sides falls short of its diameter, and off its centre.
constexpr double boxSlack = 0.02;
constexpr double roundSlack = 0.15;

void checkProxySize(const Inspection& in, const Shape& shape, const Mesh& proxy, double slack)
{
    const glm::dvec3 size = proxy.bounds.size();
    const auto isAbout = [&](double expected) {
        return largest(size) <= expected * (1 + boxSlack) && smallest(size) >= expected * (1 - slack);
    };
    const double unit = in.options.shapeSize;
    if (isAbout(unit) || (in.looksLikeCentimetres && isAbout(100 * unit)))
        return;

    const glm::dmat4& world = in.prefab.objects[shape.object].world;
    const glm::dvec3 seen = shapeFrame(glm::scale(world, size), in.shapeAxis()).size;
    std::string fix = formatted(std::dynamic_format(in.advise(unbakeSize)), numberText(unit));
    if (in.scene.header.tool == Tool::Blender && isAbout(2))
        fix = "Blender's default primitives are 2 m across. " + fix +
              " If the engine expects those, set shape_size = 2 under [import] in prefab.toml.";
    in.flag(rules::shapeSizeBaked, shape.object,
            formatted("It looks {} m, but the engine makes it {} m, because only the scale counts.", sizeText(seen),
                      sizeText(solidSize(shape.solid))),
            fix);
}

void checkProxy(const Inspection& in, const Shape& shape, const Mesh& proxy)
{
    const double slack = std::holds_alternative<Box>(shape.solid) ? boxSlack : roundSlack;
    checkProxySize(in, shape, proxy, slack);
    const glm::dvec3 centre = proxy.bounds.centre();
    if (largest(glm::abs(centre)) > slack / 2 * largest(proxy.bounds.size())) {
        const glm::dvec3 offset = glm::dmat3(in.prefab.objects[shape.object].world) * centre;
        in.flag(rules::shapeOffsetBaked, shape.object,
                formatted("The engine centres it on its origin, {} m from where it appears.",
                          numberText(glm::length(offset))),
                in.advise(centreOrigin));
    }
}

bool isEven(const Solid& solid, const glm::dvec3& size)
{
    return largest(glm::abs(solidSize(solid) - size) - 0.01 * solidSize(solid)) <= 0;
}

void checkEvenness(const Inspection& in, const Shape& shape)
{
    const auto isEvenUnder = [&](const glm::dmat3& axes) {
        const glm::dvec3 size = shapeFrame(axes, in.shapeAxis()).size;
        return isEven(solidFor(*in.nodes[shape.object].traits.behaviour, size), size);
    };
    // Where a scaled mesh is to blame, its own finding says so.
    const auto parent = in.scene.nodes[shape.object].parent;
    if (isEvenUnder(in.worldAxes(shape.object)) ||
        (parent && in.prefab.objects[*parent].mesh && isEvenUnder(in.localAxes(shape.object))))
        return;
    const glm::dvec3 wanted =
        shapeFrame(in.prefab.objects[shape.object].world, in.shapeAxis()).size * in.options.shapeSize;
    in.flag(
        rules::shapeNotUniform, shape.object,
        formatted("It is scaled to {} m, which a {} cannot be; the engine makes it {} m.", sizeText(wanted),
                  solidName(shape.solid), sizeText(solidSize(shape.solid))),
        std::holds_alternative<Sphere>(shape.solid)
            ? "Scale it equally along all axes, or use a capsule."
            : formatted("Scale it equally across its length, which lies along its {} axis.", "XYZ"[in.shapeAxis()]));
}

void checkShear(const Inspection& in, const Shape& shape)
{
    const glm::dmat3 axes = in.worldAxes(shape.object);
    double skew = 0;
    for (int axis = 0; axis < 3; ++axis)
        skew = std::max(skew, std::abs(glm::dot(glm::normalize(axes[axis]), glm::normalize(axes[(axis + 1) % 3]))));
    if (const double degrees = glm::degrees(std::asin(std::min(skew, 1.0))); degrees > 0.5)
        in.flag(rules::shapeSheared, shape.object,
                formatted("It is skewed by {:.1f}°, because it is turned under a parent with uneven scale. The "
                          "engine's shapes cannot be.",
                          degrees),
                "Take the scale off its parent, then fit the shape again.");
}

} // namespace

void checkShapes(const Inspection& in)
{
    for (const Shape& shape : in.prefab.shapes) {
        if (const auto proxy = in.scene.nodes[shape.object].mesh)
            checkProxy(in, shape, *in.scene.meshes[*proxy]);
        if (smallest(glm::abs(decompose(in.worldAxes(shape.object)).scale)) > 0) {
            checkEvenness(in, shape);
            checkShear(in, shape);
        }
    }
}

} // namespace pfb::rayve
