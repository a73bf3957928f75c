#include "core/assets/fbx/Attributes.h"

#include "core/assets/NodeValues.h"

#include <array>

namespace pfb::fbx {

namespace {

void addLight(RawNode& node, const Element& light)
{
    constexpr std::array kinds{"point", "directional", "spot", "area", "volume"};
    const double type = light.number("LightType", 0);
    const std::string_view kind =
        type >= 0 && type < kinds.size() ? kinds.at(static_cast<std::size_t>(type)) : "unknown";
    node.kind = NodeKind::Light;
    node.forward = {0, -1, 0};
    node.properties = lightValues(kind, light.setting("Color").transform(&Setting::vector).value_or(glm::dvec3(1)),
                                  light.number("Intensity", 100) / 100);
    if (kind == "spot")
        node.properties.append_range(
            std::array{angleValue("Inner cone", light.number("InnerAngle", light.number("HotSpot", 0))),
                       angleValue("Outer cone", light.number("OuterAngle", light.number("Cone angle", 45)))});
}

void addCamera(RawNode& node, const Element& camera)
{
    constexpr double millimetresPerInch = 25.4;
    const double angle =
        2 * std::atan2(camera.number("FilmWidth", 1) * millimetresPerInch / 2, camera.number("FocalLength", 1));
    const auto single = [](double number) { return static_cast<float>(number); };
    node.kind = NodeKind::Camera;
    node.forward = {1, 0, 0};
    // The distances follow the export's units.
    node.properties = {angleValue("Horizontal angle", glm::degrees(angle)),
                       {"Aspect", single(camera.number("AspectWidth", 1) / camera.number("AspectHeight", 1))},
                       {"Near plane", single(camera.number("NearPlane", 0.1)), Property::Use::Export},
                       {"Far plane", single(camera.number("FarPlane", 100)), Property::Use::Export}};
}

void addLodGroup(RawNode& node, const Element& group)
{
    node.isLodGroup = true;
    forEachSetting(*group.record, [&](const Setting& setting) {
        if (setting.name.bytes.starts_with("Thresholds|"))
            node.properties.push_back({setting.name.text(), static_cast<float>(setting.number())});
    });
}

PropertyValue valueOf(const Value& value, std::string_view type)
{
    const std::optional<double> number = value.number();
    if (!number)
        return value.isText() ? value.text() : PropertyValue();
    if (lowerCase(type) == "bool")
        return *number != 0;
    if (*number == std::floor(*number) && std::abs(*number) < 1e18)
        return static_cast<std::int64_t>(*number);
    return static_cast<float>(*number); // Text and binary agree no further.
}

} // namespace

void addAttribute(RawNode& node, const Element& attribute)
{
    if (attribute.subtype == "Light")
        addLight(node, attribute);
    else if (attribute.subtype == "Camera")
        addCamera(node, attribute);
    else if (attribute.subtype == "LodGroup")
        addLodGroup(node, attribute);
}

void addUserSetting(Properties& properties, const Setting& setting, std::string_view prefix)
{
    // Maya and 3ds Max flag some of their own as the user's.
    const std::string_view name = setting.name.bytes;
    if (!setting.flags.contains('U') || name.starts_with("mr ") ||
        hasWord("currentUVSet lockInfluenceWeights liw filmboxTypeID MaxHandle", name))
        return;
    PropertyValue::List items;
    Values values = setting.values;
    while (const Value value = values.next())
        items.push_back(valueOf(value, setting.type));
    // The names of an enumeration's choices follow the one that is chosen.
    const bool isSingle = items.size() == 1 || (!items.empty() && lowerCase(setting.type) == "enum");
    properties.push_back({formatted("{}{}", prefix, name == "UDP3DSMAX" ? "UserProperties" : setting.name.text()),
                          isSingle ? items.front() : PropertyValue(std::move(items))});
}

} // namespace pfb::fbx
