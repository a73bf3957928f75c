#pragma once

#include "core/formats/superdex/Scene.h"

namespace pfb::superdex {

/// Keys that every kind of actor with a shape has, and those that rigid actors and links add.
inline const std::string shapeKeys = "name layer shape shapeRotation shapeTranslation renderModel renderModelScale "
                                     "renderModelRotation renderModelTranslation contact hasGravity colliderType ";
inline const std::string rigidKeys =
    shapeKeys + "density mass centerOfMass momentOfInertia boundaryElementType boundarySubsampling sdf ";

/// How an actor's files are brought into its frame.
struct Scales {
    double outer = 1;     ///< That of the nesting, times the articulation's for a link.
    glm::dvec3 own{1};    ///< The actor's own, for its shape.
    glm::dvec3 render{1}; ///< For its render model.
};

/// Takes a shape file's points to the actor's frame: scale first, then rotate, then translate.
glm::dmat4 shapeMatrix(const Field& field, const Scales& scales);

/// Adds the object's body, without shapes or mass.
BodyId addBody(Scene& scene, const Field& field, ObjectId object, Role role);
void addShape(Scene& scene, BodyId body, Solid solid, const Pose& pose);
/// Gives the object its render model, or else `fallback`, which may be null.
void addVisual(Scene& scene, const Field& field, ObjectId object, const glm::dvec3& scale, const SharedMesh& fallback,
               bool isStatic);

/// The body of a rigid actor or link, with its collider, mass and visual.
BodyId addRigidBody(Scene& scene, const Field& field, ObjectId object, const Pose& frame, const Scales& scales,
                    bool isStatic, bool isLink);

/// Reports a shape that the actor cannot have unless `holds`. The expectation completes "The shape must".
bool requireShape(const Field& field, bool holds, const std::string& expectation);
bool isUniform(const glm::dvec3& scale);

} // namespace pfb::superdex
