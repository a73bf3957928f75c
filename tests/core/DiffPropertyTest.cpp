#include "core/diff/Diff.h"
#include "core/model/Text.h"
#include "tests/support/Files.h"
#include "tests/support/SceneBuilder.h"

#include <QTest>

#include <random>

using namespace pfb;
using namespace pfb::test;

namespace {

/// Has one of everything that the model can hold.
Prefab everything()
{
    SceneBuilder scene;
    const SharedMesh cube = boxMesh(glm::dvec3(1));
    const std::array<float, 4> heights{0, 1, 2, 4};
    const ObjectId crate = scene.addBody("crate", Role::Dynamic, Pose{{0, 3, 0}},
                                         {{Box{{1, 2, 3}}}, {Sphere()}, {Capsule{0.5, 3}}, {Cylinder()}, {Hull{cube}}});
    scene.setBoxMesh(crate, {1, 2, 3});
    scene.addBody("level", Role::Static, Pose(), {{TriangleMesh{cube}}, {heightField(heights, 2, glm::dvec3(1))}});
    const ObjectId hinge = scene.addObject("hinge", Kind::Joint, Pose{{4, 0, 0}});
    const ObjectId lamp = scene.addObject("lamp", Kind::Light, Pose{{8, 0, 0}});

    PrefabBuilder& prefab = scene.builder();
    const Properties values{{"count", std::int64_t{3}},
                            {"weight", 1.5},
                            {"on", true},
                            {"label", "text"},
                            {"waves", PropertyValue::List(20, PropertyValue(1.0))}};
    prefab.joints.push_back({.object = hinge,
                             .parent = BodyId(1),
                             .child = 0,
                             .slide = {Range{-1, 1}, {-1, 1}, {-1, 1}},
                             .turn = {Range{-1, 1}, {-1, 1}, {-1, 1}}});
    prefab.objects[lamp].light = Light();
    prefab.objects[lamp].camera = Lens{.fieldOfView = 60};
    prefab.objects[lamp].colour = glm::vec3(0.5F);
    prefab.objects[crate].properties = prefab.properties = prefab.materials[0].properties = values;
    prefab.objects[crate].lods = {{cube, prefab.objects[crate].materials, 10}};
    prefab.materials[0].maps = {{"normal", "bumps.png", 1}};
    prefab.bodies[0].gravity = 5;
    prefab.settings.gravity = glm::dvec3(0, -9, 0);
    prefab.shapes[1].layer = prefab.layerNamed("water");
    return scene.build();
}

/// Walks over every value of a prefab that an engine gets, and changes the one with a given number. Structs are taken
/// apart by their members, so a new member is changed too, or stops this from compiling.
class Mutator {
public:
    Mutator(int chosen, unsigned seed) : m_countdown(chosen), m_random(seed) {}

    /// Empty if there were fewer values.
    const std::string& changed() const { return m_changed; }

    void visit(Prefab& prefab)
    {
        auto& [file, format, properties, choices, settings, pathPrefix, objects, shapes, bodies, joints, layers,
               contacts, materials, simplifications] = prefab;
        each("prefab", properties, settings.gravity, objects, shapes, bodies, joints, materials);
        change("layers", [&] { contacts.ignoredLayers.emplace(LayerId(0), LayerId(1)); });
        change("bodies", [&] { contacts.ignoredBodies.emplace(BodyId(0), BodyId(1)); });
    }

private:
    void visit(Object& object)
    {
        auto& [node, name, type, path, kind, hasCustomType, isSpatial, isActive, isSocket, parent, ignoredParent, world,
               mesh, materials, lods, shapes, body, light, camera, colour, ignoredReason, source, origin, properties] =
            object;
        each(node, type, isSpatial, isActive, isSocket, mesh, lods, light, camera, colour, properties);
        // A shape's scale is in its solid.
        shapes.empty() ? each(node, world) : each(node, world[3]);
    }

    void visit(Shape& shape)
    {
        auto& [object, body, solid, pose, layer, isTrigger] = shape;
        std::visit([&](auto& held) { each(std::string(solidName(solid)), held, pose.position, isTrigger); }, solid);
        change("layer", [&] { layer = LayerId(1U - layer); });
        if (!std::holds_alternative<Sphere>(solid))
            each("shape", pose.rotation);
    }

    void visit(std::same_as<Body> auto& body)
    {
        auto& [object, role, shapes, ... values] = body;
        if (role == Role::Dynamic)
            each("body", values...);
        change("role", [&] { role = Role::Barrier; });
    }

