#include "core/model/Hierarchy.h"
#include "core/model/Measure.h"
#include "tests/support/Checks.h"
#include "tests/support/SceneBuilder.h"

#include <numbers>
#include <random>

using namespace pfb;
using namespace pfb::test;

namespace {

constexpr double pi = std::numbers::pi;

glm::dvec3 diagonal(const glm::dmat3& matrix)
{
    return {matrix[0][0], matrix[1][1], matrix[2][2]};
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void decompositionRebuildsItsMatrix()
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> any(-3, 3);
        const auto vector = [&] { return glm::dvec3{any(random), any(random), any(random)}; };
        for (int trial = 0; trial < 500; ++trial) {
            glm::dvec3 scale = vector();
            for (int flat = 0; flat < trial % 4; ++flat)
                scale[(trial + flat) % 3] = 0;
            const glm::dmat4 matrix = glm::scale(Pose{vector(), turned(60 * any(random), vector())}.matrix(), scale);
            const Decomposition parts = decompose(matrix);
            const glm::dmat4 rebuilt = glm::scale(parts.pose.matrix(), parts.scale);
            for (int column = 0; column < 4; ++column)
                VERIFY_NEAR(glm::dvec3(rebuilt[column]), matrix[column], 1e-9);
        }
    }

    void aMirrorIsOneNegativeScale()
    {
        VERIFY_NEAR(decompose(glm::scale(glm::dmat4(1), {2, -3, 4})).scale, glm::dvec3(2, -3, 4), 1e-12);
    }

    void boundsOfTiltedSolidsAreTight()
    {
        const Pose tilt{{0, 0, 0}, turned(45, {0, 0, 1})};
        const double half = std::sqrt(0.5);
        VERIFY_NEAR(solidBounds(Box{{2, 2, 2}}, tilt).max, glm::dvec3(2 * half, 2 * half, 1), 1e-9);
        VERIFY_NEAR(solidBounds(Cylinder{1, 4}, tilt).max, glm::dvec3(3 * half, 3 * half, 1), 1e-9);
        VERIFY_NEAR(solidBounds(Capsule{1, 4}, tilt).max, glm::dvec3(half + 1, half + 1, 1), 1e-9);
    }

    void massesMatchTheTextbook()
    {
        const MassProperties box = solidMass(Box{{1, 2, 3}}, {}, 10);
        QCOMPARE(box.mass, 60.0);
        VERIFY_NEAR(diagonal(box.inertia), glm::dvec3(65, 50, 25), 1e-9);
        QCOMPARE(solidMass(Cylinder{1, 2}, {}, 1).inertia[1][1], pi);
        QCOMPARE(solidMass(Capsule{1, 4}, {}, 1).mass, 2 * pi + 4 * pi / 3);
        // With no shaft, a capsule is a ball.
        VERIFY_NEAR(diagonal(solidMass(Capsule{1, 2}, {}, 1).inertia), glm::dvec3(8 * pi / 15), 1e-9);
    }

    void aBoxWeighsTheSameAsAHullOrInHalves()
    {
        const MassProperties hull = solidMass(Hull{boxMesh({1, 2, 3})}, {{5, 0, 0}}, 10);
        MassProperties halves = solidMass(Box{{1, 1, 3}}, {{5, 0.5, 0}}, 10);
        halves.add(solidMass(Box{{1, 1, 3}}, {{5, -0.5, 0}}, 10));
        for (const MassProperties& mass : {hull, halves}) {
            QCOMPARE(mass.mass, 60.0);
            VERIFY_NEAR(mass.centre, glm::dvec3(5, 0, 0), 1e-9);
            VERIFY_NEAR(diagonal(mass.inertia), glm::dvec3(65, 50, 25), 1e-9);
        }
    }

    void pathsAreUnique()
    {
        SceneBuilder scene;
        for (const char* name : {"a", "a[2]", "a", "a/b"})
            scene.addObject(name, Kind::Group, {});
        scene.addObject("b", Kind::Group, {}, 0);
        std::vector<std::string> paths;
        for (const Object& object : scene.build().objects)
            paths.push_back(object.path);
        QCOMPARE(paths, (std::vector<std::string>{"a", "a[2]", "a[3]", "a%2Fb", "a/b"}));
    }

    void numbersReadWell()
    {
        QCOMPARE(pointText({1.50004, -0.0001, 1200}), "1.5, 0, 1200");
        QCOMPARE(countText(1, "body", "bodies"), "1 body");
        QCOMPARE(countText(12000, "shape"), "12,000 shapes");
    }

    void aTransformedBoxHoldsJustItsCorners()
    {
        const Bounds box{{-1, 2, 0}, {3, 4, 5}};
        const glm::dmat4 matrix = glm::scale(Pose{{7, 8, 9}, turned(50, {1, 2, 3})}.matrix(), {2, -3, 0.5});
        Bounds corners;
        for (int corner = 0; corner < 8; ++corner)
            corners.add(transformPoint(matrix, box.corner(corner)));
        VERIFY_NEAR(box.transformed(matrix).min, corners.min, 1e-12);
        VERIFY_NEAR(box.transformed(matrix).max, corners.max, 1e-12);
        QVERIFY(Bounds().transformed(matrix).isEmpty());
        QVERIFY(box.transformed(glm::dmat4(NAN)).isEmpty());
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "ModelTest.moc"
