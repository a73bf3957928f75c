#pragma once

#include "core/formats/rayve/Reading.h"
#include "core/formats/rayve/checks/Catalogue.h"

namespace pfb::rayve {

/// A fix, in the words of each modelling tool.
struct Advice {
    std::string_view blender;
    std::string_view maya;
    std::string_view max;
    std::string_view other;
};

/// What the checks share. Earlier checks note what they have explained, so that one cause gives one finding.
struct Inspection : Reading {
    const Prefab& prefab;
    Findings& findings;
    /// For each node, whether it is probably not what the engine takes it for. Nothing that follows is reported.
    std::vector<bool> isMisnamed;
    /// A scale that an export setting has put on every root, or 1.
    double commonScale = 1;
    bool looksLikeCentimetres = false;

    std::string advise(const Advice& advice) const;
    /// Reports on a node. An error that rests on our guess at the project's type names is only a warning.
    void flag(const Rule& rule, ObjectId node, std::string message, std::string fix) const;
    /// A node's transform relative to its parent in the file, without what the export settings added.
    glm::dmat3 localAxes(ObjectId node) const;
    glm::dmat3 worldAxes(ObjectId node) const;
};

/// Whether a node of this kind can have this behaviour.
bool suits(Behaviour behaviour, NodeKind kind);

void checkNames(Inspection& inspection);
void checkUnknownShapeTypes(Inspection& inspection);
void checkExportScale(Inspection& inspection);
void checkTransforms(const Inspection& inspection);
void checkMeshes(const Inspection& inspection);
void checkShapes(const Inspection& inspection);
void checkStructure(const Inspection& inspection);

void runChecks(const Reading& reading, Imported& imported);

} // namespace pfb::rayve
