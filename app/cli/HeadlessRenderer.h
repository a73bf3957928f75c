#pragma once

#include "viewer/render/RenderThread.h"

#include <QGuiApplication>

namespace pfb::cli {

/// Takes the window's pictures without a display. There can be only one, on the main thread.
class HeadlessRenderer {
public:
    /// It is never closed, since taking OpenGL down would only delay the exit.
    static HeadlessRenderer& open(const QSize& pictureSize);

    /// The view as a PNG file's bytes, with its legend and gizmo.
    Result<std::string> renderPng(const View& view);

private:
    explicit HeadlessRenderer(const QSize& pictureSize);

    int m_argumentCount;
    QGuiApplication m_application;
    RenderThread m_renderer;
};

} // namespace pfb::cli
