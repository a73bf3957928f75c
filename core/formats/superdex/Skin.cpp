#include "core/formats/superdex/Bodies.h"
#include "core/formats/superdex/Skeleton.h"

#include <algorithm>

namespace pfb::superdex {
namespace {

/// The skin as the joints' start pose bends it, in the frame of link 0.
SharedMesh posed(const ShapeFile& shape, const std::vector<Link>& links, double scale)
{
    std::vector<glm::dmat4> motions;
    motions.reserve(links.size());
    for (const Link& link : links)
        motions.push_back((links[0].start.inverse() * link.start * link.rest.inverse() * links[0].rest).matrix());

    MeshPart part = shape.surface->parts.front();
    const Skinning& skinning = shape.skinning;
    for (std::size_t node = 0; node < shape.nodes.size(); ++node) {
        glm::dvec4 sum(0);
        for (std::size_t i = node * skinning.width; i < (node + 1) * skinning.width; ++i)
            if (skinning.bones[i] >= 0 && skinning.bones[i] < static_cast<double>(links.size()))
                sum += skinning.weights[i] * (motions[static_cast<std::size_t>(skinning.bones[i])] *
                                              glm::dvec4(shape.nodes[node] * scale, 1));
        part.vertices[node].position = sum.w != 0 ? glm::dvec3(sum) / sum.w : shape.nodes[node] * scale;
    }
    return sharedMesh(std::move(part));
}

} // namespace

void readSkin(Scene& scene, const Skeleton& skeleton, const Field& skin)
{
    static const std::string keys = shapeKeys + "boundaryElementType boundarySubsampling nonCollidingLinks hiddenLinks";
    const std::vector<Link>& links = skeleton.links;
    const ObjectId object = scene.addObject(skin, "", "skin", Kind::Mesh, links[0].object, links[0].start);
    const Field field = skin.about(object).allow(keys);
    field["shape"].require(!field["shape"].text().empty(), "be given");
    field.require(std::ranges::count(links, Articulated::Fixed, &Link::type) < std::ssize(links),
                  "lie on a skeleton with a joint that moves");
    for (const Field& name : field["nonCollidingLinks"].items())
        name.require(std::ranges::contains(links, name.text(), &Link::name), "name a link");

    const ShapeFile* shape = scene.assets.shape(field["shape"]);
    const bool isUsable = shape && requireShape(field, shape->isMesh(), "be a mesh of triangles or tetrahedra");
    if (isUsable) {
        requireShape(field, shape->skinning.width > 0, "have skinning weights");
        requireShape(field, !shape->hasUnusedNodes, "use all its nodes");
    }
    addVisual(scene, field, object, glm::dvec3(skeleton.actor->scale),
              isUsable ? posed(*shape, links, skeleton.actor->scale) : nullptr, false);
    scene.simplify("A skin follows its first link without bending, and the links collide in its place", object);
}

} // namespace pfb::superdex
