#pragma once

#include "core/formats/superdex/Assets.h"

#include <deque>
#include <unordered_map>

namespace pfb::superdex {

/// One use of a prefab file.
struct Instance {
    double scale = 1;
    Pose pose;
    std::string name;               ///< The names of the instances from the top down.
    std::optional<ObjectId> parent; ///< What its objects hang under.
    std::size_t firstActor = 0;     ///< Its own actors and its descendants' come from here on.
    std::string nameForUnnamed;     ///< What the tree calls an actor that has no name.

    /// From the file's frame to the world.
    Pose place(const Pose& local) const { return pose * Pose{local.position * scale, local.rotation}; }
    std::string fullName(const std::string& local) const
    {
        return name.empty() || local.empty() ? name + local : name + '/' + local;
    }
};

/// What constraints, controllers and filters refer to by name.
struct Actor {
    enum class Kind { Rigid, StaticRigid, Link, Articulation, Soft, Rod };

    /// One joint of an articulation.
    struct Hinge {
        Articulated type;
        std::optional<std::size_t> joint; ///< Index into Prefab::joints.
        std::vector<double> start;        ///< One value for each degree of freedom.
    };

    Kind kind = Kind::Rigid;
    ObjectId object = 0;
    Pose frame;
    double scale = 1;
    std::optional<BodyId> body;

    const ShapeFile* shape = nullptr; ///< Of a soft body or rod, with the matrix that takes its nodes to the world.
    glm::dmat4 nodesToWorld{1};

    std::vector<BodyId> members; ///< An articulation's links and soft bodies.
    std::vector<Hinge> joints;
    bool hasController = false;
};

/// The prefab as it is being built, still in the file's own axes.
class Scene {
public:
    explicit Scene(const LoadContext& context) : assets(context, prefab), log{prefab.findings} {}

    /// Adds an object that shows the field's own keys as its properties.
    ObjectId addObject(const Field& field, const std::string& name, std::string_view type, Kind kind,
                       std::optional<ObjectId> parent, const Pose& frame);
    Actor& addActor(const std::string& fullName, Actor actor);
    /// The one actor of an instance that a field names, if it is of one of the given kinds. Reports if not.
    Actor* findActor(const Field& name, const Instance& instance, std::initializer_list<Actor::Kind> kinds = {});
    /// Says whether `first` runs into `second`. Throws std::length_error once a prefab has done so too often.
    template <typename Item>
    void setContact(Pairs<Item>& ignored, Id<Item> first, Id<Item> second, bool isEnabled)
    {
        // Pairs grow with the square of an articulation's links.
        if (++m_contactsSet > 2'000'000)
            throw std::length_error("its joints and contact filters name more than the limit of 2,000,000 pairs");
        if (isEnabled)
            ignored.erase({first, second});
        else
            ignored.insert({first, second});
    }
    /// A plain colour for a body that has no render model.
    MaterialId plainMaterial(bool isStatic);
    /// Notes what the drop test does not do as upstream does.
    void simplify(const std::string& what, ObjectId object) { simplified[what].push_back(object); }

    PrefabBuilder prefab;
    Assets assets;
    Log log;
    std::deque<Actor> actors;
    std::vector<LayerId> layerOfBody;
    std::map<std::string, std::vector<ObjectId>> simplified;

    // Hints at the up axis.
    std::optional<glm::dvec3> planeNormal;
    bool looksAuthoredInStudio = false;

private:
    std::unordered_map<std::string, std::vector<std::size_t>> m_actorsByName;
    std::map<std::size_t, MaterialId> m_plainMaterials;
    std::size_t m_contactsSet = 0;
};

// Each reads one part of a file into the scene.
void readRigid(Scene& scene, const Instance& instance, const Field& entry);
void readArticulated(Scene& scene, const Instance& instance, const Field& field);
void readSoft(Scene& scene, const Instance& instance, const Field& field);
void readSoftSkinned(Scene& scene, const Instance& instance, const Field& entry);
void readRod(Scene& scene, const Instance& instance, const Field& entry);
void readConstraints(Scene& scene, const Instance& instance, const Field& constraints);
void readController(Scene& scene, const Instance& instance, const Field& entry);
void readContactFilter(Scene& scene, const Instance& instance, const Field& filter);
void readPairOverride(Scene& scene, const Instance& instance, const Field& entry);

} // namespace pfb::superdex
