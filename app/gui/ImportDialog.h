#pragma once

#include "core/formats/Load.h"

class QWidget;

namespace pfb::gui {

/// Lets the user set what some formats leave open: the up axis and the assets root. Nothing if they cancel.
std::optional<LoadOptions> askForImportSettings(QWidget* parent, LoadOptions options);

} // namespace pfb::gui
