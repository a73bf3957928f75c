#include "core/assets/gltf/Accessor.h"

#include <QtEndian>

#include <algorithm>

namespace pfb::gltf {

namespace {

/// An accessor without a view takes no room in the file, however long it says that it is.
constexpr std::size_t mostItemsWithoutView = 10'000'000;

std::size_t componentsOf(const Item& type)
{
    constexpr std::array<std::pair<std::string_view, std::size_t>, 5> types{
        {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}}};
    const auto* found = std::ranges::find(types, type.text(), [](const auto& entry) { return entry.first; });
    type.require(found != types.end(), "is no type that a mesh can use");
    return found->second;
}

template <typename Stored>
float numberAt(const char* bytes, bool isNormalized)
{
    const auto number = static_cast<float>(qFromLittleEndian<Stored>(bytes));
    return isNormalized ? std::max(number / static_cast<float>(std::numeric_limits<Stored>::max()), -1.0F) : number;
}

template <typename Number>
std::string littleEndianBytes(std::span<const Number> numbers)
{
    std::string bytes(numbers.size_bytes(), '\0');
    for (std::size_t i = 0; i < numbers.size(); ++i)
        qToLittleEndian(numbers[i], &bytes[i * sizeof(Number)]);
    return bytes;
}

} // namespace

Accessor::Accessor(const Document& document, const Item& index)
{
    const Item accessor = index.in(document["accessors"]);
    if (!accessor)
        return;
    m_size = accessor["count"].count();
    m_isNormalized = accessor["normalized"].flag();
    setType(accessor["componentType"], componentsOf(accessor["type"]));
    if (const Item view = accessor["bufferView"].in(document["bufferViews"])) {
        setBytes(document, accessor, view["byteStride"].count(0));
    } else {
        if (m_size > mostItemsWithoutView)
            throw Refusal(formatted("an accessor without data has more than the limit of {} items",
                                    integerText(mostItemsWithoutView)),
                          accessor.place());
        own(std::string(m_size * itemBytes(), '\0'));
    }
    if (accessor["sparse"])
        addSparseValues(document, accessor["sparse"]);
}

Accessor::Accessor(std::span<const float> numbers, std::size_t components)
    : m_size(numbers.size() / components), m_components(components)
{
    own(littleEndianBytes(numbers));
}

Accessor::Accessor(std::span<const std::uint32_t> indices) : m_size(indices.size()), m_component(Component::UnsignedInt)
{
    own(littleEndianBytes(indices));
}

void Accessor::setType(const Item& componentType, std::size_t components)
{
    const std::size_t type = componentType.count();
    componentType.require(type >= 5120 && type <= 5126 && type != 5124, "is no component type");
    m_component = static_cast<Component>(type);
    m_components = components;
}

void Accessor::setBytes(const Document& document, const Item& range, std::size_t stride)
{
    const std::string_view view = document.view(range["bufferView"]);
    const std::size_t offset = range["byteOffset"].count(0);
    m_stride = stride > 0 ? stride : itemBytes();
    range.require(m_size == 0 ||
                      (m_size <= view.size() && offset + (m_size - 1) * m_stride + itemBytes() <= view.size()),
                  "reaches past the end of its buffer view");
    m_bytes = view.substr(std::min(offset, view.size()));
}

void Accessor::own(std::string bytes)
{
    m_owned = std::make_shared<const std::string>(std::move(bytes));
    m_bytes = *m_owned;
    m_stride = itemBytes();
}

void Accessor::addSparseValues(const Document& document, const Item& sparse)
{
    Accessor places;
    Accessor values = *this;
    places.m_size = values.m_size = sparse["count"].count();
    places.setType(sparse["indices"]["componentType"], 1);
    places.setBytes(document, sparse["indices"], 0);
    values.setBytes(document, sparse["values"], 0);

    std::string bytes;
    for (std::size_t i = 0; i < m_size; ++i)
        bytes += m_bytes.substr(i * m_stride, itemBytes());
    for (std::size_t i = 0; i < places.size(); ++i) {
        sparse.require(places.integer(i) < m_size, "has an index out of range");
        values.m_bytes.copy(&bytes[places.integer(i) * itemBytes()], itemBytes(), i * itemBytes());
    }
    own(std::move(bytes));
}

std::size_t Accessor::componentBytes() const
{
    if (m_component <= Component::UnsignedByte)
        return 1;
    return m_component <= Component::UnsignedShort ? 2 : 4;
}

float Accessor::component(std::size_t index, std::size_t which) const
{
    const char* const item = m_bytes.data() + index * m_stride;
    switch (m_component) {
    case Component::Byte: return numberAt<std::int8_t>(item + which, m_isNormalized);
    case Component::UnsignedByte: return numberAt<std::uint8_t>(item + which, m_isNormalized);
    case Component::Short: return numberAt<std::int16_t>(item + 2 * which, m_isNormalized);
    case Component::UnsignedShort: return numberAt<std::uint16_t>(item + 2 * which, m_isNormalized);
    case Component::UnsignedInt: return numberAt<std::uint32_t>(item + 4 * which, m_isNormalized);
    case Component::Float: break;
    }
    return qFromLittleEndian<float>(item + 4 * which);
}

glm::vec4 Accessor::vector(std::size_t index, glm::vec4 rest) const
{
    for (int which = 0; index < m_size && which < 4 && std::cmp_less(which, m_components); ++which)
        rest[which] = component(index, which);
    return rest;
}

glm::mat4 Accessor::matrix(std::size_t index) const
{
    glm::mat4 matrix(1);
    for (int which = 0; index < m_size && std::cmp_less(which, m_components); ++which)
        matrix[which / 4][which % 4] = component(index, which);
    return matrix;
}

std::uint32_t Accessor::integer(std::size_t index) const
{
    const char* const item = m_bytes.data() + index * m_stride;
    if (componentBytes() == 4)
        return qFromLittleEndian<std::uint32_t>(item);
    return componentBytes() == 2 ? qFromLittleEndian<std::uint16_t>(item) : static_cast<unsigned char>(*item);
}

} // namespace pfb::gltf
