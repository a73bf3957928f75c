#include "core/model/Fingerprint.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <bit>

namespace pfb {

Fingerprint& Fingerprint::add(double value, double step)
{
    return add(std::bit_cast<std::uint64_t>(std::floor(value / step + m_shift) + 0.0));
}

Fingerprint& Fingerprint::add(const glm::dvec3& vector, double step)
{
    return add(vector.x, step).add(vector.y, step).add(vector.z, step);
}

Fingerprint& Fingerprint::add(const glm::dmat4& matrix, double step)
{
    for (int column = 0; column < 4; ++column)
        add(glm::dvec3(matrix[column]), step);
    return *this;
}

Fingerprint& Fingerprint::add(std::uint64_t exact)
{
    const std::array both{m_hash, exact};
    m_hash = XXH3_64bits(both.data(), sizeof both);
    return *this;
}

Fingerprint& Fingerprint::add(std::string_view exact)
{
    return add(XXH3_64bits(exact.data(), exact.size()));
}

} // namespace pfb
