#include "viewer/scene/WalkLooks.h"

#include "core/model/Measure.h"
#include "core/model/Primitives.h"
#include "viewer/scene/Lines.h"
#include "viewer/scene/ShapePieces.h"
#include "viewer/scene/TestLooks.h"

#include <QCoreApplication>

#include <ranges>

namespace pfb {

namespace {

struct WalkWords {
    Q_DECLARE_TR_FUNCTIONS(Looks)
};

const QColor reachedColour(0x3fae78);
const QColor playerColour(0xfff3d6);
const QColor enteredColour(0xffe14a);

Annotation capsuleAt(const Player& player, const glm::dvec3& feet)
{
    return {Pass::Meshes, sharedMesh(capsulePart(player.radius, player.height)),
            Pose{feet + worldUp * (player.height / 2)}.matrix(), playerColour};
}

} // namespace

SharedLook walkLook(const walk::Survey& survey, std::span<const Finding> findings)
{
    Look look = *findingsLook(survey.prefab(), findings);
    if (survey.isWalked()) {
        const glm::dvec3 origin = contentBounds(survey.prefab()).centre();
        look.annotations.push_back({Pass::Meshes, meshOfPatches(walk::reachedFloor(*survey.reach), origin),
                                    Pose{origin}.matrix(), reachedColour.darker(135)});
        look.legend.insert(look.legend.begin(), {reachedColour, WalkWords::tr("Reached")});
    }
    for (const walk::Site& start : survey.starts)
        look.annotations.push_back(capsuleAt(survey.player, start.position));
    if (!survey.starts.empty())
        look.legend.push_back({playerColour, WalkWords::tr("Start")});
    return std::make_shared<const Look>(std::move(look));
}

SharedLook pathsLook(std::span<const Finding> findings, const Player& player)
{
    Look look;
    for (const Finding& finding : findings) {
        if (finding.path.empty())
            continue;
        // The line shows through walls; the band beneath it can be followed from afar.
        const glm::dvec3 origin = finding.path.front();
        const glm::dvec3 lift = worldUp * (player.radius / 2);
        MeshPart line;
        std::vector<Quad> band;
        for (const auto& [from, to] : finding.path | std::views::pairwise) {
            addLine(line, from + lift - origin, to + lift - origin);
            const glm::dvec3 side = glm::normalize(glm::cross(to - from, worldUp)) * (player.radius / 5);
            if (isFinite(side))
                band.push_back({{from + lift + side, to + lift + side, to + lift - side, from + lift - side}});
        }
        look.annotations.push_back(
            {Pass::Traces, sharedMesh(std::move(line)), Pose{origin}.matrix(), colourOf(finding).lighter(130)});
        look.annotations.push_back(
            {Pass::Meshes, meshOfPatches(band, origin), Pose{origin}.matrix(), colourOf(finding)});
    }
    return std::make_shared<const Look>(std::move(look));
}

SharedLook playerLook(const Player& player, const glm::dvec3& feet)
{
    return std::make_shared<const Look>(Look{.annotations = {capsuleAt(player, feet)}});
}

SharedLook sensorsLook(const Prefab& prefab, const std::vector<BodyId>& sensors)
{
    ShapePieces pieces(contentBounds(prefab), true);
    Look look;
    for (const BodyId sensor : sensors) {
        for (const ShapeId shape : prefab.bodies[sensor].shapes) {
            for (const ShapePiece& piece :
                 prefab.shapes[shape].isTrigger ? pieces.of(prefab.shapes[shape]) : std::vector<ShapePiece>()) {
                look.annotations.push_back(
                    {Pass::Paint, piece.figure->surface, piece.world, withAlpha(enteredColour, 0.35F)});
                look.annotations.push_back({Pass::Traces, sharedMesh(piece.figure->edges), piece.world, enteredColour});
            }
        }
    }
    return std::make_shared<const Look>(std::move(look));
}

} // namespace pfb
