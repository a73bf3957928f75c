#pragma once

#include <QCoreApplication>
#include <QThreadPool>

namespace pfb::gui {

/// For loads and simulations. Qt3D runs its frames on the global pool, so long work there would stall the viewport.
inline QThreadPool* workerPool()
{
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        // Work that has been superseded may still be running, and must not hold up its successor.
        made->setMaxThreadCount(8);
        return made;
    }();
    return pool;
}

} // namespace pfb::gui
