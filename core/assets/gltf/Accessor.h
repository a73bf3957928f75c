#pragma once

#include "core/assets/gltf/Document.h"

#include <memory>
#include <span>

namespace pfb::gltf {

/// A list of scalars, vectors or 4×4 matrices, of any component type.
class Accessor {
public:
    Accessor() = default;
    /// That of this index, with its sparse values put in; empty if the index is absent.
    Accessor(const Document& document, const Item& index);
    Accessor(std::span<const float> numbers, std::size_t components);
    explicit Accessor(std::span<const std::uint32_t> indices);

    std::size_t size() const { return m_size; }
    explicit operator bool() const { return m_size > 0; }

    /// The components that it lacks are those of `rest`.
    glm::vec4 vector(std::size_t index, glm::vec4 rest = glm::vec4(0)) const;
    glm::mat4 matrix(std::size_t index) const;
    std::uint32_t integer(std::size_t index) const;

private:
    /// glTF's own numbers.
    enum class Component {
        Byte = 5120,
        UnsignedByte = 5121,
        Short = 5122,
        UnsignedShort = 5123,
        UnsignedInt = 5125,
        Float = 5126
    };

    void setType(const Item& componentType, std::size_t components);
    void setBytes(const Document& document, const Item& range, std::size_t stride);
    void own(std::string bytes);
    void addSparseValues(const Document& document, const Item& sparse);
    std::size_t componentBytes() const;
    std::size_t itemBytes() const { return m_components * componentBytes(); }
    float component(std::size_t index, std::size_t which) const;

    std::string_view m_bytes;
    std::shared_ptr<const std::string> m_owned;
    std::size_t m_size = 0;
    std::size_t m_stride = 0;
    std::size_t m_components = 1;
    Component m_component = Component::Float;
    bool m_isNormalized = false;
};

} // namespace pfb::gltf
