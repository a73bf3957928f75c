#pragma once

#include "app/gui/panels/Description.h"
#include "core/config/Config.h"

namespace pfb::gui {

inline constexpr std::array allKinds{Kind::Mesh,   Kind::Shape, Kind::Field, Kind::Marker, Kind::Sound,  Kind::Light,
                                     Kind::Camera, Kind::Body,  Kind::Joint, Kind::Group,  Kind::Ignored};

/// In the plural, such as "Meshes".
QString kindLabel(Kind kind);

/// The file, and what the scene holds and spends.
Description summaryOf(const Prefab& prefab, const Config& config);

/// Several objects together.
Description summaryOf(const Prefab& prefab, const std::vector<ObjectId>& objects);

} // namespace pfb::gui
