#pragma once

#include "core/walk/Walk.h"
#include "tests/support/SceneBuilder.h"

namespace pfb::test {

/// Builds a level of blocks for a player to walk in. It is laid out along the axes, and then placed.
class Yard {
public:
    enum class Form { Boxes, Hulls, Triangles };

    explicit Yard(Form form = Form::Boxes, const Pose& placement = {}) : m_form(form), m_placement(placement) {}

    /// Seen and solid, between two corners.
    ObjectId block(const std::string& name, const glm::dvec3& low, const glm::dvec3& high);
    ObjectId turnedBlock(const std::string& name, const Pose& pose, const glm::dvec3& size);
    /// Only seen.
    ObjectId picture(const std::string& name, const glm::dvec3& low, const glm::dvec3& high);
    /// Only collision.
    ObjectId volume(const std::string& name, Role role, const glm::dvec3& low, const glm::dvec3& high);
    ObjectId marker(const std::string& name, const glm::dvec3& position);

    /// Four walls from -5 m up, round a square that reaches `half` from the origin.
    void enclose(double half, double height = 6);
    /// That, with a floor at 0 and a start at 0, 0, half - 1.
    void room(double half);
    /// A wall across such a room at z = 0, with an opening in its middle.
    void doorway(double half, double width, double height = 2.5);

    glm::dvec3 placed(const glm::dvec3& point) const { return (m_placement * Pose{point}).position; }
    LoadedPrefab loaded() const { return {shared(scene.build())}; }

    SceneBuilder scene;

private:
    Form m_form;
    Pose m_placement;
};

/// A walk, with the level that it refers to. Throws if it fails, or a path cannot be replayed.
struct Walked : walk::Walk {
    explicit Walked(const Yard& yard, const walk::Request& request = {});

    /// Throws if there is none.
    const walk::Target& target(std::string_view name) const;
    /// The rules of its findings, sorted, with spaces between; those of notes are in brackets.
    std::string rules() const;

    LoadedPrefab level;
};

} // namespace pfb::test
