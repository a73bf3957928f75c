#include "core/physics/Engine.h"

#include "core/physics/BulletValues.h"
#include "core/physics/MeshColliders.h"

#include <BulletDynamics/Featherstone/btMultiBodyConstraintSolver.h>

#include <mutex>

namespace pfb {
namespace {

void dropBackContacts(btPersistentManifold& manifold, const btCollisionObject& fixed,
                      const OneSidedTriangles& triangles)
{
    const bool isSecond = manifold.getBody1() == &fixed; // The normal points from the second to the first.
    for (int i = manifold.getNumContacts(); i-- > 0;) {
        const btManifoldPoint& point = manifold.getContactPoint(i);
        const btVector3 front =
            fixed.getWorldTransform().getBasis() * triangles.frontOf(isSecond ? point.m_index1 : point.m_index0);
        if (front.dot(point.m_normalWorldOnB) * (isSecond ? 1 : -1) < 0)
            manifold.removeContactPoint(i);
    }
}

void findContacts(btBroadphasePair& pair, btCollisionDispatcher& dispatcher, const btDispatcherInfo& info)
{
    btCollisionDispatcher::defaultNearCallback(pair, dispatcher, info);
    for (const btBroadphaseProxy* proxy : {pair.m_pProxy0, pair.m_pProxy1}) {
        const auto& object = *static_cast<const btCollisionObject*>(proxy->m_clientObject);
        const btCollisionShape* shape = object.getCollisionShape();
        const auto* triangles = shape->isConcave() ? dynamic_cast<const OneSidedTriangles*>(shape) : nullptr;
        if (!triangles || !pair.m_algorithm)
            continue;
        btManifoldArray manifolds;
        pair.m_algorithm->getAllContactManifolds(manifolds);
        for (int i = 0; i < manifolds.size(); ++i)
            dropBackContacts(*manifolds[i], object, *triangles);
    }
}

} // namespace

Engine::Engine(bool withMultibodies, PairFilter canTouch) : m_canTouch(std::move(canTouch))
{
    static std::once_flag once;
    std::call_once(once, [] { gDeactivationTime = secondsToSleep; }); // A global of Bullet's.

    if (withMultibodies) {
        auto solver = std::make_unique<btMultiBodyConstraintSolver>();
        m_world =
            std::make_unique<btMultiBodyDynamicsWorld>(&m_dispatcher, &m_broadphase, solver.get(), &m_configuration);
        m_solver = std::move(solver);
    } else {
        m_solver = std::make_unique<btSequentialImpulseConstraintSolver>();
        m_world =
            std::make_unique<btDiscreteDynamicsWorld>(&m_dispatcher, &m_broadphase, m_solver.get(), &m_configuration);
    }
    m_dispatcher.setNearCallback(findContacts);
    m_broadphase.getOverlappingPairCache()->setOverlapFilterCallback(this);

    // With one contact a step, an upright cylinder wanders and topples. Used for all pairs, this keeps balls awake.
    m_multiPointContacts.m_numPerturbationIterations = 4;
    m_multiPointContacts.m_minimumPointsPerturbationThreshold = 3;
    for (const int flat : {CYLINDER_SHAPE_PROXYTYPE, CONVEX_HULL_SHAPE_PROXYTYPE}) {
        for (const int other : {CYLINDER_SHAPE_PROXYTYPE, CONVEX_HULL_SHAPE_PROXYTYPE, BOX_SHAPE_PROXYTYPE}) {
            m_dispatcher.registerCollisionCreateFunc(flat, other, &m_multiPointContacts);
            m_dispatcher.registerCollisionCreateFunc(other, flat, &m_multiPointContacts);
        }
    }

    m_world->setForceUpdateAllAabbs(false);
    m_world->getDispatchInfo().m_deterministicOverlappingPairs = true;
    m_world->getDispatchInfo().m_enableSatConvex = true; // Without it, a face meets a triangle in one point.
    btContactSolverInfo& solver = m_world->getSolverInfo();
    solver.m_numIterations = 50; // 2 cm cylinders need that many.
    // Push overlapping bodies apart without giving them speed; by default that holds only beyond 4 cm.
    solver.m_splitImpulsePenetrationThreshold = 0;
    solver.m_splitImpulse = !withMultibodies; // With it, a multibody never returns from beyond a limit.
    // Each island of bodies stops iterating once it is solved to 10 µm/s.
    solver.m_minimumSolverBatchSize = 1;
    solver.m_leastSquaresResidualThreshold = 1e-10;
}

bool Engine::needBroadphaseCollision(btBroadphaseProxy* first, btBroadphaseProxy* second) const
{
    return m_canTouch(*static_cast<const btCollisionObject*>(first->m_clientObject),
                      *static_cast<const btCollisionObject*>(second->m_clientObject));
}

std::span<btPersistentManifold*> Engine::manifolds()
{
    return {m_dispatcher.getInternalManifoldPointer(), static_cast<std::size_t>(m_dispatcher.getNumManifolds())};
}

void Engine::advance(double seconds)
{
    // The solver starts from the last step's impulses, which would kick resting bodies if the step has shrunk.
    if (m_lastSeconds > 0 && seconds != m_lastSeconds) {
        const double ratio = seconds / m_lastSeconds;
        for (btPersistentManifold* manifold : manifolds()) {
            for (int i = 0; i < manifold->getNumContacts(); ++i) {
                btManifoldPoint& point = manifold->getContactPoint(i);
                point.m_appliedImpulse *= ratio;
                point.m_appliedImpulseLateral1 *= ratio;
                point.m_appliedImpulseLateral2 *= ratio;
            }
        }
    }
    m_lastSeconds = seconds;
    m_world->stepSimulation(seconds, 0);
}

} // namespace pfb
