#include "core/formats/godot/files/Value.h"

#include "core/assets/Refusal.h"
#include "core/model/Fingerprint.h"
#include "core/model/Shape.h"

#include <algorithm>
#include <bit>

namespace pfb::godot {

namespace {

/// The engine keeps single precision, and a re-save may write other digits beyond it.
float singleOf(double number)
{
    constexpr double largestSingle = std::numeric_limits<float>::max();
    return static_cast<float>(std::isfinite(number) ? std::clamp(number, -largestSingle, largestSingle) : number) +
           0.0F;
}

std::uint64_t digestOf(double number)
{
    return std::abs(number) < 1e15 && number == std::round(number) ? std::bit_cast<std::uint64_t>(number + 0.0)
                                                                   : std::bit_cast<std::uint32_t>(singleOf(number));
}

} // namespace

Value::Value(const glm::dmat4& transform)
{
    Numbers numbers(12);
    for (int index = 0; index < 12; ++index)
        numbers[index] = index < 9 ? transform[index % 3][index / 3] : transform[3][index - 9];
    *this = Value(std::move(numbers));
}

bool Value::flag(bool fallback) const
{
    return number(fallback ? 1 : 0) != 0;
}

double Value::number(double fallback) const
{
    return m_data.visit([&]<typename Held>(const Held& value) {
        if constexpr (std::is_arithmetic_v<Held>)
            return static_cast<double>(value);
        else
            return fallback;
    });
}

std::int64_t Value::integer(std::int64_t fallback) const
{
    if (const auto* exact = std::get_if<std::int64_t>(&m_data))
        return *exact;
    const double value = number(static_cast<double>(fallback));
    return std::abs(value) < 1e18 ? static_cast<std::int64_t>(value) : fallback;
}

std::string_view Value::text() const
{
    const auto* own = std::get_if<std::string>(&m_data);
    return own ? *own : std::string_view();
}

glm::dvec3 Value::vector(const glm::dvec3& fallback) const
{
    const std::span<const double> all = numbers();
    return all.size() < 2 ? fallback : glm::dvec3(all[0], all[1], all.size() > 2 ? all[2] : 0);
}

glm::dmat4 Value::transform() const
{
    return numbers().size() == 12 ? transformFrom(numbers().first<12>()) : glm::dmat4(1);
}

// NOLINTBEGIN(misc-no-recursion): the parsers limit the depth

const Fields& Value::fields() const
{
    static const Fields none;
    if (resource())
        return resource()->fields.fields();
    const auto* own = held<Fields>();
    return own ? *own : none;
}

const Value& Value::operator[](std::string_view name) const
{
    static const Value none;
    const auto found = fields().find(name);
    return found == fields().end() ? none : found->second;
}

PropertyValue Value::property(int depth) const
{
    constexpr std::size_t mostItems = 64;
    constexpr int deepestShown = 3;
    const std::size_t count = numbers().size() + list().size() + bytes().size() + fields().size();
    if (count > mostItems || (count > 0 && (depth >= deepestShown || held<Bytes>())))
        return formatted("{} #{:012x}", resource() ? resource()->type : countText(count, "value"),
                         measure().first >> 16);
    if (link())
        return link()->path;
    if (resource() || held<Fields>()) {
        PropertyValue::Record record;
        if (resource())
            record.push_back({"class", resource()->type});
        for (const auto& [name, value] : fields())
            record.push_back({name, value.property(depth + 1)});
        return record;
    }
    PropertyValue::List items;
    items.reserve(count);
    for (const double number : numbers())
        items.emplace_back(singleOf(number));
    for (const Value& item : list())
        items.push_back(item.property(depth + 1));
    return m_data.visit(Overloaded{[](double number) { return PropertyValue(singleOf(number)); },
                                   [&]<typename Held>(const std::shared_ptr<Held>&) { return PropertyValue(items); },
                                   [](const auto& plain) { return PropertyValue(plain); }});
}

std::pair<std::uint64_t, int> Value::measure() const
{
    if (resource())
        return resource()->measure;
    Fingerprint digest;
    int depth = 0;
    const auto add = [&](const Value& inner) {
        const auto [innerDigest, innerDepth] = inner.measure();
        digest.add(innerDigest);
        depth = std::max(depth, innerDepth + 1);
    };
    digest.add(digestOf(number(0))).add(text()).add(bytes()).add(link() ? link()->path : "");
    for (const double number : numbers())
        digest.add(digestOf(number));
    for (const Value& item : list())
        add(item);
    for (const auto& [name, value] : fields()) {
        digest.add(name);
        add(value);
    }
    return {digest.value(), depth};
}

// NOLINTEND(misc-no-recursion)

SharedResource finished(Resource resource)
{
    constexpr int deepestChain = 500;
    const auto [digest, depth] = resource.fields.measure();
    if (depth > deepestChain)
        throw Refusal(formatted("its resources hold each other deeper than the limit of {}", deepestChain),
                      resource.source.line > 0 ? formatted("line {}", resource.source.line) : "");
    resource.measure = {Fingerprint().add(digest).add(resource.type).value(), depth + 1};
    return std::make_shared<const Resource>(std::move(resource));
}

glm::dmat4 transformFrom(std::span<const double, 12> numbers)
{
    glm::dmat4 transform(1);
    for (int index = 0; index < 12; ++index)
        (index < 9 ? transform[index % 3][index / 3] : transform[3][index - 9]) = numbers[index];
    return transform;
}

} // namespace pfb::godot
