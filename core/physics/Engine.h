#pragma once

#include <BulletCollision/CollisionDispatch/btConvexConvexAlgorithm.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <btBulletDynamicsCommon.h>

#include <span>

namespace pfb {

/// An empty Bullet world, set up so that its results can be blamed on the level and repeat exactly.
class Engine {
public:
    Engine();

    btDiscreteDynamicsWorld& world() { return m_world; }
    std::span<btPersistentManifold*> manifolds();

    /// Advances by one solver step, of any length.
    void advance(double seconds);

private:
    btGjkEpaPenetrationDepthSolver m_depthSolver;
    btConvexConvexAlgorithm::CreateFunc m_multiPointContacts{&m_depthSolver};
    btDefaultCollisionConfiguration m_configuration;
    btCollisionDispatcher m_dispatcher{&m_configuration};
    btDbvtBroadphase m_broadphase;
    btSequentialImpulseConstraintSolver m_solver;
    btDiscreteDynamicsWorld m_world{&m_dispatcher, &m_broadphase, &m_solver, &m_configuration};
    double m_lastSeconds = 0;
};

} // namespace pfb
