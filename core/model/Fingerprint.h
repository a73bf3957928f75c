#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <string_view>

namespace pfb {

/// A hash of values, each rounded to a step, so that the noise of an export hardly ever changes it.
class Fingerprint {
public:
    /// Two values that fall into neighbouring cells of grid 0 hardly ever do so in grid 1.
    explicit Fingerprint(int grid = 0) : m_shift(0.37 + 0.43 * grid) {}

    Fingerprint& add(double value, double step);
    Fingerprint& add(const glm::dvec3& vector, double step);
    /// Of an affine matrix.
    Fingerprint& add(const glm::dmat4& matrix, double step);
    Fingerprint& add(std::uint64_t exact);
    Fingerprint& add(std::string_view exact);

    std::uint64_t value() const { return m_hash; }

private:
    double m_shift; ///< Keeps round measures off the cells' borders.
    std::uint64_t m_hash = 0;
};

} // namespace pfb
