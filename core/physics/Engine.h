#pragma once

#include <BulletCollision/CollisionDispatch/btConvexConvexAlgorithm.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletDynamics/Featherstone/btMultiBodyDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>

#include <functional>
#include <memory>
#include <span>

namespace pfb {

/// An empty Bullet world, set up so that its results can be blamed on the level and repeat exactly.
class Engine : btOverlapFilterCallback {
public:
    using PairFilter = std::function<bool(const btCollisionObject&, const btCollisionObject&)>;

    /// A world for multibodies is slower, so it is made only on request.
    Engine(bool withMultibodies, PairFilter canTouch);

    btDiscreteDynamicsWorld& world() { return *m_world; }
    btMultiBodyDynamicsWorld& multibodyWorld() { return dynamic_cast<btMultiBodyDynamicsWorld&>(*m_world); }
    std::span<btPersistentManifold*> manifolds();

    /// Advances by one solver step, of any length.
    void advance(double seconds);

private:
    bool needBroadphaseCollision(btBroadphaseProxy* first, btBroadphaseProxy* second) const override;

    PairFilter m_canTouch;
    btGjkEpaPenetrationDepthSolver m_depthSolver;
    btConvexConvexAlgorithm::CreateFunc m_multiPointContacts{&m_depthSolver};
    btDefaultCollisionConfiguration m_configuration;
    btCollisionDispatcher m_dispatcher{&m_configuration};
    btDbvtBroadphase m_broadphase;
    std::unique_ptr<btConstraintSolver> m_solver;
    std::unique_ptr<btDiscreteDynamicsWorld> m_world;
    double m_lastSeconds = 0;
};

} // namespace pfb
