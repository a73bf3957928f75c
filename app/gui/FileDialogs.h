#pragma once

#include <filesystem>
#include <optional>

class QWidget;

namespace pfb::gui {

/// The bundled sample. It lies in the same place relative to the program in a build and in an installation.
std::filesystem::path sampleFile();

std::optional<std::filesystem::path> askForPrefab(QWidget* parent, const std::filesystem::path& current);
std::optional<std::filesystem::path> askWhereToSave(QWidget* parent, const std::filesystem::path& suggestion);

} // namespace pfb::gui
