#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace pfb {

struct Property;

/// A value as its file has it, with every item and digit. Copies share their lists and records.
class PropertyValue {
public:
    using List = std::vector<PropertyValue>;
    using Record = std::vector<Property>;

    /// Lists and records are nested no deeper than this.
    static constexpr int deepest = 64;

    PropertyValue() = default;
    PropertyValue(std::monostate /*null*/) {}
    PropertyValue(bool flag) : m_data(flag) {}
    PropertyValue(std::int64_t integer) : m_data(integer) {}
    PropertyValue(double number) : m_data(number) {}
    /// Keeps only the digits that single precision has.
    PropertyValue(float number);
    PropertyValue(std::string text) : m_data(std::move(text)) {}
    PropertyValue(const char* text) : m_data(std::string(text)) {}
    PropertyValue(List items);
    PropertyValue(Record fields);

    /// Null for a value of another type.
    const List* list() const;
    const Record* record() const;
    std::optional<double> number() const;

    /// Calls `use` with what it holds, of one of the types that it can be made from.
    template <typename Use>
    auto visit(Use use) const
    {
        return std::visit(
            [&](const auto& held) {
                if constexpr (requires { *held; })
                    return use(*held);
                else
                    return use(held);
            },
            m_data);
    }

    /// "[1, 2, 3]", "{a: 1}"
    std::string text() const;
    /// The same for a panel: long lists and deep values are cut, and numbers have six digits.
    std::string briefText(int depth = 2) const;

    /// 1 equals 1.0, and the order of a record's fields does not count.
    bool operator==(const PropertyValue& other) const;

private:
    std::string textWithin(int depth, bool isBrief) const;

    std::variant<std::monostate, bool, std::int64_t, double, std::string, std::shared_ptr<const List>,
                 std::shared_ptr<const Record>>
        m_data;
};

/// A value that only its format knows.
struct Property {
    enum class Use {
        Engine,
        Repeated, ///< Also part of a transform, mesh, shape or setting of the model.
        Export,   ///< About how the file was written; the engine does not get it.
    };

    std::string name;
    PropertyValue value;
    Use use = Use::Engine;
    std::string unit; ///< Shown after the value, such as " m".

    std::string text() const { return value.text().append(unit); }
    std::string briefText() const { return value.briefText().append(unit); }
};

using Properties = std::vector<Property>;

} // namespace pfb
