#pragma once

#include "core/formats/godot/geometry/Brush.h"

namespace pfb::godot {

/// In the order in which Godot numbers them.
enum class Operation { Union, Intersection, Subtraction };

/// A node of a CSG tree. It starts as its own solid, and then takes in each of its children by that one's operation.
struct Operand {
    Brush brush;
    Operation operation = Operation::Union;
    std::size_t parent = 0;
    /// Else, as a combiner, it starts as its first child.
    bool hasSolid = true;
};

/// The surface of the first, which is the root. They are listed depth first, and share one frame.
/// Throws std::length_error if that takes too long.
Brush combine(const std::vector<Operand>& operands);

} // namespace pfb::godot
