#pragma once

#include "core/formats/superdex/Scene.h"

namespace pfb::superdex {

struct Link {
    std::string name;
    ObjectId object = 0;
    BodyId body = 0;
    std::optional<std::size_t> parent;
    Articulated type = Articulated::Fixed;
    bool hasShape = false;
    Pose rest;  ///< In the world, with every joint at zero.
    Pose start; ///< In the world, with the joints as jointPose has them.
};

/// An articulation that has been added to the scene.
struct Skeleton {
    Actor* actor = nullptr;
    std::string fullName;
    std::vector<Link> links;

    std::string memberName(const std::string& local) const { return fullName.empty() ? "" : fullName + '/' + local; }
};

Skeleton readSkeleton(Scene& scene, const Instance& instance, const Field& entry);

/// Names the unnamed "PREFIX_N", counting from 0 and passing over names in use. Reports duplicates.
std::vector<std::string> readNames(const std::vector<Field>& entries, const std::string& prefix,
                                   std::set<std::string> taken = {});

// Each finishes a skeleton.
void readCycles(Scene& scene, const Skeleton& skeleton, const Field& cycles);
void readSkin(Scene& scene, const Skeleton& skeleton, const Field& skin);

} // namespace pfb::superdex