    void visit(std::same_as<Joint> auto& joint)
    {
        auto& [object, parent, child, parentFrame, childFrame, slide, turn, articulated, ... values] = joint;
        each("joint", parentFrame, childFrame, slide, turn, values...);
        change("joint's parent", [&] { parent.reset(); });
        change("joint's kind", [&] { articulated = Articulated::Hinge; });
    }

    void visit(SharedMesh& mesh)
    {
        if (!mesh)
            return;
        MeshPart part = mesh->parts[0];
        Vertex& vertex = part.vertices[m_random() % part.vertices.size()];
        const std::string before = m_changed;
        change("a vertex", [&] { vertex.position.y += static_cast<float>(step()); });
        change("a face", [&] { std::swap(part.indices[0], part.indices[1]); });
        if (m_changed != before)
            mesh = std::make_shared<const Mesh>(std::vector{part}, mesh->hasUvs);
    }

    void visit(Property& property)
    {
        change(property.name, [&] {
            PropertyValue::List items = property.value.list() ? *property.value.list() : PropertyValue::List(1);
            items[m_random() % items.size()] = 1 + step() * 1e-6;
            property.value = items;
        });
    }

    void visit(SharedTexture& texture)
    {
        change("texture", [&] { texture = std::make_shared<const Texture>("paint.png"); });
    }

    void visit(TextureMap& map) { each("map", map.role, map.digest); }
    void visit(LodLevel& level) { each("LOD", level.mesh, level.threshold); }
    void visit(glm::dmat4& matrix)
    {
        for (int column = 0; column < 4; ++column)
            each("matrix", matrix[column].x, matrix[column].y, matrix[column].z);
    }
    void visit(glm::dmat3& inertia)
    {
        for (int axis = 0; axis < 3; ++axis)
            visit(inertia[axis][axis]);
    }
    void visit(glm::dquat& rotation)
    {
        change("rotation", [&] { rotation = rotation * turned(100 * step(), {1, 2, 3}); });
    }
    void visit(bool& flag)
    {
        change("flag", [&] { flag = !flag; });
    }
    void visit(std::string& text)
    {
        change("text", [&] { text += 'x'; });
    }

    template <typename Value>
    void visit(Value& value)
    {
        if constexpr (std::integral<Value>) {
            change("integer", [&] { ++value; });
        } else if constexpr (std::is_enum_v<Value>) {
            change("choice", [&] { value = static_cast<Value>(std::to_underlying(value) + 1); });
        } else if constexpr (std::floating_point<Value>) {
            change("number", [&] { value += static_cast<Value>(step() * std::max<double>(1, value)); });
        } else if constexpr (std::ranges::range<Value>) {
            for (auto& item : value)
                visit(item);
        } else if constexpr (requires { value.z; }) {
            each("vector", value.x, value.y, value.z);
        } else {
            auto& [... members] = value;
            // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): it does not yet know packs of bindings
            each("struct", members...);
        }
    }

    void each(const std::string& owner, auto&... values)
    {
        int place = 0;
        [[maybe_unused]] const auto one = [&](auto& value) {
            const bool wasChanged = !m_changed.empty();
            visit(value);
            if (!wasChanged && !m_changed.empty())
                m_changed.insert(0, formatted("{} {}: ", owner, place));
            ++place;
        };
        (one(values), ...);
    }

    void change(const std::string& what, std::function_ref<void()> edit)
    {
        if (m_countdown-- == 0) {
            edit();
            m_changed = what;
        }
    }

    double step() { return std::uniform_real_distribution(0.02, 0.2)(m_random); }

    int m_countdown;
    std::mt19937 m_random;
    std::string m_changed;
};

} // namespace

class DiffPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void anyOneChangedValueIsSeen()
    {
        const SharedPrefab before = shared(everything());
        QVERIFY(diffPrefabs(before, shared(everything())).changes.empty());
        std::vector<std::string> missed;
        int chosen = 0;
        for (;; ++chosen) {
            Prefab after = *before;
            Mutator mutator(chosen, static_cast<unsigned>(chosen));
            mutator.visit(after);
            if (mutator.changed().empty())
                break;
            if (diffPrefabs(before, shared(std::move(after))).changes.empty())
                missed.push_back(mutator.changed());
        }
        QVERIFY(chosen > 200);
        QVERIFY2(missed.empty(), joined(missed, "\n").c_str());
    }
};

QTEST_GUILESS_MAIN(DiffPropertyTest)
#include "DiffPropertyTest.moc"
