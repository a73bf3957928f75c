#pragma once

#include "core/physics/Articulations.h"
#include "core/physics/SensorLog.h"
#include "core/physics/Springs.h"

#include <deque>

namespace pfb {

constexpr int mostSubsteps = 256;

/// Two bodies that overlap.
struct Overlap {
    BodyId first = 0;
    BodyId second = 0;
    double depth = 0; ///< m
};

/// A setup's bodies in Bullet.
class World {
public:
    /// `stepSeconds` is the length of every step.
    World(const DropSetup& setup, const glm::dvec3& gravity, double stepSeconds);

    /// The solid bodies that overlap before anything has moved.
    std::vector<Overlap> startingOverlaps();
    /// Lets two bodies pass through each other from now on.
    void separate(BodyId first, BodyId second);
    /// Advances from `time`, in as many equal substeps as it takes for no body to skip an obstacle.
    void step(double time);
    /// Takes a body out of the simulation for good.
    void remove(Mover& mover);

    std::deque<Mover>& movers() { return m_movers; }
    const std::vector<SensorEvent>& events() const { return m_sensorLog.events(); }
    /// Where bodies that are awake press on something.
    std::vector<glm::dvec3> contactPoints();
    /// Of everything fixed that blocks or senses, and every point that something hangs from.
    const Bounds& fixedBounds() const { return m_fixedBounds; }
    /// What could not be simulated as the prefab has it.
    const std::vector<std::string>& notes() const { return m_notes; }
    /// What was left out.
    const Findings& findings() const { return m_findings; }

private:
    /// With joints, each step has at least this many substeps. A double pendulum opens by 9 mm at 120 Hz.
    static constexpr int jointedSubsteps = 4;

    struct CarriedSensor {
        btCollisionObject* object;
        Pose start;
        const Mover* carrier;
    };

    void addMovers();
    void makeRigid(Mover& mover);
    void addFixed(ShapeId id);
    void addSprings();
    bool mayTouch(const btCollisionObject& first, const btCollisionObject& second) const;
    glm::dvec3 gravityOf(BodyId body) const;
    int substepsNeeded();
    bool isNearSomething(const Mover& mover);
    void advance(double seconds);
    void readContacts(double time);
    void resistRolling();

    const DropSetup& m_setup;
    const Prefab& m_scene;
    glm::dvec3 m_gravity;
    double m_stepSeconds;
    std::vector<Chain> m_chains;
    Colliders m_colliders;
    std::deque<Mover> m_movers;
    std::vector<Mover*> m_moverOfBody;
    std::vector<Mover*> m_links;
    std::deque<btCollisionObject> m_fixed;
    bool m_hasSensors = false;
    std::vector<CarriedSensor> m_carriedSensors;
    Articulations m_articulations;
    Springs m_springs;
    Pairs<Body> m_separated;
    Bounds m_fixedBounds;
    SensorLog m_sensorLog;
    std::vector<std::string> m_notes;
    Findings m_findings;
    Engine m_engine; ///< Last, because Bullet's world touches its objects as it is destroyed.
};

} // namespace pfb
