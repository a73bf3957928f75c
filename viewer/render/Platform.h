#pragma once

namespace pfb {

/// Both of these set up Qt and OpenGL, and must be called before the application object exists.
void prepareWindowedGraphics();
/// Pictures without a display. No window may be shown afterwards.
void prepareHeadlessGraphics();

} // namespace pfb
