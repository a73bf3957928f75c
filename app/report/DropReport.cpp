#include "app/report/DropReport.h"

#include "app/report/Json.h"
#include "app/report/Terminal.h"
#include "core/model/Text.h"

#include <map>
#include <utility>

namespace pfb {
namespace {

constexpr std::size_t dropRowsListed = 12;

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
              {"fails", body.fails}};
    if (body.left)
        json["left"] = {{"position", toJson(body.left->position)}, {"time", toJson(body.left->time)}};
    if (body.beganInside)
        json["inside"] = {{"object", pathJson(scene, body.beganInside->other)},
                          {"depth", toJson(body.beganInside->depth)}};
    if (body.fellThrough)
        json["through"] = {{"object", pathJson(scene, body.fellThrough->floor)},
                           {"position", toJson(body.fellThrough->position)},
                           {"time", toJson(body.fellThrough->time)}};
    return json;
}

std::string bodiesText(const Recording& recording, bool showAll)
{
    const Prefab& scene = *recording.setup.scene;
    std::vector<const BodyResult*> shown;
    for (const BodyResult& body : recording.bodies)
        if (showAll || recording.bodies.size() <= dropRowsListed ||
            (body.fails && !body.isProbe && shown.size() < dropRowsListed))
            shown.push_back(&body);
    if (shown.empty())
        return {};
    TextTable table;
    for (const BodyResult* body : shown) {
        std::string detail = verdictDetail(scene, *body);
        if (const std::string outcome = outcomeText(*body) + ' '; detail.starts_with(outcome))
            detail.erase(0, outcome.size());
        table.addRow({scene.objects[body->object].path, outcomeText(*body), formatted("{:5.2f} s", body->time),
                      detail.empty() ? "at " + pointText(body->position) : detail});
    }
    return "Bodies\n" + table.text("  ") + moreText(shown.size(), recording.bodies.size());
}

std::string sensorsText(const Recording& recording, bool showAll)
{
    const Table<Object>& objects = recording.setup.scene->objects;
    const std::size_t shown = showAll ? recording.events.size() : std::min(recording.events.size(), dropRowsListed);
    TextTable table;
    for (const SensorEvent& event : std::span(recording.events).first(shown))
        table.addRow({formatted("{:5.2f} s", event.time), objects[event.object].path,
                      event.crossing == Crossing::Enter ? "enters" : "leaves", objects[event.field].path});
    return shown > 0 ? "Sensors\n" + table.text("  ") + moreText(shown, recording.events.size()) : "";
}

} // namespace

std::string hashText(const Recording& recording)
{
    return formatted("{:016x}", recording.hash);
}

std::string outcomeText(const BodyResult& body)
{
    if (body.fellThrough)
        return "fell through";
    if (body.verdict == Verdict::FellOut && !body.fails)
        return body.hasTouched ? "rolled off" : "missed";
    if (body.verdict == Verdict::FellOut)
        return "fell out";
    return body.isToppled ? "toppled" : std::string(verdictName(body.verdict));
}

std::string dropVerdict(const Recording& recording, const Tally& tally, FailOn failOn)
{
    std::map<std::string, std::size_t> counts;
    for (const BodyResult& body : recording.bodies)
        ++counts[outcomeText(body)];
    std::vector<std::pair<std::string, std::size_t>> outcomes(counts.begin(), counts.end());
    std::ranges::stable_sort(outcomes, std::greater(), &std::pair<std::string, std::size_t>::second);
    std::vector<std::string> parts;
    parts.reserve(outcomes.size());
    for (const auto& [outcome, count] : outcomes)
        parts.push_back(countText(count, outcome, outcome));
    return formatted("{}: {} after {:.2f} s", verdictText(tally, failOn),
                     parts.empty() ? "nothing fell" : joined(parts), recording.duration);
}

std::string dropText(const Recording& recording, const FileReport& report, bool showAll)
{
    std::string text;
    for (const std::string& note : recording.notes)
        text += printable(note) + '\n';
    return text + sensorsText(recording, showAll) + bodiesText(recording, showAll) +
           (report.findings.empty() ? "" : "Findings\n") + findingsText(report.findings, showAll);
}

std::string dropJson(const Recording& recording, const FileReport& report, FailOn failOn)
{
    const Prefab& scene = *recording.setup.scene;
    Json bodies = Json::array();
    for (const BodyResult& body : recording.bodies)
        bodies.push_back(bodyJson(scene, body));
    Json events = Json::array();
    for (const SensorEvent& event : recording.events)
        events.push_back({{"time", toJson(event.time)},
                          {"event", crossingName(event.crossing)},
                          {"object", pathJson(scene, event.object)},
                          {"field", pathJson(scene, event.field)}});
    Json document = verdictJson(report, failOn);
    document.update({{"mode", modeName(recording.setup.settings.mode)},
                     {"ground", recording.setup.groundHeight ? toJson(*recording.setup.groundHeight) : Json()},
                     {"notes", recording.notes},
                     {"duration", toJson(recording.duration)},
                     {"bodies", std::move(bodies)},
                     {"events", std::move(events)},
                     {"hash", hashText(recording)}});
    return jsonText(document);
}

} // namespace pfb
