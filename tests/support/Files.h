#pragma once

#include "core/formats/Load.h"
#include "core/rules/Checks.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace pfb::test {

/// A file of the repository.
std::filesystem::path sourceFile(const std::string& relativePath);
std::filesystem::path fixture(const std::string& name);
std::filesystem::path sample();
/// An earlier version of the sample; see spoil() in courtyard.py.
std::filesystem::path draft();

std::string contentsOf(const std::filesystem::path& file);
QJsonDocument jsonOf(const std::string& text);
glm::dvec3 vectorOf(const QJsonValue& array);

/// A prefab with all that the checks say of it.
struct Opened : Prefab {
    LoadedPrefab loaded;
    Findings findings;
    Findings accepted;
};

/// Loads a prefab that must be readable, and checks the model's invariants on it. Throws if either fails.
Opened load(const std::filesystem::path& file, const LoadOptions& options = {});

/// The message for a file that must be refused; empty if it loads.
std::string refusalOf(const std::filesystem::path& file);

/// The first object with this node name. Throws if there is none.
ObjectId idOf(const Prefab& prefab, std::string_view node);
const Object& objectOf(const Prefab& prefab, std::string_view node);

/// "rule:node" for each finding, joined by spaces; ":node" is left out where the whole file is meant.
std::string findingsOf(const Opened& prefab);

std::string findingsOf(const Prefab& prefab, const Findings& findings);
/// The first finding of a rule. Throws if there is none.
const Finding& findingOf(const Opened& prefab, std::string_view rule);

inline bool passes(const Findings& findings)
{
    return Tally(Report{findings}).passes();
}

/// A folder that is removed with this object.
class Scratch {
public:
    std::filesystem::path path(const std::string& name = {}) const;
    /// Makes the folders on the way, and returns the file's path.
    std::filesystem::path write(const std::string& name, std::string_view contents) const;

private:
    QTemporaryDir m_folder;
};

} // namespace pfb::test
