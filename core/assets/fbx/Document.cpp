#include "core/assets/fbx/Document.h"

#include <unordered_map>

namespace pfb::fbx {

namespace {

using namespace std::string_view_literals;

/// Text has "Model::name", and binary "name\0\1Model".
Value withoutClass(Value name)
{
    if (name.type != Value::quoted)
        name.bytes = name.bytes.substr(0, name.bytes.find("\0\1"sv));
    else if (const std::size_t at = name.bytes.find("::"); at != std::string_view::npos)
        name.bytes.remove_prefix(at + 2);
    return name;
}

bool namesScene(const Value& id)
{
    return id.isText() ? id.bytes == "Model::Scene" || id.bytes == "Scene\0\1Model"sv : id.number() == 0;
}

std::optional<Setting> findSetting(const Record& owner, std::string_view wanted)
{
    std::optional<Setting> found;
    forEachSetting(owner, [&](const Setting& setting) {
        if (setting.name.bytes == wanted)
            found = setting;
    });
    return found;
}

} // namespace

double Setting::number(double fallback) const
{
    return Values(values).next().number().value_or(fallback);
}

glm::dvec3 Setting::vector() const
{
    Values rest = values;
    glm::dvec3 vector;
    for (int axis = 0; axis < 3; ++axis)
        vector[axis] = rest.next().number().value_or(std::numeric_limits<double>::quiet_NaN());
    return vector;
}

void forEachSetting(const Record& owner, std::function_ref<void(const Setting&)> visit)
{
    const Record& current = owner["Properties70"];
    for (const Record& line : (current ? current : owner["Properties60"]).children) {
        Setting setting{.values = line.values};
        setting.name = setting.values.next();
        setting.type = setting.values.next().bytes;
        if (current)
            setting.values.next(); // The type's label.
        setting.flags = setting.values.next().bytes;
        visit(setting);
    }
}

std::optional<Setting> Element::setting(std::string_view wanted) const
{
    return findSetting(*record, wanted).or_else([&] { return findSetting(*defaults, wanted); });
}

double Element::number(std::string_view wanted, double fallback) const
{
    const std::optional<Setting> found = setting(wanted);
    return found ? found->number(fallback) : fallback;
}

std::vector<const Element*> Element::sources(std::string_view ofType) const
{
    std::vector<const Element*> found;
    for (const Link& link : links)
        if (link.setting.empty() && link.source->type() == ofType)
            found.push_back(link.source);
    return found;
}

Document::Document(std::string_view contents) : File(contents), m_elements{{&root(), &root()}}
{
    for (const char* section : {"Objects", "Connections"})
        if (!root()[section])
            throw damage(formatted("it has no {}", section));

    const std::vector<Record>& objects = root()["Objects"].children;
    std::unordered_map<std::string_view, Element*> byId(objects.size());
    std::unordered_map<std::string_view, const Record*> defaults;
    for (const Record& object : objects) {
        Values values = object.values;
        const Value id = values.next();
        const Value name = isFbx6() ? id : values.next();
        const auto [entry, isNew] = defaults.try_emplace(object.name);
        if (isNew)
            entry->second = &defaultsOf(object.name);
        byId[id.bytes] = &m_elements.emplace_back(&object, entry->second, withoutClass(name), values.next().bytes);
    }

    // "OO", source, target; or "OP", source, target, setting.
    for (const Record& connection : root()["Connections"].children) {
        Values values = connection.values;
        const std::string_view kind = values.next().bytes;
        const auto source = byId.find(values.next().bytes);
        const Value id = values.next();
        const auto target = byId.find(id.bytes);
        if ((kind != "OO" && kind != "OP") || source == byId.end() || (!namesScene(id) && target == byId.end()))
            continue;
        (namesScene(id) ? m_elements.front() : *target->second)
            .links.push_back({source->second, kind == "OP" ? values.next().bytes : ""});
    }
}

const Record& Document::defaultsOf(std::string_view type) const
{
    const Record& definitions = root()["Definitions"];
    for (const Record& definition : definitions.children)
        if (definition.name == "ObjectType" && definition.value().bytes == type)
            return definition["PropertyTemplate"];
    return definitions["PropertyTemplate"];
}

} // namespace pfb::fbx
