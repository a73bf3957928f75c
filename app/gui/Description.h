#pragma once

#include "core/model/Prefab.h"

#include <QColor>
#include <QList>
#include <QString>

namespace pfb::gui {

struct Fact {
    QString name;
    QString value;
    QColor swatch; ///< Shown beside the value, if valid.
};

struct Section {
    QString title;
    QList<Fact> facts;
};

/// What the property panel shows.
using Description = QList<Section>;

Description describePrefab(const Prefab& prefab);
Description describeObject(const Prefab& prefab, ObjectId id);

} // namespace pfb::gui
