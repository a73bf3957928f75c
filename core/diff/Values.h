#pragma once

#include "core/diff/Differences.h"
#include "core/diff/Matching.h"

#include <map>

namespace pfb {

/// Compares the model's values, other than where things are and how they look. Each function takes its struct apart by
/// a structured binding, so a new field does not compile until it has been given a place here.
class ValueComparison {
public:
    ValueComparison(const Prefab& before, const Prefab& after, const Matching& matching);

    /// With `isRetyped`, what follows from the type is left out.
    Differences ofObject(ObjectId oldId, ObjectId newId, bool isRetyped) const;
    Differences ofScene() const;
    /// Of the masks between layers and between bodies.
    Differences ofContacts() const;

private:
    void addShape(const Shape& was, const Shape& is, bool isRetyped, Differences& list) const;
    void addBody(const Body& was, const Body& is, Differences& list) const;
    void addMass(const Body& was, const Body& is, Differences& list) const;
    void addJoint(const Joint& was, const Joint& is, Differences& list) const;
    void addOwner(const char* name, std::optional<BodyId> was, std::optional<BodyId> is, Differences& list) const;

    const Prefab& m_before;
    const Prefab& m_after;
    const Matching& m_matching;
    std::multimap<ObjectId, const Joint*> m_oldJoints;
    std::multimap<ObjectId, const Joint*> m_newJoints;
};

} // namespace pfb
