#include "core/formats/rayve/checks/Checks.h"

#include "core/model/Text.h"

namespace pfb::rayve {

std::string Inspection::advise(const Advice& advice) const
{
    switch (scene.header.tool) {
    case Tool::Blender: return std::string(advice.blender);
    case Tool::Maya: return std::string(advice.maya);
    case Tool::Max: return std::string(advice.max);
    case Tool::Unknown: break;
    }
    return std::string(advice.other);
}

void Inspection::flag(const Rule& rule, ObjectId node, std::string message, std::string fix) const
{
    // "mesh" is the one type name that the engine's manual gives.
    const bool isCertain = types.isDeclared() || lowerCase(nodes[node].type) == "mesh";
    Finding& finding = report(findings, rule, node, std::move(message), std::move(fix));
    if (!isCertain)
        finding.severity = std::min(finding.severity, Severity::Warning);
}

glm::dmat3 Inspection::worldAxes(ObjectId node) const
{
    return glm::dmat3(scene.nodes[node].world) / (units.exportScale * commonScale);
}

glm::dmat3 Inspection::localAxes(ObjectId node) const
{
    const auto parent = scene.nodes[node].parent;
    return parent ? glm::inverse(worldAxes(*parent)) * worldAxes(node) : worldAxes(node);
}

bool suits(Behaviour behaviour, NodeKind kind)
{
    if (isMesh(behaviour) || isShape(behaviour))
        return kind == NodeKind::Mesh;
    if (behaviour == Behaviour::Light)
        return kind == NodeKind::Light;
    return kind == (behaviour == Behaviour::Camera ? NodeKind::Camera : NodeKind::Null);
}

void runChecks(const Reading& reading, Imported& imported)
{
    Inspection inspection{reading, imported.prefab, imported.findings, std::vector<bool>(reading.nodes.size())};
    for (const auto check : {checkNames, checkUnknownShapeTypes, checkExportScale})
        check(inspection);
    for (const auto check : {checkTransforms, checkMeshes, checkShapes, checkStructure})
        check(inspection);
}

} // namespace pfb::rayve
