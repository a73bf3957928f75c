#pragma once

#include "core/files/FileSource.h"

#include <map>

namespace pfb {

struct NumberArray {
    std::vector<std::size_t> extents; ///< Empty for a single number.
    std::vector<double> values;
};

/// By path: "mesh/coordinates" for a dataset, "plane/normal" for an attribute, and a group as an array of nothing.
using NumberArrays = std::map<std::string, NumberArray, std::less<>>;

/// The numbers, of any type, in and beneath the named top groups of an HDF5 file. Links to other files are not
/// followed. It parses in this process, which a damaged file may crash.
Result<NumberArrays> parseHdf5(const std::filesystem::path& file, const Bytes& contents,
                               const std::set<std::string>& groups);

} // namespace pfb
