#pragma once

#include "core/formats/mukia/SceneText.h"

namespace pfb::mukia {

struct Objection {
    Rule rule;
    std::string message;
    std::string fix;
};

/// What the engine has against a node kind, if anything.
std::optional<Objection> judgeKind(const Node& node);

/// What the engine has against a property of a node, if anything.
std::optional<Objection> judgeProperty(const Node& node, const std::string& name, const Value& value);

} // namespace pfb::mukia
