#include "core/model/Primitives.h"

namespace pfb {

MeshPart lathe(const std::vector<ProfilePoint>& profile)
{
    MeshPart part;
    for (const ProfilePoint& point : profile) {
        for (std::uint32_t side = 0; side < latheSides; ++side) {
            const float angle = glm::two_pi<float>() * static_cast<float>(side) / latheSides;
            const auto turned = [&](glm::vec2 v) {
                return glm::vec3(v.x * std::sin(angle), v.y, v.x * std::cos(angle));
            };
            part.vertices.push_back({turned(point.position), turned(point.normal)});
        }
    }
    for (std::uint32_t ring = 0; ring + 1 < profile.size(); ++ring) {
        for (std::uint32_t side = 0; side < latheSides; ++side) {
            const std::uint32_t a = ring * latheSides + side;
            const std::uint32_t b = ring * latheSides + (side + 1) % latheSides;
            part.indices.insert(part.indices.end(), {a, b, b + latheSides, a, b + latheSides, a + latheSides});
        }
    }
    return part;
}

std::vector<ProfilePoint> arcProfile(int fromLatitude, int toLatitude)
{
    constexpr int stepDegrees = 15;
    std::vector<ProfilePoint> profile;
    for (int latitude = fromLatitude; latitude <= toLatitude; latitude += stepDegrees) {
        const float angle = glm::radians(static_cast<float>(latitude));
        const glm::vec2 normal(std::cos(angle), std::sin(angle));
        profile.push_back({normal * 0.5F, normal});
    }
    return profile;
}

std::vector<ProfilePoint> cylinderProfile()
{
    return {{{0, -0.5}, {0, -1}}, {{0.5, -0.5}, {0, -1}}, {{0.5, -0.5}, {1, 0}},
            {{0.5, 0.5}, {1, 0}}, {{0.5, 0.5}, {0, 1}},   {{0, 0.5}, {0, 1}}};
}

MeshPart capsulePart(double radius, double length)
{
    std::vector<ProfilePoint> profile;
    for (const int side : {-1, 1})
        for (const ProfilePoint& point : arcProfile(std::min(0, 90 * side), std::max(0, 90 * side)))
            profile.push_back(
                {glm::dvec2(point.normal) * radius + glm::dvec2(0, side * (length / 2 - radius)), point.normal});
    return lathe(profile);
}

MeshPart unitBox()
{
    MeshPart box;
    for (const auto& face : boxFaces)
        for (const int corner : {0, 1, 2, 0, 2, 3})
            box.indices.push_back(face.at(corner));
    for (int i = 0; i < 8; ++i)
        box.vertices.push_back({Bounds{glm::dvec3(-0.5), glm::dvec3(0.5)}.corner(i)});
    return box;
}

} // namespace pfb
