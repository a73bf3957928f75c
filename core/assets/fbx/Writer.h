#pragma once

#include "core/assets/RawScene.h"

#include <span>
#include <variant>

namespace pfb::fbx {

/// Writes a small binary FBX 7.4 file for Assimp to convert. It gets no more than the meshes or materials that are
/// wanted, in the one form that it reads well, whichever the artist's file had.
class Writer {
public:
    using Id = std::int64_t;
    using Item =
        std::variant<std::int32_t, Id, double, std::string_view, std::span<const std::int32_t>, std::span<const float>>;
    using Items = std::initializer_list<Item>;

    static constexpr Id scene = 0;

    Writer();

    void add(std::string_view name, Items values);

    /// Until end(), all that is written lies inside this record.
    void begin(std::string_view name, Items values = {});
    /// Likewise, for an object. They must follow each other.
    Id beginObject(std::string_view type, std::string_view name, std::string_view subtype);
    void end();

    void connect(Id source, Id target, std::string_view setting = {});

    /// Each top model is a node, in the order of their connections. Throws Refusal.
    RawScene convert() &&;

private:
    struct Connection {
        Id source;
        Id target;
        std::string_view setting;
    };

    void put(const Item& value);
    void setWord(std::size_t at, std::size_t value);
    void close();

    std::string m_bytes;
    std::vector<std::size_t> m_open;
    std::vector<Connection> m_connections;
    Id m_lastId = scene;
};

} // namespace pfb::fbx
