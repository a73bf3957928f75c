#pragma once

#include "core/config/ImportOption.h"
#include "core/config/Player.h"
#include "core/config/Traits.h"
#include "core/model/Finding.h"
#include "core/model/Prefab.h"
#include "core/model/Result.h"

#include <map>

namespace pfb {

constexpr std::string_view configFileName = "prefab.toml";

/// Findings that the project has decided to live with. Empty patterns match everything.
struct Exception {
    std::string rule;
    std::string object; ///< Matches an object's path or its node name; "/" is the file as a whole.
    std::string file;   ///< Matches the prefab's path from the folder of prefab.toml.
    std::string reason;
    std::string detail; ///< Matches a finding's detail, or its message.
};

enum class Budget { Objects, Triangles, MeshTriangles, Shapes, DynamicBodies, Materials, Lights };

/// As they are spelt in prefab.toml.
inline constexpr std::array<std::pair<std::string_view, Budget>, 7> budgetKeys{{
    {"objects", Budget::Objects},
    {"triangles", Budget::Triangles},
    {"mesh_triangles", Budget::MeshTriangles},
    {"shapes", Budget::Shapes},
    {"dynamic_bodies", Budget::DynamicBodies},
    {"materials", Budget::Materials},
    {"lights", Budget::Lights},
}};

struct AuditSettings {
    double tolerance = 0.1;  ///< Metres that collision and visible surface may lie apart.
    double slope = 45;       ///< Degrees; a steeper face is a wall.
    double cell = 0.1;       ///< Metres between samples. Nothing wider than this slips between them.
    double leastArea = 0.05; ///< m²; smaller regions are not reported.

    bool operator==(const AuditSettings&) const = default;
};

Result<void> validate(const AuditSettings& settings);

/// A project's settings. The defaults are those of a project that has no prefab.toml.
struct Config {
    std::filesystem::path file; ///< Empty if there is none.

    ImportSettings import;

    std::map<std::string, std::vector<std::string>> typeNames; ///< For a default type, what the project calls it.
    std::map<std::string, Traits> types;

    std::map<std::string, std::optional<Severity>, std::less<>> severities; ///< Nothing turns a rule off.
    std::vector<Exception> exceptions;
    std::map<Budget, std::size_t> budgets;
    AuditSettings audit;
    PlayerSettings walk;
};

/// A prefab as it was read, with its project's settings.
struct LoadedPrefab {
    SharedPrefab prefab = std::make_shared<const Prefab>();
    std::shared_ptr<const Config> config = std::make_shared<const Config>();
    Findings readerFindings; ///< Before the project's severities and exceptions.
};

} // namespace pfb
