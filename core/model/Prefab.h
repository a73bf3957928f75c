#pragma once

#include "core/model/ContactFilter.h"
#include "core/model/Joint.h"
#include "core/model/Mass.h"
#include "core/model/Material.h"
#include "core/model/Source.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace pfb {

enum class Kind { Mesh, Shape, Field, Marker, Sound, Light, Camera, Body, Joint, Group, Ignored };

std::string_view kindName(Kind kind);

struct Light {
    glm::dvec3 direction{0, 0, -1}; ///< In world space.
};

/// A camera's.
struct Lens {
    glm::dvec3 direction{0, 0, -1};    ///< In world space.
    std::optional<double> fieldOfView; ///< Vertical, in degrees.
};

/// What the engine draws in a mesh's place from further away. Only the mesh itself is drawn and counted here.
struct LodLevel {
    SharedMesh mesh;
    std::vector<MaterialId> materials;
    double threshold = 0; ///< From where it is used, as its format measures that.
};

/// Where an object comes from, in formats that can say.
struct Origin {
    std::string id;                     ///< Unique in the prefab, and the same in every version of its file.
    std::optional<ObjectId> instance;   ///< The innermost instance of another prefab that brought it in.
    std::vector<std::string> overrides; ///< The names of the values that the instance has changed.
    std::filesystem::path prefab;       ///< The file that it is itself an instance of.
};

/// A node of the tree. It may have any of the components; `kind` says which one it is listed under.
struct Object {
    std::string node; ///< The name as it stands in the file.
    std::string name;
    std::string type;
    std::string path; ///< Unique in the prefab; see assignPaths().
    Kind kind = Kind::Group;
    bool hasCustomType = false;            ///< The game defines its type, not the engine.
    bool isSpatial = true;                 ///< Else it has no place in 3D, and `world` is only its parent's.
    bool isActive = true;                  ///< Else it is not drawn, and its shapes are inactive.
    bool isSocket = false;                 ///< A marker that things attach to, so it may lie inside collision.
    std::optional<ObjectId> parent;        ///< Never an ignored object.
    std::optional<ObjectId> ignoredParent; ///< The ignored node that it lies directly under in the file.
    glm::dmat4 world{1};

    // Its components.
    SharedMesh mesh;
    std::vector<MaterialId> materials; ///< One for each part of the mesh.
    std::vector<LodLevel> lods;
    std::vector<ShapeId> shapes; ///< Its own, not its children's.
    std::optional<BodyId> body;  ///< The body or field that it owns.
    std::optional<Light> light;
    std::optional<Lens> camera;

    std::optional<glm::vec3> colour; ///< Linear RGB. Replaces the colour of its mesh, field or icon.
    std::string ignoredReason;
    Source source;
    Origin origin;
    Properties properties;

    std::optional<ObjectId> parentInFile() const { return ignoredParent ? ignoredParent : parent; }
    glm::dvec3 position() const { return world[3]; }
    bool isDrawn() const { return mesh && isActive; }
    bool hasShapes() const { return !shapes.empty(); }
    bool hasExtent() const { return mesh || hasShapes(); }
    /// Where its camera or light points.
    std::optional<glm::dvec3> direction() const;
};

/// The overlay, the physics and the checks all read these values, so what is drawn is what is simulated.
struct Shape {
    ObjectId object = 0;
    std::optional<BodyId> body; ///< Without one the shape is inactive: drawn, but not simulated.
    Solid solid;
    Pose pose; ///< In world space.
    LayerId layer = defaultLayer;
    bool isTrigger = false; ///< It reports what enters, and blocks nothing. So does every shape of a sensor.

    /// From the frame of its mesh, or else its own, to the world.
    glm::dmat4 matrix() const { return glm::scale(pose.matrix(), meshScaleOf(solid)); }
};

enum class Role { Static, Dynamic, Barrier, Sensor };

std::string_view roleName(Role role);

constexpr double defaultFriction = 0.5;
constexpr double earthGravity = 9.81; ///< m/s²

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

    bool detectsContacts = true; ///< Whether it can run into others.
    bool isCollidable = true;    ///< Whether others can run into it.
    bool isPlayer = false;       ///< The engine's own player object. The walk starts there, with its size and layer.
};

/// What a prefab says about the world that it is put into.
struct SceneSettings {
    std::optional<glm::dvec3> gravity; ///< m/s²
    /// The engine that may make up collision for a mesh that has none, depending on settings that the file lacks.
    std::string collisionGenerator;
};

/// What an engine gets from a file: metres and kilograms, right-handed, +Y up. A PrefabBuilder makes it,
/// and then it does not change.
struct Prefab {
    std::filesystem::path file;
    std::string format;
    Properties properties;
    Properties choices; ///< What the file left open and the reader decided, each with its reason.
    SceneSettings settings;
    std::string pathPrefix; ///< What placement has put before every path.

    Table<Object> objects; ///< Parents come before their children.
    Table<Shape> shapes;
    Table<Body> bodies;
    std::vector<Joint> joints; ///< A link's joint comes after its parent's.
    Table<Layer> layers{Layer{}};
    ContactFilter contacts;
    Table<Material> materials;
    /// What the engine does that the drop test only approximates, or leaves out.
    std::vector<std::string> simplifications;
};

using SharedPrefab = std::shared_ptr<const Prefab>;

inline SharedPrefab shared(Prefab prefab)
{
    return std::make_shared<const Prefab>(std::move(prefab));
}

} // namespace pfb
