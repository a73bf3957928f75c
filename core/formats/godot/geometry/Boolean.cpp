#include "core/formats/godot/geometry/Boolean.h"

#include "core/model/BoundsTree.h"

#include <algorithm>
#include <map>
#include <ranges>

// Each face is cut where other solids begin and end. A piece stays if the whole is solid on just one side of it.

namespace pfb::godot {

namespace {

/// Metres within which a point is taken to lie in a plane. Scenes are saved in single precision.
constexpr double thickness = 5e-5;

struct Cut {
    explicit Cut(const Face& face)
        : normal(glm::normalize(face.areaVector())), offset(glm::dot(normal, face.corners[0]))
    {
    }

    double heightOf(const glm::dvec3& point) const
    {
        const double height = glm::dot(normal, point) - offset;
        return std::abs(height) > thickness ? height : 0;
    }

    /// Its parts in front and behind. One that lies in the plane has neither.
    std::array<std::optional<Face>, 2> split(const Face& face) const
    {
        const auto [lowest, highest] = std::ranges::minmax(
            face.corners | std::views::transform([&](const glm::dvec3& at) { return heightOf(at); }));
        if (lowest >= 0 || highest <= 0)
            return {highest > 0 ? std::optional(face) : std::nullopt, lowest < 0 ? std::optional(face) : std::nullopt};
        Face front{{}, face.material};
        Face back = front;
        for (std::size_t index = 0; index < face.corners.size(); ++index) {
            const glm::dvec3& from = face.corners[index];
            const glm::dvec3& to = face.corners[(index + 1) % face.corners.size()];
            const double start = heightOf(from);
            if (start >= 0)
                front.corners.push_back(from);
            if (start <= 0)
                back.corners.push_back(from);
            if (const double end = heightOf(to); start * end < 0)
                back.corners.push_back(front.corners.emplace_back(glm::mix(from, to, start / (start - end))));
        }
        return {std::move(front), std::move(back)};
    }

    glm::dvec3 normal;
    double offset;
};

class Effort {
public:
    void spend(std::size_t cuts)
    {
        constexpr std::size_t mostCuts = 100'000'000;
        m_cuts += cuts;
        if (m_cuts > mostCuts)
            throw std::length_error("its CSG is too intricate to work out; bake it into a mesh");
    }

private:
    std::size_t m_cuts = 0;
};

/// A solid as a binary partition of space.
class Partition {
public:
    Partition(const Brush& brush, Effort& effort) : m_effort(effort)
    {
        std::vector<std::pair<Brush, std::size_t>> pending;
        const auto addNode = [&](Brush faces) {
            m_nodes.push_back({Cut(faces[faces.size() / 2])});
            pending.emplace_back(std::move(faces), m_nodes.size() - 1);
            return m_nodes.size() - 1;
        };
        addNode(brush);
        while (!pending.empty()) {
            auto [faces, node] = std::move(pending.back());
            pending.pop_back();
            effort.spend(faces.size());
            faces.erase(faces.begin() + std::ssize(faces) / 2);
            std::array<Brush, 2> sides;
            for (const Face& face : faces)
                for (auto&& [side, part] : std::views::zip(sides, m_nodes[node].cut.split(face)))
                    if (part && glm::length(part->areaVector()) > thickness * thickness)
                        side.push_back(std::move(*part));
            for (const int side : {0, 1})
                if (const std::size_t next = sides.at(side).empty() ? 0 : addNode(std::move(sides.at(side))); next != 0)
                    m_nodes[node].next.at(side) = next;
        }
    }

    /// The pieces of a face, each with whether the solid lies just beside it, towards `beside`.
    std::vector<std::pair<Face, bool>> sort(const Face& face, const glm::dvec3& beside) const
    {
        std::vector<std::pair<Face, bool>> pieces;
        std::vector<std::pair<Face, std::size_t>> pending{{face, 0}};
        while (!pending.empty()) {
            auto [piece, index] = std::move(pending.back());
            pending.pop_back();
            m_effort.spend(1);
            const Branch& node = m_nodes[index];
            std::array<std::optional<Face>, 2> parts = node.cut.split(piece);
            if (!parts[0] && !parts[1])
                parts.at(glm::dot(node.cut.normal, beside) > 0 ? 0 : 1) = std::move(piece);
            for (const int side : {0, 1}) {
                if (parts.at(side) && node.next.at(side) != 0)
                    pending.emplace_back(std::move(*parts.at(side)), node.next.at(side));
                else if (parts.at(side))
                    pieces.emplace_back(std::move(*parts.at(side)), side == 1);
            }
        }
        if (std::ranges::all_of(pieces, [&](const auto& piece) { return piece.second == pieces.front().second; }))
            return {{face, pieces.front().second}};
        return pieces;
    }

private:
    struct Branch {
        Cut cut;
        std::array<std::size_t, 2> next{}; ///< In front and behind; 0 for air and for solid.
    };

