#include "core/audit/ranking/Ranking.h"

#include "core/audit/Audit.h"
#include "core/audit/Groups.h"
#include "core/model/Primitives.h"
#include "tests/support/Checks.h"
#include "tests/support/Yard.h"

#include <ranges>
#include <set>

using namespace pfb;
using namespace pfb::test;

namespace {

Yard room()
{
    Yard yard;
    yard.room(5);
    return yard;
}

void setMesh(Yard& yard, ObjectId object, const SharedMesh& mesh)
{
    yard.scene.setBoxMesh(object, glm::dvec3(1)); // For its material.
    yard.scene.builder().objects[object].mesh = mesh;
}

Findings rankedPlaces(const Prefab& prefab)
{
    Findings places = audit(prefab, {}).findings;
    rankPlaces(prefab, {}, {}, places);
    return places;
}

/// The kinds of place that are more than notes, sorted. The level must have some place.
std::string faultsOf(const Yard& yard)
{
    const Findings places = rankedPlaces(yard.scene.build());
    std::set<std::string> kinds;
    for (const Finding& place : places)
        if (place.severity != Severity::Note)
            kinds.insert(formatted("{}{}", place.detail, place.severity == Severity::Error ? "!" : ""));
    return places.empty() ? "no place" : joined(std::vector(std::from_range, kinds), ", ");
}

} // namespace

class RankingTest : public QObject {
    Q_OBJECT

private slots:
    void aCrateOrWallThatLacksItsCollisionIsAFault()
    {
        Yard crate = room();
        crate.picture("crate", {0, 0, 0}, {0.8, 0.8, 0.8});
        QCOMPARE(faultsOf(crate), "Hole!, Wall without collision");

        Yard wall = room();
        wall.picture("partition", {-3, 0, 0}, {3, 3, 0.2});
        QCOMPARE(faultsOf(wall), "Wall without collision");
    }

    void aHoleIsAnErrorOnlyWhereThePlayerCanStepOnIt()
    {
        for (const auto& [height, isReached] : {std::pair(0.9, true), std::pair(3.0, false)}) {
            Yard yard = room();
            yard.picture("shelf", {-2, height - 0.05, -2}, {2, height, 2});
            const Findings places = rankedPlaces(yard.scene.build());
            const auto hole = std::ranges::find(places, rules::hole.id, &Finding::rule);
            QVERIFY(hole != places.end());
            QCOMPARE(hole->isReached, isReached);
            QCOMPARE(hole->severity, isReached ? Severity::Error : Severity::Note);
        }
    }

    void whatLiesBehindAWallIsANote()
    {
        Yard yard = room();
        yard.doorway(5, 0.2);
        yard.picture("crate", {2, 0, -3}, {3, 1, -2});
        QCOMPARE(faultsOf(yard), "");
    }

    void aBoxRoundARailingIsANoteButABareRailingIsNot()
    {
        for (const bool hasBox : {true, false}) {
            Yard yard = room();
            const ObjectId railing = hasBox ? yard.volume("railing", Role::Static, {-2, 0, -0.04}, {2, 1, 0.04})
                                            : yard.scene.addObject("railing", Kind::Mesh, Pose{{0, 0.5, 0}});
            MeshPart bars;
            const auto addBar = [&](const glm::dvec3& centre, const glm::dvec3& size) {
                const MeshPart box = boxMesh(size)->parts.front();
                for (const std::uint32_t index : box.indices)
                    bars.indices.push_back(nextId(bars.vertices) + index);
                for (const Vertex& vertex : box.vertices)
                    bars.vertices.push_back({vertex.position + glm::vec3(centre)});
            };
            addBar({0, 0.46, 0}, {4, 0.08, 0.08});
            for (int post = -6; post <= 6; ++post)
                addBar({post * 0.325, -0.04, 0}, {0.06, 0.92, 0.06});
            setMesh(yard, railing, sharedMesh(std::move(bars)));
            QCOMPARE(faultsOf(yard), hasBox ? "" : "Wall without collision");
        }
    }

    void aRampOverStairsIsANote()
    {
        Yard yard = room();
        for (int step = 0; step < 5; ++step)
            yard.picture("step", {-5, 0, -0.3 * (step + 1)}, {5, 0.2 * (step + 1), -0.3 * step});
        yard.block("landing", {-5, 0, -5}, {5, 1.2, -1.5});
        const glm::dquat slope = turned(glm::degrees(std::atan(0.2 / 0.3)), {1, 0, 0});
        yard.scene.addBody("ramp", Role::Static, {glm::dvec3(0, 0.6, -0.6) - slope * glm::dvec3(0, 0.05, 0), slope},
                           {{Box{{10, 0.1, std::hypot(1.8, 1.2)}}}});
        QCOMPARE(faultsOf(yard), "");
    }

