#pragma once

#include "app/gui/session/Session.h"

class QWidget;

namespace pfb::gui {

/// Asks why a finding of the open prefab is acceptable, writes that into prefab.toml, and loads again. `others` are
/// those that the exception must not cover.
void acceptFinding(QWidget* parent, Session& session, const Finding& finding, const Findings& others);

} // namespace pfb::gui
