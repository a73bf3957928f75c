#include "app/report/DropReport.h"

#include "app/report/Json.h"
#include "app/report/Terminal.h"
#include "core/model/Text.h"

#include <fmt/format.h>

#include <map>

namespace pfb {
namespace {

std::string hashText(const Recording& recording)
{
    return fmt::format("{:016x}", recording.hash);
}

std::string_view modeName(DropMode mode)
{
    switch (mode) {
    case DropMode::Authored: return "authored";
    case DropMode::WholeProp: return "prop";
    case DropMode::ProbeRain: return "rain";
    }
    return {};
}

} // namespace

std::string verdictText(const BodyResult& body)
{
    if (body.verdict == Verdict::FellOut)
        return body.isProbe ? "missed" : "fell out";
    return std::string(verdictName(body.verdict));
}

std::string dropSummary(const Recording& recording)
{
    std::map<std::pair<Verdict, std::string>, std::size_t> counts;
    for (const BodyResult& body : recording.bodies)
        ++counts[{body.verdict, verdictText(body)}];
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [verdict, count] : counts)
        parts.push_back(countText(count, verdict.second, verdict.second));
    return fmt::format("{}: {} after {:.2f} s", recording.passed() ? "Passed" : "Failed", fmt::join(parts, ", "),
                       recording.duration);
}

std::string dropText(const Recording& recording)
{
    const std::vector<Object>& objects = recording.stage.scene->objects;
    std::string text;
    for (const std::string& note : recording.stage.notes)
        text += printable(note) + '\n';

    TextTable bodies;
    for (const BodyResult& body : recording.bodies)
        bodies.addRow({objects[body.object].path, verdictText(body), fmt::format("{:5.2f} s", body.time),
                       "at " + pointText(body.position)});
    text += "Bodies\n" + bodies.text("  ");

    TextTable events;
    for (const SensorEvent& event : recording.events)
        events.addRow({fmt::format("{:5.2f} s", event.time), objects[event.object].path,
                       event.crossing == Crossing::Enter ? "enters" : "leaves", objects[event.field].path});
    if (!recording.events.empty())
        text += "Sensors\n" + events.text("  ");
    return text + fmt::format("{} (hash {})\n", dropSummary(recording), hashText(recording));
}

std::string dropJson(const Recording& recording)
{
    const Prefab& scene = *recording.stage.scene;
    Json bodies = Json::array();
    for (const BodyResult& body : recording.bodies)
        bodies.push_back({{"object", pathJson(scene, body.object)},
                          {"verdict", verdictName(body.verdict)},
                          {"position", toJson(body.position)},
                          {"time", toJson(body.time)},
                          {"probe", body.isProbe}});
    Json events = Json::array();
    for (const SensorEvent& event : recording.events)
        events.push_back({{"time", toJson(event.time)},
                          {"event", crossingName(event.crossing)},
                          {"object", pathJson(scene, event.object)},
                          {"field", pathJson(scene, event.field)}});
    return jsonText({{"file", scene.file.string()},
                     {"mode", modeName(recording.stage.mode)},
                     {"ground", recording.stage.groundHeight ? toJson(*recording.stage.groundHeight) : Json()},
                     {"notes", recording.stage.notes},
                     {"passed", recording.passed()},
                     {"duration", toJson(recording.duration)},
                     {"bodies", std::move(bodies)},
                     {"events", std::move(events)},
                     {"hash", hashText(recording)}});
}

} // namespace pfb
