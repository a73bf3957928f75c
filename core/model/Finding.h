#pragma once

#include "core/model/Geometry.h"
#include "core/model/Id.h"
#include "core/model/Source.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace pfb {

enum class Severity { Note, Warning, Error };

inline constexpr std::array allSeverities{Severity::Error, Severity::Warning, Severity::Note};

constexpr std::string_view severityName(Severity severity)
{
    constexpr std::array names{"note", "warning", "error"};
    return names.at(std::to_underlying(severity));
}

/// Names another finding of the same report.
struct Cause {
    std::string rule;
    ObjectId object = 0;

    auto operator<=>(const Cause&) const = default;
};

/// One thing that the engine will get wrong, or that is probably a mistake. Every analysis gives these.
struct Finding {
    std::string rule; ///< A stable id, such as "mesh-scaled".
    Severity severity = Severity::Warning;
    std::optional<ObjectId> object; ///< Nothing if the whole file is meant.
    std::string message;
    std::string fix;
    std::string remark; ///< The part of the message that a table's columns do not give.
    Source source;
    /// What tells it from others of its rule on its object, such as a budget's name. Unlike the message, it has no
    /// measures, so it stays the same from one version of a file to the next.
    std::string detail;
    std::optional<glm::dvec3> position;
    std::vector<Quad> surface;     ///< Where it is, if that is an area.
    std::vector<glm::dvec3> path;  ///< The way that something took to meet it.
    std::optional<bool> isReached; ///< Whether the player can touch it, where that has been asked.
    std::string excuse; ///< Why no player will mind it, such as "out of reach". It is then a note, and lists hide it.
    std::optional<Cause> cause;  ///< The finding that this one follows from, and is listed beneath.
    std::string acceptedBecause; ///< The reason of the exception that covers it.

    double area() const { return areaOf(surface); } ///< m²
    /// Of its position, surface and path.
    Bounds bounds() const;
};

using Findings = std::vector<Finding>;

/// Findings after a project's severities and exceptions.
struct Report {
    Findings findings; ///< Worst first.
    Findings accepted; ///< Those that an exception covers.
};

/// A finding, with those that follow from it. Both are indices into one list.
struct Fold {
    std::size_t lead = 0;
    std::vector<std::size_t> symptoms;
};

/// In the list's order, with a cause standing where the first of it and its symptoms does.
std::vector<Fold> foldSymptoms(const Findings& findings);

/// The least severity that fails; with nothing, none does.
using FailOn = std::optional<Severity>;

/// Counts findings by severity.
struct Tally {
    std::array<std::size_t, allSeverities.size()> counts{};
    std::size_t accepted = 0;

    Tally() = default;
    explicit Tally(const Report& report) { add(report); }

    void add(const Report& report);
    Tally& operator+=(const Tally& other);
    std::optional<Severity> worst() const;
    bool passes(FailOn failOn = Severity::Error) const { return !failOn || worst() < failOn; }
    /// "2 errors, 1 warning", or "No problems".
    std::string text() const;
};

} // namespace pfb