    void trimAndBushesAreNotes()
    {
        Yard skirting = room();
        skirting.picture("skirting", {-5, 0, -5}, {5, 0.2, -4.85});
        QCOMPARE(faultsOf(skirting), "");

        Yard bush = room();
        const ObjectId ball = bush.scene.addObject("bush", Kind::Mesh, Pose{{0, 0.4, 0}});
        setMesh(bush, ball, sharedMesh(capsulePart(0.5, 1)));
        QCOMPARE(faultsOf(bush), "");
    }

    void waterAndATreesCrownAreNotesButASlabAndABoulderAreNot()
    {
        for (const bool isWater : {true, false}) {
            Yard yard = room();
            yard.picture(isWater ? "water" : "slab", {-3, 0.6, -3}, {3, 0.61, 3});
            QCOMPARE(faultsOf(yard).contains("Hole!"), !isWater);
        }
        for (const bool hasTrunk : {true, false}) {
            Yard yard = room();
            yard.block("terrace", {-5, 0, -5}, {5, 0.9, -3});
            yard.block("tower", {3, 0, -5}, {5, 1.8, -3});
            const ObjectId crown = yard.scene.addObject("crown", Kind::Mesh, Pose{{0, 2.6, 0}});
            setMesh(yard, crown, sharedMesh(capsulePart(2.4, 4.8)));
            if (hasTrunk)
                yard.block("trunk", {-0.2, 0, -0.2}, {0.2, 3.3, 0.2});
            QVERIFY2(faultsOf(yard).empty() == hasTrunk, faultsOf(yard).c_str());
        }
    }

    void aPickupIsANote()
    {
        Yard yard = room();
        const ObjectId sensor = yard.volume("pickup", Role::Sensor, {0, 0, 0}, {1, 1, 1});
        yard.scene.setBoxMesh(yard.scene.addObject("chest", Kind::Mesh, Pose{{0.5, 0.4, 0.5}}, sensor),
                              glm::dvec3(0.8));
        QCOMPARE(faultsOf(yard), "");
    }

    void aDoorwayThatUnseenCollisionFillsIsAFault()
    {
        Yard yard = room();
        yard.doorway(5, 1);
        yard.volume("plug", Role::Static, {-0.5, 0, -0.1}, {0.5, 2.5, 0.1});
        QCOMPARE(faultsOf(yard), "Invisible wall");
    }

    void aBarrierThatOutrunsItsFenceIsMeasured()
    {
        Yard yard = room();
        yard.block("fence", {-5, 0, -0.05}, {0, 2, 0.05});
        yard.volume("barrier", Role::Barrier, {-5, 0, -0.1}, {3, 2, 0.1});
        const Findings places = rankedPlaces(yard.scene.build());
        QCOMPARE(places.size(), 1U);
        VERIFY_CONTAINS(places[0].message, "blocks 3.0 m of air");
    }

    void onAPropNothingIsOutOfReach()
    {
        Yard yard;
        yard.block("leg", {0, 0, 0}, {0.2, 3, 0.2});
        yard.picture("top", {-1, 3, -1}, {1, 3.05, 1});
        const Findings places = rankedPlaces(yard.scene.build());
        QVERIFY(!places.empty());
        for (const Finding& place : places)
            QVERIFY(place.isReached == true && place.severity != Severity::Note);
    }

    void copiesOfAnObjectFoldIntoOneGroup()
    {
        Yard yard = room();
        const SharedMesh mesh = boxMesh(glm::dvec3(0.8));
        for (const double x : {-3, 0, 3}) {
            const ObjectId crate = yard.scene.addObject(formatted("crate{}", x + 3), Kind::Mesh, Pose{{x, 0.4, 0}});
            setMesh(yard, crate, mesh);
        }
        const Prefab prefab = yard.scene.build();
        const Findings places = rankedPlaces(prefab);
        const auto groups = groupPlaces(prefab, places, {std::from_range, std::views::iota(0UZ, places.size())});
        QCOMPARE(groups.size(), 2U);
        QCOMPARE(groups[0].objectCount, 3U);
        VERIFY_NEAR(groups[0].area, 3 * 0.8 * 0.8, 0.01);
    }
};

QTEST_GUILESS_MAIN(RankingTest)
#include "RankingTest.moc"
