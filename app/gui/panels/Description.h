#pragma once

#include "app/gui/widgets/Theme.h"

namespace pfb::gui {

struct Fact {
    QString name;
    QString value;
    QIcon icon; ///< Shown beside the value.
};

struct Section {
    QString title;
    QList<Fact> facts; ///< Without any, the section is left out.
};

/// What the property panel shows.
using Description = QList<Section>;

Description describeObject(const Prefab& prefab, ObjectId id);

QString countOf(std::size_t value);
QString metres(const std::string& text);
QList<Fact> factsOf(const std::vector<Property>& properties);

} // namespace pfb::gui
