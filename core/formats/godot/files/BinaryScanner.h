#pragma once

#include "core/assets/Refusal.h"
#include "core/formats/godot/files/Value.h"

#include <cstring>

namespace pfb::godot {

/// Reads the numbers, strings and values of Godot's binary files. Throws a Refusal that names the byte.
class BinaryScanner {
public:
    explicit BinaryScanner(std::string_view bytes) : m_bytes(bytes) {}

    template <typename Number = std::uint32_t>
    Number read()
    {
        Number number;
        std::memcpy(&number, take(sizeof number).data(), sizeof number);
        return number;
    }

    std::string_view take(std::uint64_t size);
    void seek(std::uint64_t offset);
    /// Of items that each take at least `size` bytes.
    std::uint32_t count(std::size_t size);
    std::string text() { return textOf(read()); }
    /// One of `names`, or written in place.
    std::string name();
    Value value(int depth = 0);

    [[noreturn]] void refuse(std::string_view detail) const { throw damage(detail, formatted("byte {}", m_at)); }

    std::uint32_t version = 0;
    bool hasDoubles = false;
    std::vector<std::string> names;
    std::vector<SharedLink> links;
    std::map<std::uint32_t, Value> resources; ///< Those that have been read, by the number that values give.

private:
    std::string textOf(std::uint32_t length);
    template <typename Number>
    Value numbers(std::uint64_t count);
    Value reals(std::uint64_t count) { return hasDoubles ? numbers<double>(count) : numbers<float>(count); }
    Value nodePath();
    Value object();
    Value packed(std::uint32_t tag);

    std::string_view m_bytes;
    std::size_t m_at = 0;
};

} // namespace pfb::godot
