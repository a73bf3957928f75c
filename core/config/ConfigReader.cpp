#include "core/config/ConfigReader.h"

#include "core/config/Table.h"
#include "core/model/Text.h"

#include <QRegularExpression>

#include <glm/gtc/color_space.hpp>

#include <functional>
#include <ranges>

namespace pfb {
namespace {

using config::Value;
using Words = std::vector<std::string_view>;

constexpr std::size_t formatVersion = 1;

/// Reads a table by calling the handler of each key. The handlers are also the list of keys that are allowed.
void readTable(const Value& table, const std::map<std::string_view, std::function<void(const Value&)>>& handlers)
{
    Words keys;
    for (const auto& handler : handlers)
        keys.push_back(handler.first);
    for (const Value& entry : table.entries(keys))
        handlers.at(entry.key())(entry);
}

Words defaultTypeNames()
{
    Words names;
    for (const NamedBehaviour& type : defaultTypes)
        names.push_back(type.name);
    return names;
}

glm::dvec3 readTriple(const Value& value, const std::string& expectation)
{
    const std::vector<Value> items = value.items();
    if (items.size() != 3)
        value.reject(expectation);
    return {items[0].number(), items[1].number(), items[2].number()};
}

glm::vec3 readColour(const Value& value)
{
    const std::string expectation = R"(a colour such as "#ff8800" or [1, 0.5, 0])";
    glm::dvec3 shown;
    if (value.isText()) {
        const QString text = QString::fromStdString(value.text());
        if (!text.contains(QRegularExpression("^#[0-9a-fA-F]{6}$")))
            value.reject(expectation);
        for (int channel = 0; channel < 3; ++channel)
            shown[channel] = text.mid(1 + 2 * channel, 2).toInt(nullptr, 16) / 255.0;
    } else {
        shown = readTriple(value, expectation);
    }
    if (smallest(shown) < 0 || largest(shown) > 1)
        value.reject(expectation);
    return glm::convertSRGBToLinear(shown);
}

double readAngle(const Value& value)
{
    if (value.positive() >= 180)
        value.reject("an angle of less than 180 degrees");
    return value.number();
}

LightSettings readLight(const Value& table)
{
    LightSettings light;
    readTable(table, {
                         {"intensity", [&](const Value& v) { light.intensity = v.atLeastZero(); }},
                         {"range", [&](const Value& v) { light.range = v.positive(); }},
                         {"cone_angle", [&](const Value& v) { light.coneAngle = readAngle(v); }},
                     });
    return light;
}

CameraSettings readCamera(const Value& table)
{
    CameraSettings camera;
    readTable(table, {
                         {"fov", [&](const Value& v) { camera.fieldOfView = readAngle(v); }},
                         {"near", [&](const Value& v) { camera.nearest = v.positive(); }},
                         {"far", [&](const Value& v) { camera.furthest = v.positive(); }},
                     });
    return camera;
}

Traits readTraits(const Value& table)
{
    Traits traits;
    const auto colour = [&](const Value& v) { traits.colour = readColour(v); };
    const auto rotation = [&](const Value& v) {
        traits.rotation = glm::dquat(glm::radians(readTriple(v, "three angles in degrees, such as [0, 90, 0]")));
    };
    const auto behaviour = [&](const Value& v) {
        traits.behaviour = defaultTypes.at(v.choice(defaultTypeNames())).behaviour;
    };
    readTable(table, {
                         {"behaves_as", behaviour},
                         {"mass", [&](const Value& v) { traits.mass = v.positive(); }},
                         {"density", [&](const Value& v) { traits.density = v.positive(); }},
                         {"friction", [&](const Value& v) { traits.friction = v.atLeastZero(); }},
                         {"colour", colour},
                         {"color", colour},
                         {"rotation", rotation},
                         {"light", [&](const Value& v) { traits.light = readLight(v); }},
                         {"camera", [&](const Value& v) { traits.camera = readCamera(v); }},
                     });
    if (traits.mass && traits.density)
        table.reject("given a mass or a density, not both");
    return traits;
}

ImportSettings::mapped_type readOption(const Value& value, const ImportOption& option, const Config& config)
{
    constexpr std::array metres{1.0, 0.01, 0.001, 0.0254, 0.3048};
    Words words;
    for (const ImportOption::Choice& choice : option.choices)
        words.push_back(choice.word);
    switch (option.type) {
    case ImportOption::Type::Choice: return std::string(words.at(value.choice(words)));
    case ImportOption::Type::Folder: return (config.file.parent_path() / value.text()).string();
    case ImportOption::Type::Flag: return value.flag();
    case ImportOption::Type::Length:
        return value.isText() ? metres.at(value.choice({"m", "cm", "mm", "in", "ft"})) : value.positive();
    case ImportOption::Type::Positive: break;
    }
    return value.positive();
}

void readImport(const Value& table, const std::vector<ImportOption>& options, Config& config)
{
    std::map<std::string_view, std::function<void(const Value&)>> handlers;
    for (const ImportOption& option : options)
        handlers[option.key] = [&](const Value& v) { config.import[v.key()] = readOption(v, option, config); };
    readTable(table, handlers);
}

void readNames(const Value& table, Config& config)
{
    std::set<std::string> taken;
    for (const Value& entry : table.entries(defaultTypeNames())) {
        std::vector<std::string>& names = config.typeNames[entry.key()];
        for (const Value& name : entry.items()) {
            if (!taken.insert(name.text()).second)
                name.reject(formatted("a name that no other type has, which \"{}\" is not", name.text()));
            names.push_back(name.text());
        }
    }
}

void readSeverities(const Value& table, const Words& ruleIds, Config& config)
{
    for (const Value& entry : table.entries(ruleIds)) {
        const std::size_t level = entry.choice({"error", "warning", "note", "off"});
        config.severities[entry.key()] =
            level < allSeverities.size() ? std::optional(allSeverities.at(level)) : std::nullopt;
    }
}

Exception readException(const Value& table, const Words& ruleIds)
{
    Exception exception;
    readTable(table, {
                         {"rule", [&](const Value& v) { exception.rule = ruleIds.at(v.choice(ruleIds)); }},
                         {"object", [&](const Value& v) { exception.object = v.text(); }},
                         {"file", [&](const Value& v) { exception.file = v.text(); }},
                         {"detail", [&](const Value& v) { exception.detail = v.text(); }},
                         {"reason", [&](const Value& v) { exception.reason = v.text(); }},
                     });
    if (exception.rule.empty() && exception.object.empty() && exception.file.empty())
        table.reject("given a rule, an object or a file");
    return exception;
}

void readBudgets(const Value& table, Config& config)
{
    std::map<std::string_view, std::function<void(const Value&)>> handlers;
    for (const auto& key : budgetKeys)
        handlers[key.first] = [&config, &key](const Value& v) { config.budgets[key.second] = v.count(); };
    readTable(table, handlers);
}

void readAudit(const Value& table, AuditSettings& audit)
{
    const auto into = [&](double& setting) {
        return [&](const Value& v) {
            setting = v.number();
            if (const Result<void> valid = validate(audit); !valid)
                v.reject("in range: " + valid.error().cause);
        };
    };
    readTable(table, {{"tolerance", into(audit.tolerance)},
                      {"slope", into(audit.slope)},
                      {"cell", into(audit.cell)},
                      {"least_area", into(audit.leastArea)}});
}

std::vector<std::string> readTexts(const Value& value)
{
    return {std::from_range, value.items() | std::views::transform(&Value::text)};
}

void readPlayer(const Value& table, PlayerSettings& settings)
{
    std::map<std::string_view, std::function<void(const Value&)>> handlers{
        {"start", [&](const Value& v) { settings.starts = readTexts(v); }},
        {"layers", [&](const Value& v) { settings.layers = readTexts(v); }}};
    for (const PlayerMeasure& measure : playerMeasures)
        handlers[measure.key] = [&](const Value& v) {
            settings.player.*measure.value = v.number();
            settings.isSet.set(&measure - playerMeasures.data());
        };
    readTable(table, handlers);
    if (const Result<void> valid = validate(settings.player); !valid)
        table.reject("in range: " + valid.error().cause);
}

Route readRoute(const Value& table)
{
    Route route;
    readTable(table, {
                         {"file", [&](const Value& v) { route.file = v.text(); }},
                         {"from", [&](const Value& v) { route.from = readTexts(v); }},
                         {"to", [&](const Value& v) { route.to = readTexts(v); }},
                         {"avoiding", [&](const Value& v) { route.avoiding = readTexts(v); }},
                         {"possible", [&](const Value& v) { route.isPossible = v.flag(); }},
                     });
    if (route.to.empty())
        table.reject("given a \"to\"");
    return route;
}

void readRoot(const Value& root, const ConfigSchema& schema, Config& config)
{
    // A later version's keys are not mistakes, so the version comes first.
    for (const Value& entry : root.entries())
        if (entry.key() == "version" && entry.count() != formatVersion)
            entry.reject(formatted("{}; a later one needs a newer Prefab Inspector", formatVersion));

    const auto types = [&](const Value& table) {
        for (const Value& type : table.entries())
            config.types[type.key()] = readTraits(type);
    };
    const auto exceptions = [&](const Value& list) {
        for (const Value& item : list.items())
            config.exceptions.push_back(readException(item, schema.ruleIds));
    };
    const auto routes = [&](const Value& list) {
        for (const Value& item : list.items())
            config.walk.routes.push_back(readRoute(item));
    };
    readTable(root, {
                        {"version", [](const Value&) {}},
                        {"import", [&](const Value& v) { readImport(v, schema.importOptions, config); }},
                        {"names", [&](const Value& v) { readNames(v, config); }},
                        {"types", types},
                        {"rules", [&](const Value& v) { readSeverities(v, schema.ruleIds, config); }},
                        {"exceptions", exceptions},
                        {"audit", [&](const Value& v) { readAudit(v, config.audit); }},
                        {"player", [&](const Value& v) { readPlayer(v, config.walk); }},
                        {"routes", routes},
                        {"budgets", [&](const Value& v) { readBudgets(v, config); }},
                    });
}

} // namespace

std::optional<std::filesystem::path> findConfig(FileSource& source, const std::filesystem::path& prefabFile)
{
    for (const std::filesystem::path& folder : foldersAbove(prefabFile))
        if (source.exists(folder / configFileName))
            return folder / configFileName;
    return std::nullopt;
}

Result<Config> parseConfig(std::string_view text, const std::filesystem::path& file, const ConfigSchema& schema)
{
    return config::parseToml(text, file).and_then([&](const toml::table& table) -> Result<Config> {
        try {
            Config config{.file = file};
            readRoot(Value("", table), schema, config);
            return config;
        } catch (const config::Mistake& mistake) {
            return failure(file, mistake.cause, formatted("line {}", mistake.line));
        }
    });
}

} // namespace pfb
