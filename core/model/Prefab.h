#pragma once

#include "core/model/Contacts.h"
#include "core/model/Finding.h"
#include "core/model/Joint.h"
#include "core/model/Mass.h"
#include "core/model/Material.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace pfb {

struct Config;

// Indices into the arrays of a Prefab.
using ObjectId = std::uint32_t;
using ShapeId = std::uint32_t;
using BodyId = std::uint32_t;
using MaterialId = std::uint32_t;

enum class Kind { Mesh, Shape, Field, Marker, Sound, Light, Camera, Body, Joint, Group, Ignored };

std::string_view kindName(Kind kind);

/// A value that only its format knows, ready to be shown.
struct Property {
    std::string name;
    std::string value;
    bool isSpatial = false; ///< Already part of the object's transform, mesh or shape.
};

struct Object {
    std::string node; ///< The name as it stands in the file.
    std::string name;
    std::string type;
    std::string path; ///< Unique in the prefab; see assignPaths().
    Kind kind = Kind::Group;
    bool hasCustomType = false;            ///< The game defines its type, not the engine.
    std::optional<ObjectId> parent;        ///< Never an ignored object.
    std::optional<ObjectId> ignoredParent; ///< The ignored node that it lies directly under in the file.
    glm::dmat4 world{1};

    SharedMesh mesh;                     ///< What is drawn, if anything.
    std::vector<MaterialId> materials;   ///< One for each part of the mesh.
    std::optional<ShapeId> shape;        ///< The shape that this object is, or its first.
    std::optional<BodyId> body;          ///< The body or field that this object owns.
    std::optional<glm::dvec3> direction; ///< Where a light or camera points, in world space.
    std::optional<double> fieldOfView;   ///< A camera's, vertical, in degrees.
    std::optional<glm::vec3> colour;     ///< Linear RGB. Replaces the colour of its mesh, field or icon.
    std::string ignoredReason;
    Source source;
    std::vector<Property> properties;

    std::optional<ObjectId> parentInFile() const { return ignoredParent ? ignoredParent : parent; }
    glm::dvec3 position() const { return world[3]; }
};

/// The overlay, the physics and the checks all read these values, so what is drawn is what is simulated.
struct Shape {
    ObjectId object = 0;
    std::optional<BodyId> body; ///< Without one the shape is inactive: drawn, but not simulated.
    Solid solid;
    Pose pose; ///< In world space.
};

enum class Role { Static, Dynamic, Barrier, Sensor };

std::string_view roleName(Role role);

constexpr double defaultFriction = 0.5;

/// One or more shapes that act as one.
struct Body {
    ObjectId object = 0;
    Role role = Role::Static;
    std::vector<ShapeId> shapes;
    MassProperties mass;
    double friction = defaultFriction; ///< Two bodies rub with the geometric mean of their values.

    glm::dvec3 velocity{0};        ///< m/s at the start, of the centre of mass.
    glm::dvec3 spin{0};            ///< rad/s at the start.
    std::optional<double> gravity; ///< m/s², where it is not the scene's.

    std::uint32_t layer = 0; ///< For the contact filter.
    bool feels = true;       ///< Whether it can run into others.
    bool isFelt = true;      ///< Whether others can run into it.
};

/// How much of something a project allows, and how much the prefab has.
struct BudgetUse {
    std::string name;
    std::size_t used = 0;
    std::size_t limit = 0;
};

/// What a prefab says about the world that it is put into.
struct SceneSettings {
    std::optional<glm::dvec3> gravity; ///< m/s²
};

/// What an engine gets from a file: metres and kilograms, right-handed, +Y up. Not changed once loaded.
struct Prefab {
    std::filesystem::path file;
    std::shared_ptr<const Config> config; ///< The project settings that it was read with.
    std::string format;
    std::vector<Property> properties;
    std::vector<Property> choices; ///< What the file left open and the reader decided, each with its reason.
    SceneSettings settings;
    std::string pathPrefix; ///< What placement has put before every path.

    std::vector<Object> objects; ///< Parents come before their children.
    std::vector<Shape> shapes;
    std::vector<Body> bodies;
    std::vector<Joint> joints; ///< A link's joint comes after its parent's.
    ContactFilter contacts;
    std::vector<Material> materials;
    /// What the engine does that the drop test only approximates, or leaves out.
    std::vector<std::string> simplifications;

    std::vector<Finding> findings; ///< Worst first.
    std::vector<Finding> accepted; ///< Those that an exception covers.
    std::vector<BudgetUse> budgets;
};

using SharedPrefab = std::shared_ptr<const Prefab>;

inline SharedPrefab shared(Prefab prefab)
{
    return std::make_shared<const Prefab>(std::move(prefab));
}

bool canTouch(const Prefab& prefab, BodyId first, BodyId second);

/// The id that the next item appended to `items` will have.
template <typename Item>
std::uint32_t nextId(const std::vector<Item>& items)
{
    return static_cast<std::uint32_t>(items.size());
}

} // namespace pfb
