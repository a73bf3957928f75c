#include "core/assets/Hdf5.h"

namespace pfb {

Result<NumberArrays> parseHdf5(const std::filesystem::path& file, const Bytes& /*contents*/,
                               const std::set<std::string>& /*groups*/)
{
    return failure(file, "only the helper program reads HDF5");
}

} // namespace pfb
