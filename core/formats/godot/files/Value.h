#pragma once

#include "core/files/FileSource.h"
#include "core/model/Material.h"
#include "core/model/Mesh.h"
#include "core/model/Source.h"

#include <map>
#include <variant>

namespace pfb::godot {

class Value;
struct Resource;

using Fields = std::map<std::string, Value, std::less<>>;
using SharedResource = std::shared_ptr<const Resource>;

/// A reference to another file.
struct Link {
    std::string path; ///< As it is written.
    std::string uid;
    std::string type;
    Source source;
};

using SharedLink = std::shared_ptr<const Link>;

/// One of Godot's variants. Asked for a type that it is not, it gives the fallback, as the engine keeps a default.
class Value {
public:
    /// A vector, colour or transform, or a packed array of any of these.
    using Numbers = std::vector<double>;
    using List = std::vector<Value>;

    /// Lists and dictionaries are nested no deeper.
    static constexpr int deepest = 48;

    Value() = default;
    Value(bool flag) : m_data(flag) {}
    Value(std::int64_t integer) : m_data(integer) {}
    Value(double number) : m_data(number) {}
    Value(std::string text) : m_data(std::move(text)) {}
    Value(Numbers numbers) : m_data(std::make_shared<const Numbers>(std::move(numbers))) {}
    Value(Bytes bytes) : m_data(std::make_shared<const Bytes>(std::move(bytes))) {}
    Value(List items) : m_data(std::make_shared<const List>(std::move(items))) {}
    Value(Fields fields) : m_data(std::make_shared<const Fields>(std::move(fields))) {}
    Value(SharedResource resource) : m_data(std::move(resource)) {}
    Value(SharedLink link) : m_data(std::move(link)) {}
    Value(const glm::dvec3& vector) : Value(Numbers{vector.x, vector.y, vector.z}) {}
    Value(const glm::dmat4& transform);

    bool isNull() const { return m_data.index() == 0; }
    bool flag(bool fallback) const;
    double number(double fallback) const;
    std::int64_t integer(std::int64_t fallback) const;
    std::string_view text() const;
    glm::dvec3 vector(const glm::dvec3& fallback) const;
    /// The identity unless it is one.
    glm::dmat4 transform() const;

    std::span<const double> numbers() const { return itemsOf<Numbers>(); }
    std::span<const Value> list() const { return itemsOf<List>(); }
    std::string_view bytes() const { return std::string_view(itemsOf<Bytes>()); }
    /// Of a dictionary, or of a resource in the same file.
    const Fields& fields() const;
    const Value& operator[](std::string_view name) const;
    const Resource* resource() const { return held<Resource>(); }
    const Link* link() const { return held<Link>(); }

    /// For the property panel and the diff. What is long or lies deep is given by its size and a digest.
    PropertyValue property(int depth = 0) const;

    /// A digest, which no ids or order of a file enter, and how deep the value is nested.
    std::pair<std::uint64_t, int> measure() const;

private:
    template <typename Held>
    const Held* held() const
    {
        const auto* pointer = std::get_if<std::shared_ptr<const Held>>(&m_data);
        return pointer ? pointer->get() : nullptr;
    }

    template <typename Items>
    std::span<const typename Items::value_type> itemsOf() const
    {
        return held<Items>() ? std::span(*held<Items>()) : std::span<const typename Items::value_type>();
    }

    std::variant<std::monostate, bool, std::int64_t, double, std::string, std::shared_ptr<const Numbers>,
                 std::shared_ptr<const Bytes>, std::shared_ptr<const List>, std::shared_ptr<const Fields>,
                 SharedResource, SharedLink>
        m_data;
};

struct Resource {
    std::string type;
    Value fields;
    Source source;
    bool isFromGodot3 = false;
    // What a model file has brought ready-made.
    SharedMesh mesh;
    std::shared_ptr<const Material> material;

    std::pair<std::uint64_t, int> measure; ///< See Value::measure().

    const Value& operator[](std::string_view name) const { return fields[name]; }
};

/// Measures it. Throws a Refusal if resources hold each other too deep.
SharedResource finished(Resource resource);

/// From the basis row by row, and then the origin.
glm::dmat4 transformFrom(std::span<const double, 12> numbers);

} // namespace pfb::godot
