#include "core/physics/Engine.h"

#include <mutex>

namespace pfb {

Engine::Engine()
{
    // A global of Bullet's. Its default of 2 s keeps settled bodies in the solver for most of a drop.
    static std::once_flag once;
    std::call_once(once, [] { gDeactivationTime = 0.5; });

    // With one contact a step, an upright cylinder wanders and topples. Used for all pairs, this keeps balls awake.
    m_multiPointContacts.m_numPerturbationIterations = 4;
    m_multiPointContacts.m_minimumPointsPerturbationThreshold = 3;
    for (const int flat : {CYLINDER_SHAPE_PROXYTYPE, CONVEX_HULL_SHAPE_PROXYTYPE}) {
        for (const int other : {CYLINDER_SHAPE_PROXYTYPE, CONVEX_HULL_SHAPE_PROXYTYPE, BOX_SHAPE_PROXYTYPE}) {
            m_dispatcher.registerCollisionCreateFunc(flat, other, &m_multiPointContacts);
            m_dispatcher.registerCollisionCreateFunc(other, flat, &m_multiPointContacts);
        }
    }

    m_world.setForceUpdateAllAabbs(false);
    m_world.getDispatchInfo().m_deterministicOverlappingPairs = true;
    btContactSolverInfo& solver = m_world.getSolverInfo();
    solver.m_numIterations = 50; // 2 cm cylinders need that many.
    // Push overlapping bodies apart without giving them speed; by default that holds only beyond 4 cm.
    solver.m_splitImpulsePenetrationThreshold = 0;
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
    m_world.stepSimulation(seconds, 0);
}

} // namespace pfb
