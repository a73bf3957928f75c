#pragma once

#include "core/model/Result.h"

#include <optional>
#include <set>

class QWidget;

namespace pfb::gui {

std::optional<std::filesystem::path> askForPrefab(QWidget* parent, const std::filesystem::path& current);
std::optional<std::filesystem::path> askForFolder(QWidget* parent, const std::filesystem::path& current);

/// Asks where to save text that was made from `sources`, and does so. It is no failure if the user cancels.
Result<void> saveAs(QWidget* parent, const std::filesystem::path& suggestion, const std::string& text,
                    const std::set<std::filesystem::path>& sources);

} // namespace pfb::gui
