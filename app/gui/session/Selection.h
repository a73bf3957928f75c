#pragma once

#include "core/model/Prefab.h"

#include <QObject>

namespace pfb::gui {

/// The selected objects, which every panel and the viewport follow.
class Selection : public QObject {
    Q_OBJECT

public:
    const std::vector<ObjectId>& objects() const { return m_objects; }

    void set(std::vector<ObjectId> objects)
    {
        if (objects == m_objects)
            return;
        m_objects = std::move(objects);
        emit changed();
    }

    void toggle(ObjectId object)
    {
        if (std::erase(m_objects, object) == 0)
            m_objects.push_back(object);
        emit changed();
    }

signals:
    void changed();

private:
    std::vector<ObjectId> m_objects;
};

} // namespace pfb::gui
