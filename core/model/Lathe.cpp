#include "core/model/Lathe.h"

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

} // namespace pfb
