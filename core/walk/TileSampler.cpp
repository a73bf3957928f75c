#include "core/walk/TileSampler.h"

#include <algorithm>

namespace pfb::walk {

namespace {

constexpr double anyHeight = 1e9; // m

std::uint8_t byteOf(double value)
{
    return static_cast<std::uint8_t>(std::clamp(value, 0.0, 255.0));
}

} // namespace

TileSampler::TileSampler(const Level& level, const Player& player, double base)
    : m_level(level), m_stature(player), m_cellWidth(player.radius), m_base(base),
      m_columns(std::size_t{tileWidth} * tileWidth)
{
}

void TileSampler::add(const Piece& piece, const Cell& first)
{
    const double radius = m_stature.radius;
    const auto within = [&](const Plan& point) {
        return glm::clamp(point / m_cellWidth - 0.5 - Plan(first), -1.0, double{tileWidth});
    };
    const Cell from = glm::max(Cell(glm::ceil(within(planOf(piece.bounds.min) - radius))), 0);
    const Cell to = glm::min(Cell(glm::floor(within(planOf(piece.bounds.max) + radius))), tileWidth - 1);
    for (int z = from.y; z <= to.y; ++z) {
        for (int x = from.x; x <= to.x; ++x) {
            const Plan middle = middleOf(first + Cell(x, z));
            const std::optional<Span> span = piece.spanAt(middle, radius);
            if (!span)
                continue;
            Blocked added{span->low - radius - m_stature.length, m_stature.footingOn(piece, *span, middle)};
            std::vector<Blocked>& column = m_columns[x + z * tileWidth];
            const auto begin =
                std::ranges::find_if(column, [&](const Blocked& other) { return other.top.feet >= added.low; });
            auto end = begin;
            for (; end != column.end() && end->low <= added.top.feet; ++end) {
                added.low = std::min(added.low, end->low);
                if (!added.top.isAbove(end->top))
                    added.top = end->top;
            }
            if (begin == end) {
                column.insert(begin, added);
            } else {
                *begin = added;
                column.erase(begin + 1, end);
            }
        }
    }
}

Spot TileSampler::spotOn(const Footing& footing, const Plan& middle) const
{
    const glm::dvec3& face = footing.face.y >= m_stature.flattest ? footing.face : footing.normal;
    const Plan gradient = -planOf(face) / face.y;
    const Plan offset = middle - planOf(footing.contact);
    const bool isGentle = std::max(std::abs(gradient.x), std::abs(gradient.y)) < 1.27;
    return {.feet = static_cast<float>(footing.feet - m_base),
            .ground = static_cast<float>(footing.contact.y + glm::dot(gradient, offset) - m_base),
            .gradient = isGentle ? glm::i8vec2(gradient * 100.0) : glm::i8vec2(-128),
            .hold = footing.isOnEdge() ? glm::i8vec2(glm::round(offset * (-100 / m_stature.radius))) : glm::i8vec2(0),
            .overhang = footing.isOnEdge() ? byteOf(255 * glm::length(offset) / m_stature.radius) : std::uint8_t{0}};
}

void TileSampler::sample(FloorGrid::Tile& tile)
{
    const Bounds region =
        Bounds{pointAt(middleOf(tile.first), -anyHeight), pointAt(middleOf(tile.first + tileWidth - 1), anyHeight)}
            .grown(m_stature.radius);
    m_level.gather(region, m_pieces);
    for (const Piece& piece : m_pieces)
        add(piece, tile.first);

    const std::vector<const Obstacle*> solids = m_level.hollowSolidsNear(region);
    m_spots.clear();
    for (int cell = 0; cell < tileWidth * tileWidth; ++cell) {
        std::vector<Blocked>& column = m_columns[cell];
        const Plan middle = middleOf(tile.first + Cell(cell % tileWidth, cell / tileWidth));
        for (auto blocked = column.begin(); blocked != column.end(); ++blocked) {
            const Footing& top = blocked->top;
            const auto encloses = [&](const Obstacle* solid) {
                return solid->holds(pointAt(middle, top.feet + m_stature.radius), worldUp);
            };
            if (!top.isFloor || !(std::abs(top.feet) < anyHeight) || std::ranges::any_of(solids, encloses))
                continue;
            Spot& spot = m_spots.emplace_back(spotOn(top, middle));
            spot.headroom = blocked + 1 == column.end() ? 255 : byteOf(100 * ((blocked + 1)->low - top.feet));
            spot.cell = static_cast<std::uint8_t>(cell);
        }
        tile.starts[cell + 1] = nextId(m_spots);
        column.clear();
    }
    if (m_spots.size() > std::numeric_limits<std::uint16_t>::max())
        throw std::length_error("it has more than the limit of 255 storeys");
    tile.spots = m_spots;
}

} // namespace pfb::walk
