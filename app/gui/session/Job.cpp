#include "app/gui/session/Job.h"

#include <QCoreApplication>

namespace pfb::gui {

QThreadPool* workerPool()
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
