// Times our drop beside one default Bullet world with the same bodies, step and duration.

#include "core/formats/Load.h"
#include "core/physics/BulletValues.h"
#include "core/physics/Colliders.h"
#include "core/physics/Drop.h"

#include <btBulletDynamicsCommon.h>

#include <chrono>
#include <deque>
#include <print>

namespace {

using namespace pfb;
using Verdicts = std::map<ObjectId, Verdict>;

Verdicts dropInDefaultWorld(const Prefab& scene)
{
    Colliders colliders(scene);
    std::deque<btRigidBody> bodies;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
    world.setGravity({0, -9.81, 0});

    const auto add = [&](const Collider& collider, double mass, const glm::dvec3& inertia) {
        btRigidBody& body = bodies.emplace_back(mass, nullptr, collider.shape, toBullet(inertia));
        body.setWorldTransform(toBullet(collider.frame));
        world.addRigidBody(&body);
        return &body;
    };
    std::map<ObjectId, const btRigidBody*> falling;
    for (const Body& body : scene.bodies) {
        if (body.role == Role::Dynamic) {
            const BodyCollider collider = colliders.forBody(body);
            falling[body.object] = add(collider, collider.mass, collider.inertia);
        } else if (body.role == Role::Static) {
            for (const ShapeId shape : body.shapes)
                add(colliders.forShape(scene.shapes[shape], false), 0, glm::dvec3(0));
        }
    }

    const auto steps = static_cast<int>(DropSettings().duration * stepsPerSecond);
    for (int step = 0; step < steps; ++step)
        world.stepSimulation(1.0 / stepsPerSecond, 0);

    Verdicts verdicts;
    for (const auto& [object, body] : falling)
        verdicts[object] = body->isActive() ? Verdict::Moving : Verdict::Resting;
    return verdicts;
}

Verdicts dropInOurs(const Prefab& scene)
{
    Verdicts verdicts;
    for (const BodyResult& body : simulate(setUpDrop(scene)).bodies)
        verdicts[body.object] = body.verdict;
    return verdicts;
}

std::pair<Verdicts, double> timed(Verdicts (*drop)(const Prefab&), const Prefab& scene)
{
    const auto start = std::chrono::steady_clock::now();
    Verdicts verdicts = drop(scene);
    return {std::move(verdicts), std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()};
}

} // namespace

/// Prints our seconds and the default world's; fails if their verdicts differ.
int main(int argc, char** argv)
try {
    const auto prefab = loadPrefab(argc > 1 ? argv[1] : "");
    if (!prefab) {
        std::println(stderr, "{}", prefab.error().message());
        return 2;
    }
    const auto [ours, ourSeconds] = timed(dropInOurs, *prefab);
    const auto [theirs, theirSeconds] = timed(dropInDefaultWorld, *prefab);
    std::println("{} {}", ourSeconds, theirSeconds);
    return ours == theirs ? 0 : 1;
} catch (const std::exception& exception) {
    std::fputs(exception.what(), stderr);
    return 1;
}
