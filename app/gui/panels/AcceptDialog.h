#pragma once

#include "core/model/Prefab.h"

class QWidget;

namespace pfb::gui {

/// Asks why a finding is acceptable, and says which file that will be written to. Nothing if the user cancels.
std::optional<std::string> askForReason(QWidget* parent, const Prefab& prefab, const Finding& finding);

} // namespace pfb::gui
