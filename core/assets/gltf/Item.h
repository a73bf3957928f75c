#pragma once

#include "core/assets/Json.h"
#include "core/assets/Refusal.h"

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

namespace pfb::gltf {

/// A value in a glTF file's JSON, which may be absent. What is asked of one that is absent gives the fallback; what is
/// asked of one of the wrong type throws a Refusal that names its place.
class Item {
public:
    explicit Item(const nlohmann::json& root) : m_value(&root), m_root(&root), m_holder(&root) {}

    explicit operator bool() const { return m_value != nullptr; }
    const nlohmann::json* json() const { return m_value; }

    Item operator[](std::string_view key) const;
    Item extension(std::string_view name) const { return (*this)["extensions"][name]; }
    /// Of a list.
    std::size_t size() const;
    Item at(std::size_t index) const;
    std::vector<Item> items() const;
    std::vector<std::pair<std::string_view, Item>> members() const;

    double number(double fallback) const;
    /// A whole number that is not negative. Without a fallback it must be there.
    std::size_t count(std::optional<std::size_t> fallback = {}) const;
    bool flag() const;
    std::string_view text(std::string_view fallback = {}) const;

    template <glm::length_t Length>
    glm::vec<Length, double> vector(glm::vec<Length, double> fallback) const
    {
        require(!m_value || size() == Length, "has the wrong number of items");
        for (glm::length_t i = 0; m_value && i < Length; ++i)
            fallback[i] = at(i).number(0);
        return fallback;
    }

    glm::dquat rotation() const;

    /// This index, which must be that of an item of the list.
    std::size_t indexIn(const Item& list) const;
    /// The item of a list that this is the index of; absent if this is.
    Item in(const Item& list) const { return m_value ? list.at(indexIn(list)) : *this; }

    /// Likewise, in extensions where -1 means none.
    Item optionalIn(const Item& list) const { return number(-1) == -1 ? within(nullptr, {}) : in(list); }

    /// The fault completes "it".
    void require(bool holds, std::string_view fault) const;
    /// Such as "meshes[0].name".
    std::string place() const;

private:
    Item within(const nlohmann::json* value, std::string_view key) const;

    const nlohmann::json* m_value;
    const nlohmann::json* m_root;
    const nlohmann::json* m_holder; ///< The nearest value that is there: this one, or one around it.
    std::string_view m_key;         ///< What that lacks, if this one is absent.
};

} // namespace pfb::gltf
