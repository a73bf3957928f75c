#include "tests/support/Lockup.h"

namespace pfb::test {

std::string Lockup::text() const
{
    TextFbx fbx;
    fbx.settings = numberProperty("UnitScaleFactor", 100);
    const auto add = [&](const std::string& name, const glm::dvec3& low, const glm::dvec3& high) {
        fbx.addCube("shape__box", scaled(high - low), fbx.addNull(name, moved((low + high) / 2.0)));
    };
    const auto block = [&](const std::string& name, const glm::dvec3& low, const glm::dvec3& high) {
        fbx.addCube("shape__box", {}, fbx.addCube(name + "__mesh", moved((low + high) / 2.0) + scaled(high - low)));
    };
    block("floor", {-5, -10, -5}, {3, 0, 5});
    block("strip", {3, -10, -5}, {5, 0, 3});
    if (pitDepth < 10)
        block("corner", {3, -10, 3}, {5, -pitDepth, 5});
    block("west", {-6, -10, -6}, {-5, 4, 6});
    block("east", {5, -10, -6}, {6, 4, 6});
    block("north", {-5, -10, -6}, {5, 4, -5});
    block("south", {-5, -10, 5}, {5, 4, 6});
    block("left", {-5, 0, -0.1}, {-doorWidth / 2, 4, 0.1});
    block("right", {doorWidth / 2, 0, -0.1}, {5, 4, 0.1});
    add("checkpoint__sensor", {-2, 0, 1}, {2, 4, 2});
    fbx.addNull("start__marker", moved({0, 0, 4}));
    fbx.addNull("goal__marker", moved({0, 0, -4}));
    return fbx.text();
}

} // namespace pfb::test
