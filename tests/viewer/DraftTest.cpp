#include "viewer/scene/Draft.h"

#include "core/model/Primitives.h"
#include "tests/support/Checks.h"
#include "tests/support/SceneBuilder.h"

using namespace pfb;
using namespace pfb::test;

namespace {

/// Balls 1 m across along the X axis, 10 m apart. From twenty on, they are instanced.
SharedPrefab balls(int count)
{
    SceneBuilder scene;
    for (int i = 0; i < count; ++i)
        scene.addVisibleBox("ball", {10 * i, 0, 0}, glm::dvec3(1));
    Prefab prefab = scene.build();
    const SharedMesh ball = sharedMesh(capsulePart(0.5, 1));
    for (Object& object : prefab.objects)
        object.mesh = ball;
    return shared(std::move(prefab));
}

std::size_t trianglesDrawn(const View& view)
{
    const DrawList list = buildDrawList(*view.prefab);
    std::size_t triangles = 0;
    for (const Draw& draw : Drafter(list, false).drawsFor(0, view))
        triangles += itemsOf<std::uint32_t>(draw.indices).size() / 3 *
                     (list.batches.at(0).isInstanced ? itemsOf<float>(draw.slotIds).size() : 1);
    return triangles;
}

} // namespace

class DraftTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsNearIsExactAndWhatIsUnseenIsLeftOut()
    {
        for (const int count : {3, 20}) {
            View view{.prefab = balls(count), .camera = {.yaw = 0, .pitch = 0, .distance = 2, .fieldOfView = 90}};
            const std::size_t one = view.prefab->objects[0].mesh->triangleCount();
            QCOMPARE(buildDrawList(*view.prefab).batches.at(0).isInstanced, count == 20);
            QCOMPARE(trianglesDrawn(view), one);

            // The screen's edge is 2 × 1280 / 720 = 3.56 m from its middle, so half of this ball still shows.
            view.camera.target.x = -3.56;
            QCOMPARE(trianglesDrawn(view), one);
            view.camera.target.x = -6;
            QCOMPARE(trianglesDrawn(view), 0);
            view.motions = std::make_shared<const Motions>(count, Pose{{-6, 0, 0}});
            QVERIFY(trianglesDrawn(view) >= one);
            view.hidden = std::make_shared<const std::vector<bool>>(count, true);
            QCOMPARE(trianglesDrawn(view), 0);
        }
    }

    void whatIsAFewPixelsAcrossHasFewTriangles()
    {
        for (const int count : {3, 20}) {
            for (const bool isOrthographic : {false, true}) {
                const std::size_t triangles = trianglesDrawn(
                    {.prefab = balls(count), .camera = {.distance = 400, .isOrthographic = isOrthographic}});
                QVERIFY(triangles / count >= 4);
                QVERIFY(triangles / count <= 40);
            }
        }
    }
};

QTEST_GUILESS_MAIN(DraftTest)
#include "DraftTest.moc"
