#include "core/model/Closed.h"
#include "core/model/Text.h"
#include "tests/support/Checks.h"
#include "tests/support/SceneBuilder.h"
#include "viewer/scene/DrawList.h"
#include "viewer/scene/Picking.h"

using namespace pfb;
using namespace pfb::test;

namespace {

/// Looks along -Z at the origin, from 10 m away.
View frontView(const SceneBuilder& scene)
{
    return {.prefab = std::make_shared<const Prefab>(scene.build()),
            .camera = {.yaw = 0, .pitch = 0, .distance = 10, .fieldOfView = 90},
            .size = {800, 400}};
}

std::string namesAt(const View& view, const glm::dvec2& pixel)
{
    std::vector<std::string> names;
    for (const Hit& hit : pick(view, pixel))
        names.push_back(view.prefab->objects[hit.object].name);
    return joined(names, " ");
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAWholeMeshThatFacesOutwardsIsClosed()
    {
        MeshPart box = boxMesh({1, 2, 3})->parts.at(0);
        QVERIFY(isClosed(*sharedMesh(box)));
        std::ranges::reverse(box.indices);
        QVERIFY(!isClosed(*sharedMesh(box)));
        std::ranges::reverse(box.indices);
        box.indices.resize(box.indices.size() - 3);
        QVERIFY(!isClosed(*sharedMesh(box)));
    }

    void projectionFollowsTheFieldOfView()
    {
        const View view = frontView({});
        // At 90°, 10 m up is the top edge.
        VERIFY_NEAR(glm::dvec3(view.camera.project({5, 10, 0}, view.screen()).value(), 0), glm::dvec3(500, 0, 0), 1e-9);
        QVERIFY(!view.camera.project({0, 0, 11}, view.screen()));
    }

    void panAndZoomKeepThePointUnderTheCursor()
    {
        const glm::dvec2 screen(800, 400);
        Camera camera;
        camera.pan({30, -20}, screen);
        VERIFY_NEAR(glm::dvec3(camera.project(glm::dvec3(0), screen).value(), 0), glm::dvec3(430, 180, 0), 1e-9);
        camera.zoom(0.5, glm::dvec3(0));
        VERIFY_NEAR(glm::dvec3(camera.project(glm::dvec3(0), screen).value(), 0), glm::dvec3(430, 180, 0), 1e-9);
    }

    void framingFillsTheScreenAtAnyScale()
    {
        const glm::dvec2 screen(800, 400);
        for (const double size : {0.02, 5000.0}) {
            const Bounds box{glm::dvec3(100), 100.0 + glm::dvec3(3, 1, 2) * size};
            Camera camera;
            camera.frame({box}, screen);
            Bounds seen;
            for (int corner = 0; corner < 8; ++corner)
                seen.add(glm::dvec3(camera.project(box.corner(corner), screen).value() / screen, 0));
            QVERIFY(smallest(seen.min) >= 0 && largest(seen.max) <= 1);
            QVERIFY(largest(seen.size()) > 0.9);
        }
    }

    void pickingPrefersIconsThenNearMeshesThenTheirShapes()
    {
        SceneBuilder scene;
        scene.addVisibleBox("far", {0, 0, -5}, glm::dvec3(4));
        scene.setBoxMesh(scene.addBody("near", Role::Static, glm::dvec3(0), Box{glm::dvec3(3)}), glm::dvec3(2));
        scene.addObject("flag", Kind::Marker, {{0, 0, -20}});
        View view = frontView(scene);
        QCOMPARE(namesAt(view, {400, 200}), "flag near far near_col");
        QCOMPARE(namesAt(view, {428, 200}), "near_col far");
        QCOMPARE(namesAt(view, {10, 10}), "");
        view.display.overlays.set(Overlay::Markers, false);
        view.display.overlays.set(Overlay::Static, false);
        QCOMPARE(namesAt(view, {400, 200}), "near far");
    }

    void pickingFollowsMotion()
    {
        SceneBuilder scene;
        scene.addVisibleBox("crate", glm::dvec3(0), glm::dvec3(1));
        View view = frontView(scene);
        view.motions = std::make_shared<const Motions>(Motions{Pose{{5, 0, 0}}});
        QCOMPARE(namesAt(view, {400, 200}), "");
        QCOMPARE(namesAt(view, {500, 200}), "crate");
    }

    void drawCallsDoNotGrowWithObjects()
    {
        SceneBuilder scene;
        for (int i = 0; i < 3000; ++i)
            scene.setBoxMesh(scene.addBody("rock", Role::Static, {i, 0, 0}, Sphere{}), glm::dvec3(1 + i));
        const DrawList list = buildDrawList(scene.build());
        QCOMPARE(list.slotList.size(), 6000);
        QCOMPARE(list.batches.size(), 3);
    }
};

QTEST_GUILESS_MAIN(SceneTest)
#include "SceneTest.moc"
