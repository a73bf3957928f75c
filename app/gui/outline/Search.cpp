#include "app/gui/outline/Search.h"

#include "core/config/Pattern.h"
#include "core/model/Text.h"
#include "core/tasks/Parallel.h"

#include <QProcess>

namespace pfb::gui {
namespace {

std::string folded(const std::string& text)
{
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
        return lowerCase(text); // Nearly all names, and it spares two conversions.
    return QString::fromStdString(text).toCaseFolded().toStdString();
}

} // namespace

std::vector<bool> Search::matches(const QString& words)
{
    std::vector<bool> result(m_prefab->objects.size(), true);
    const QStringList terms = QProcess::splitCommand(words.toCaseFolded());
    if (m_folded.empty() && !terms.isEmpty())
        m_folded = parallelMap(m_prefab->objects, [](const Object& object) {
            return Folded{folded(object.node), folded(object.name), folded(object.type)};
        });
    for (const QString& term : terms)
        narrow(result, term);
    return result;
}

void Search::narrow(std::vector<bool>& matches, const QString& word) const
{
    const bool isType = word.startsWith("type:");
    const bool isKind = word.startsWith("kind:");
    const std::string wanted = (isType || isKind ? word.section(':', 1) : word).toStdString();
    const bool isPattern = wanted.find_first_of("*?") != std::string::npos;
    const auto holdsFor = [&](std::string_view text) {
        if (isPattern)
            return matchesPattern(wanted, text);
        return isType || isKind ? text.starts_with(wanted) : text.contains(wanted);
    };
    for (ObjectId id = 0; id < matches.size(); ++id) {
        const Folded& object = m_folded[id];
        if (isKind)
            matches[id] = matches[id] && holdsFor(kindName(m_prefab->objects[id].kind));
        else
            matches[id] =
                matches[id] && (isType ? holdsFor(object.type) : holdsFor(object.node) || holdsFor(object.name));
    }
}

} // namespace pfb::gui
