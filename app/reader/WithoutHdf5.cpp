// Linked into the programs that leave parsing to the helper, in place of the core's own reader. HDF5 brings 20 other
// libraries, and loading them is a quarter of the time that a small check takes.

#include "core/assets/Hdf5.h"

namespace pfb {

Result<NumberArrays> parseHdf5(const std::filesystem::path& file, const Bytes& /*contents*/,
                               const std::set<std::string>& /*groups*/)
{
    return failure(file, "only the helper program reads HDF5");
}

} // namespace pfb
