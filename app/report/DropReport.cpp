#include "app/report/DropReport.h"

#include "app/report/Json.h"
#include "app/report/Terminal.h"
#include "core/model/Text.h"

#include <map>
#include <utility>

namespace pfb {
namespace {

std::string hashText(const Recording& recording)
{
    return formatted("{:016x}", recording.hash);
}

std::string_view modeName(DropMode mode)
{
    constexpr std::array names{"authored", "loose", "rain", "markers", "point"};
    return names.at(std::to_underlying(mode));
}

Json bodyJson(const Prefab& scene, const BodyResult& body)
{
    Json json{{"object", pathJson(scene, body.object)},
              {"verdict", verdictName(body.verdict)},
              {"position", toJson(body.position)},
              {"time", toJson(body.time)},
              {"toppled", body.isToppled},
              {"probe", body.isProbe},
              {"fails", body.fails()}};
    if (body.left)
        json["left"] = {{"position", toJson(body.left->position)}, {"time", toJson(body.left->time)}};
    if (body.beganInside)
        json["inside"] = {{"object", pathJson(scene, body.beganInside->other)},
                          {"depth", toJson(body.beganInside->depth)}};
    return json;
}

} // namespace

std::string verdictText(const BodyResult& body)
{
    if (body.verdict == Verdict::FellOut)
        return body.mayMiss ? "missed" : "fell out";
    if (body.isToppled)
        return "toppled";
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
    return formatted("{}: {} after {:.2f} s", recording.passed() ? "Passed" : "Failed", joined(parts),
                     recording.duration);
}

std::string dropText(const Recording& recording)
{
    const std::vector<Object>& objects = recording.stage.scene->objects;
    std::string text;
    for (const std::string& note : recording.notes)
        text += printable(note) + '\n';

    TextTable bodies;
    for (const BodyResult& body : recording.bodies)
        bodies.addRow({objects[body.object].path, verdictText(body), formatted("{:5.2f} s", body.time),
                       body.left || body.beganInside ? verdictDetail(*recording.stage.scene, body)
                                                     : "at " + pointText(body.position)});
    text += "Bodies\n" + bodies.text("  ");

    TextTable events;
    for (const SensorEvent& event : recording.events)
        events.addRow({formatted("{:5.2f} s", event.time), objects[event.object].path,
                       event.crossing == Crossing::Enter ? "enters" : "leaves", objects[event.field].path});
    if (!recording.events.empty())
        text += "Sensors\n" + events.text("  ");
    return text + formatted("{} (hash {})\n", dropSummary(recording), hashText(recording));
}

std::string dropJson(const Recording& recording)
{
    const Prefab& scene = *recording.stage.scene;
    Json bodies = Json::array();
    for (const BodyResult& body : recording.bodies)
        bodies.push_back(bodyJson(scene, body));
    Json events = Json::array();
    for (const SensorEvent& event : recording.events)
        events.push_back({{"time", toJson(event.time)},
                          {"event", crossingName(event.crossing)},
                          {"object", pathJson(scene, event.object)},
                          {"field", pathJson(scene, event.field)}});
    return jsonText({{"file", scene.file.string()},
                     {"mode", modeName(recording.stage.settings.mode)},
                     {"ground", recording.stage.groundHeight ? toJson(*recording.stage.groundHeight) : Json()},
                     {"notes", recording.notes},
                     {"passed", recording.passed()},
                     {"duration", toJson(recording.duration)},
                     {"bodies", std::move(bodies)},
                     {"events", std::move(events)},
                     {"hash", hashText(recording)}});
}

} // namespace pfb
