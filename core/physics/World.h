#pragma once

#include "core/physics/Colliders.h"
#include "core/physics/Engine.h"
#include "core/physics/SensorLog.h"

#include <deque>

namespace pfb {

/// A dynamic body in the world.
struct Mover {
    BodyId body = 0;
    BodyCollider collider;
    std::unique_ptr<btRigidBody> rigid;
    double rollingResistance = 0;
    bool isTouching = false;

    Pose pose() const;
    /// The rigid motion since the start.
    Pose motion() const { return pose() * collider.frame.inverse(); }
    bool isAwake() const { return rigid->isActive(); }
    double top() const;
};

/// A stage's bodies in Bullet.
class World {
public:
    World(const Stage& stage, const glm::dvec3& gravity);

    /// Advances from `time` by `seconds`, in as many equal parts as it takes for no body to skip an obstacle.
    void step(double time, double seconds);
    /// Takes a body out of the simulation for good.
    void remove(Mover& mover);

    std::deque<Mover>& movers() { return m_movers; }
    const std::vector<SensorEvent>& events() const { return m_sensorLog.events(); }
    /// Of everything fixed that blocks or senses.
    const Bounds& fixedBounds() const { return m_fixedBounds; }

private:
    struct CarriedSensor {
        btCollisionObject* object;
        Pose start;
        const Mover* carrier;
    };

    void addMover(BodyId id);
    void addFixed(BodyId id);
    int partsNeeded(double seconds);
    bool isNearSomething(const Mover& mover, double seconds);
    void readContacts(double time);
    void resistRolling(double seconds);

    const Stage& m_stage;
    Colliders m_colliders;
    std::deque<Mover> m_movers;
    std::vector<Mover*> m_moverOfBody;
    std::deque<btCollisionObject> m_fixed;
    std::vector<CarriedSensor> m_carriedSensors;
    Bounds m_fixedBounds;
    SensorLog m_sensorLog;
    Engine m_engine; ///< Last, because Bullet's world touches its objects as it is destroyed.
};

} // namespace pfb
