#pragma once

#include "core/assets/Hdf5.h"
#include "core/formats/Format.h"

namespace pfb::superdex {

/// A shape file of any encoding, as the arrays that an HDF5 one has, under their names there.
Result<NumberArrays> readShapeArrays(const LoadContext& context);

} // namespace pfb::superdex
