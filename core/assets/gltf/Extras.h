#pragma once

#include "core/assets/gltf/Item.h"

namespace pfb::gltf {

/// Adds what the artist or the game has put into an item's "extras".
void addExtras(Properties& properties, const Item& owner, std::string_view prefix = {});

/// Adds the values of an item's extensions, but for textures and the extensions in `skipped`. Those hold indices, which
/// a re-export may number anew.
void addExtensions(Properties& properties, const Item& owner, std::string_view skipped = {});

} // namespace pfb::gltf
