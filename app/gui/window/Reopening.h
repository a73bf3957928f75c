#pragma once

#include "app/gui/session/Session.h"
#include "viewer/widget/Viewport.h"

namespace pfb::gui {

/// A command that opens a window which shows the same as this session and viewport.
std::string reopenCommand(const Session& session, const View& view);

/// Brings a session and its viewport to a snapshot, if the next prefab to arrive is from `file`.
void restoreOnceLoaded(Session& session, Viewport& viewport, const std::filesystem::path& file,
                       const Snapshot& snapshot);

} // namespace pfb::gui