    Effort& m_effort;
    std::vector<Branch> m_nodes;
};

Bounds boundsOf(std::span<const Face> faces)
{
    Bounds bounds;
    for (const Face& face : faces)
        for (const glm::dvec3& corner : face.corners)
            bounds.add(corner);
    return bounds.grown(2 * thickness);
}

class Combiner {
public:
    explicit Combiner(const std::vector<Operand>& operands)
        : m_operands(operands), m_partitions(operands.size()), m_intersections(operands.size()),
          m_operations(std::from_range, operands | std::views::transform(&Operand::operation))
    {
        std::vector<bool> hasStart(std::from_range, operands | std::views::transform(&Operand::hasSolid));
        for (std::size_t index = 0; index < operands.size(); ++index) {
            m_bounds.push_back(boundsOf(operands[index].brush));
            const std::size_t parent = operands[index].parent;
            if (index > 0 && !hasStart[parent])
                m_operations[index] = Operation::Union;
            hasStart[parent] = hasStart[parent] || index > 0;
            if (index > 0 && m_operations[index] == Operation::Intersection)
                m_intersections[parent].push_back(index);
        }
        m_tree = BoundsTree(m_bounds);
    }

    Brush surface()
    {
        Brush result;
        for (std::size_t own = 0; own < m_operands.size(); ++own)
            for (const Face& face : m_operands[own].brush)
                addPiecesOf(face, own, result);
        return result;
    }

private:
    /// A part of a face, with the solids that lie just in front of it and just behind it.
    struct Fragment {
        Face face;
        std::array<std::vector<std::size_t>, 2> solids;
    };

    std::vector<Fragment> sorted(const std::vector<Fragment>& fragments, std::size_t other, int side,
                                 const glm::dvec3& normal)
    {
        const Partition& partition =
            m_partitions[other] ? *m_partitions[other] : m_partitions[other].emplace(m_operands[other].brush, m_effort);
        std::vector<Fragment> finer;
        for (const Fragment& fragment : fragments) {
            if (!boundsOf({&fragment.face, 1}).touches(m_bounds[other])) {
                finer.push_back(fragment);
                continue;
            }
            for (auto& [piece, isSolid] : partition.sort(fragment.face, side == 0 ? normal : -normal)) {
                finer.emplace_back(std::move(piece), fragment.solids);
                if (isSolid)
                    finer.back().solids.at(side).push_back(other);
            }
        }
        m_effort.spend(finer.size());
        return finer;
    }

    void addPiecesOf(const Face& face, std::size_t own, Brush& result)
    {
        const Bounds bounds = boundsOf({&face, 1});
        const glm::dvec3 normal = glm::normalize(face.areaVector());
        std::vector<Fragment> fragments{{face, {{{}, {own}}}}};
        m_tree.findAny(bounds, [&](std::uint32_t other) {
            if (other != own && !m_operands[other].brush.empty() && m_bounds[other].touches(bounds))
                fragments = sorted(sorted(fragments, other, 0, normal), other, 1, normal);
            return false;
        });
        Brush kept;
        std::size_t whole = 0;
        for (Fragment& fragment : fragments) {
            const auto& [front, back] = fragment.solids;
            // Where faces coincide, that of the earliest solid stands for all.
            const auto isEarlierFace = [&](std::size_t other) {
                return other < own && std::ranges::contains(front, other) != std::ranges::contains(back, other);
            };
            const bool isFrontSolid = isSolid(front);
            if (isFrontSolid == isSolid(back) || std::ranges::any_of(front, isEarlierFace) ||
                std::ranges::any_of(back, isEarlierFace))
                continue;
            if (isFrontSolid)
                std::ranges::reverse(fragment.face.corners);
            whole += isFrontSolid ? 0 : 1;
            kept.push_back(std::move(fragment.face));
        }
        result.append_range(whole == fragments.size() ? Brush{face} : std::move(kept));
    }

    /// Whether the whole holds a point that just these solids hold.
    bool isSolid(const std::vector<std::size_t>& holders) const
    {
        // For each operand above one of them, the children that matter there.
        std::map<std::size_t, std::map<std::size_t, bool>> children;
        for (std::size_t index : holders)
            while (children.try_emplace(index).second && index != 0)
                index = m_operands[index].parent;
        bool holds = false;
        for (auto& [index, own] : children | std::views::reverse) {
            holds = std::ranges::contains(holders, index);
            for (const std::size_t child : m_intersections[index])
                own.try_emplace(child, false);
            for (const auto& [child, childHolds] : own)
                holds = m_operations[child] == Operation::Union
                            ? holds || childHolds
                            : holds && childHolds == (m_operations[child] == Operation::Intersection);
            if (index != 0)
                children[m_operands[index].parent][index] = holds;
        }
        return holds;
    }

    const std::vector<Operand>& m_operands;
    Effort m_effort;
    std::vector<Bounds> m_bounds;
    BoundsTree m_tree;
    std::vector<std::optional<Partition>> m_partitions;    ///< Made when first needed.
    std::vector<std::vector<std::size_t>> m_intersections; ///< Of each one's children, those that intersect.
    std::vector<Operation> m_operations;
};

} // namespace

Brush combine(const std::vector<Operand>& operands)
{
    return operands.size() == 1 ? operands.front().brush : Combiner(operands).surface();
}

} // namespace pfb::godot
