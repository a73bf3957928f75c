#include "core/model/Measure.h"
#include "tests/support/Checks.h"
#include "tests/support/Damage.h"
#include "tests/support/Files.h"
#include "tests/support/Pixels.h"
#include "tests/support/SceneBuilder.h"
#include "viewer/render/Platform.h"
#include "viewer/render/RenderThread.h"

using namespace pfb;
using namespace pfb::test;

namespace {

const QPoint centre(160, 120);

View viewOf(const SceneBuilder& scene)
{
    View view{.prefab = std::make_shared<const Prefab>(scene.build()), .size = {320, 240}};
    view.camera.frame(focusBoxes(view), view.screen());
    return view;
}

} // namespace

class RendererTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareHeadlessGraphics(); }

private:
    QImage draw(const View& view) { return m_renderer.renderNow(view).value().image; }

    RenderThread m_renderer;

private slots:
    void aMeshHasItsMaterialColourAndShowsItsForm()
    {
        SceneBuilder scene;
        scene.setBoxMesh(scene.addObject("cube", Kind::Mesh, {}), glm::dvec3(1), {0.8, 0, 0});
        const View view = viewOf(scene);
        const QImage image = draw(view);
        std::vector<int> reds;
        for (const glm::dvec3 face : {glm::dvec3(0.5, 0, 0), glm::dvec3(0, 0.5, 0), glm::dvec3(0, 0, 0.5)}) {
            const glm::ivec2 pixel = view.camera.project(face, view.screen()).value();
            const QColor colour = image.pixelColor(pixel.x, pixel.y);
            QVERIFY(colour.red() > 90 && colour.green() < 40);
            reds.push_back(colour.red());
        }
        std::ranges::sort(reds);
        QVERIFY(reds[1] - reds[0] > 8 && reds[2] - reds[1] > 8);
    }

    void aClosedMeshIsSeenFromInsideAndMirrored()
    {
        SceneBuilder scene;
        scene.setBoxMesh(scene.addObject("cube", Kind::Mesh, {}), glm::dvec3(10), {0.8, 0, 0});
        View view = viewOf(scene);
        const QImage outside = draw(view);
        Prefab mirrored = scene.build();
        mirrored.objects[0].world[0][0] = -1;
        view.prefab = shared(mirrored);
        QCOMPARE(draw(view).pixelColor(centre + QPoint(20, 20)), outside.pixelColor(centre + QPoint(20, 20)));

        view = viewOf(scene);
        view.camera = {.distance = 1};
        QVERIFY(draw(view).pixelColor(centre + QPoint(20, -90)).red() > 70);
    }

    void texturesAndVertexColoursShow()
    {
        for (const char* name : {"painted.fbx", "painted.glb"}) {
            const View view{.prefab = std::make_shared<const Prefab>(load(fixture(name))),
                            .camera = {.target = {0, 2, 0}, .yaw = 0, .pitch = 0, .distance = 8},
                            .size = {320, 240}};
            const QImage image = draw(view);
            const auto hueAt = [&](double x, double y) {
                const glm::ivec2 pixel = view.camera.project({x, y, 0}, view.screen()).value();
                return image.pixelColor(pixel.x, pixel.y).hue();
            };
            QCOMPARE(hueAt(-1.5, 2.5), 0);
            QCOMPARE(hueAt(-1.5, 1.5), 240);
            QCOMPARE(hueAt(1.5, 2), 120);
        }
    }

    void gltfTexturesLieAsTheirMaterialsSay_data()
    {
        // At four points near the corners of a square, from the top left to the bottom right. 220 is the background's.
        QTest::addColumn<QList<int>>("hues");
        QTest::newRow("texture-transform") << QList{60, 60, 60, 60};
        QTest::newRow("second-uv") << QList{60, 60, 60, 60};
        QTest::newRow("uv-16bit") << QList{0, 120, 240, 60};
        QTest::newRow("clamped") << QList{60, 60, 60, 60};
        QTest::newRow("alpha-mask") << QList{220, 0, 220, 0};
    }

    void gltfTexturesLieAsTheirMaterialsSay()
    {
        QFETCH(QList<int>, hues);
        const SharedPrefab prefab = shared(load(fixture(formatted("gltf/{}.gltf", QTest::currentDataTag()))));
        const Bounds square = contentBounds(*prefab);
        const View view{.prefab = prefab,
                        .camera = {.target = square.centre(), .yaw = 0, .pitch = 0, .distance = 2 * square.size().x},
                        .size = {320, 240}};
        const QImage image = draw(view);
        for (int corner = 0; corner < 4; ++corner) {
            const glm::dvec3 offset(corner % 2 == 0 ? -0.22 : 0.22, corner < 2 ? 0.22 : -0.22, 0);
            const glm::ivec2 pixel =
                view.camera.project(square.centre() + offset * square.size(), view.screen()).value();
            VERIFY_NEAR(static_cast<double>(image.pixelColor(pixel.x, pixel.y).hue()), hues[corner], 6);
        }
    }

    void whatIsBehindGlassShowsThrough()
    {
        const auto colourAt = [&](float opacity) {
            SceneBuilder scene;
            scene.setBoxMesh(scene.addObject("red", Kind::Mesh, {}), glm::dvec3(1), {0.8, 0, 0});
            scene.setBoxMesh(scene.addObject("glass", Kind::Mesh, {}), glm::dvec3(2), {0, 0, 0.8});
            scene.builder().materials.back().alphaMode = AlphaMode::Blend;
            scene.builder().materials.back().opacity = opacity;
            return draw(viewOf(scene)).pixelColor(centre);
        };
        const QColor clear = colourAt(0.25F);
        QVERIFY(clear.red() > clear.blue() && clear.blue() > 40);
        QVERIFY(colourAt(1).red() < 40);
    }

    void eachOverlayHasItsColourAndItsToggle()
    {
        for (const Overlay overlay : allOverlays) {
            SceneBuilder scene;
            for (const Role role : {Role::Static, Role::Dynamic, Role::Barrier, Role::Sensor})
                if (overlayOf(role) == overlay)
                    scene.addBody("body", role, glm::dvec3(0), Capsule{0.5, 2});
            for (const Kind kind : {Kind::Marker, Kind::Sound, Kind::Light, Kind::Camera})
                if (iconOverlayOf(kind) == overlay)
                    scene.addObject("icon", kind, {});
            View view = viewOf(scene);
            if (view.prefab->objects.empty())
                continue;
            QVERIFY2(countPixels(draw(view), styleOf(overlay).colour) > 100, styleOf(overlay).id);
            view.display.overlays.set(overlay, false);
            QCOMPARE(countPixels(draw(view), styleOf(overlay).colour), 0);
        }
    }

    void aShapeExactlyOnItsMeshDoesNotFlicker()
    {
        for (const double size : {0.02, 5000.0}) {
            // Flat shading and one tint give one colour; any fight between the two surfaces, or with the grid, gives
            // more.
            SceneBuilder scene;
            const glm::dvec3 slab(size, size / 50, size);
            scene.setBoxMesh(scene.addBody("slab", Role::Static, {0, -slab.y / 2, 0}, Box{slab}), slab, glm::vec3(0));
            View view = viewOf(scene);
            view.camera.target = glm::dvec3(0);
            for (const double pitch : {12.0, 40.0, 85.0}) {
                view.camera.pitch = pitch;
                view.camera.yaw += 37;
                const QImage patch = draw(view).copy(QRect(centre - QPoint(20, 4), QSize(40, 8)));
                QVERIFY(patch.pixelColor(0, 0).hsvSaturation() > 40);
                QCOMPARE(countPixels(patch, patch.pixelColor(0, 0), 2), 40 * 8);
            }
        }
    }

    void selectionAndMotionChangeThePictureAndUndo()
    {
        SceneBuilder scene;
        scene.addVisibleBox("cube", glm::dvec3(0), glm::dvec3(1));
        const View plain = viewOf(scene);
        const QImage before = draw(plain);

        View selected = plain;
        selected.selection = {0};
        QVERIFY(draw(selected).pixelColor(centre).blue() > before.pixelColor(centre).blue() + 15);
        View gone = plain;
        gone.motions = std::make_shared<const Motions>(Motions{Pose{{0, 100, 0}}});
        QVERIFY(countPixels(draw(gone), before.pixelColor(centre), 2) <
                countPixels(before, before.pixelColor(centre), 2) / 20);
        QCOMPARE(draw(plain), before);
    }

    void everySizeAndSmoothingGivesThePicture()
    {
        SceneBuilder scene;
        scene.setBoxMesh(scene.addObject("cube", Kind::Mesh, {}), glm::dvec3(1), {0, 0.8, 0});
        View view = viewOf(scene);
        for (const double ratio : {1.0, 2.0, 1.5}) {
            for (const bool isDraft : {true, false, true}) {
                view.pixelRatio = ratio;
                view.isDraft = isDraft;
                const QImage image = draw(view);
                QCOMPARE(image.size(), QSize(320, 240) * ratio);
                QVERIFY(image.pixelColor(centre * ratio).green() > 90);
            }
        }
    }

    void aDraftLooksLikeThePictureAndLeavesNoTrace()
    {
        View view{.prefab = shared(load(sample())), .size = {320, 240}};
        view.camera.frame(focusBoxes(view), view.screen());
        const QImage exact = draw(view);
        view.isDraft = true;
        const auto blurred = [](const QImage& image) {
            return image.scaled(16, 12, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage draft = blurred(draw(view));
        const QImage expected = blurred(exact);
        for (int pixel = 0; pixel < 16 * 12; ++pixel)
            QVERIFY(std::abs(qGray(draft.pixel(pixel % 16, pixel / 16)) -
                             qGray(expected.pixel(pixel % 16, pixel / 16))) < 12);

        // A draft that looks away leaves everything out.
        View away = view;
        away.camera.target.x += 1000;
        QVERIFY(draw(away) != exact);
        view.isDraft = false;
        QCOMPARE(draw(view), exact);
    }

    void whateverADamagedFileGivesCanBeDrawn()
    {
        for (const Specimen& specimen : specimens()) {
            for (const std::string& bad : specimen.damaged(4)) {
                const Result<LoadedPrefab> prefab = specimen.loadWith(bad);
                View view{.prefab = prefab.value_or(LoadedPrefab()).prefab, .size = {64, 48}};
                view.camera.frame(focusBoxes(view), view.screen());
                for (const bool isDraft : {true, false}) {
                    view.isDraft = isDraft;
                    QCOMPARE(draw(view).size(), view.size);
                }
            }
        }
    }
};

QTEST_MAIN(RendererTest)
#include "RendererTest.moc"
