#include "core/formats/plain/GodotSuffix.h"

#include "core/model/Text.h"

#include <span>
#include <unordered_map>

namespace pfb::plain {

namespace {

/// In the order in which Godot tries them.
constexpr std::array words{Word{"noimp", Sign::Always, Shown::Dropped},
                           Word{"colonly", Sign::Always, Shown::Undrawn, Fitting::Triangles},
                           Word{"convcolonly", Sign::Always, Shown::Undrawn, Fitting::Hull},
                           Word{"rigid", Sign::AfterHyphen, Shown::Drawn, Fitting::Hull},
                           Word{"col", Sign::AfterHyphen, Shown::Drawn, Fitting::Triangles},
                           Word{"convcol", Sign::Always, Shown::Drawn, Fitting::Hull},
                           Word{"navmesh", Sign::AfterHyphen, Shown::Undrawn},
                           Word{"occ", Sign::AfterHyphen, Shown::Drawn},
                           Word{"occonly", Sign::Always, Shown::Undrawn},
                           Word{"vehicle", Sign::Never, Shown::Drawn},
                           Word{"wheel", Sign::Never, Shown::Drawn}};
/// Those that count in the name of mesh data too.
constexpr std::span<const Word> dataWords = std::span(words).subspan(4, 2);

std::string_view withoutEnding(std::string_view name)
{
    while (!name.empty() &&
           (static_cast<unsigned char>(name.back()) <= ' ' || std::string_view("0123456789_.").contains(name.back())))
        name.remove_suffix(1);
    return name;
}

std::optional<Suffix> suffixAmong(const std::string& name, std::span<const Word> known)
{
    const std::string stem = lowerCase(withoutEnding(name));
    const bool hasDollar = stem.contains('$');
    for (const Word& word : known) {
        const std::size_t length = word.text.size() + 1;
        std::size_t at = hasDollar ? stem.find('$' + std::string(word.text)) : std::string::npos;
        if (at == std::string::npos && stem.size() >= length && stem.ends_with(word.text)) {
            const char separator = stem[stem.size() - length];
            at = separator == '-' || separator == '_' ? stem.size() - length : at;
        }
        if (at != std::string::npos) {
            const char next = stem[at + length];
            return Suffix{&word, stem[at], std::string(name).erase(at, length), next >= 'a' && next <= 'z'};
        }
    }
    return std::nullopt;
}

/// Godot takes children before their parent. Once a mesh has made a shape, each later node that uses it gets that same
/// shape, whatever its own suffix is.
void shareShapes(const RawScene& scene, std::vector<std::optional<Suffix>>& suffixes)
{
    std::vector<ObjectId> order;
    std::vector<ObjectId> open;
    for (ObjectId id = 0; id <= scene.nodes.size(); ++id) {
        while (!open.empty() && (id == scene.nodes.size() || open.back() != scene.nodes[id].parent)) {
            order.push_back(open.back());
            open.pop_back();
        }
        open.push_back(id);
    }

    std::unordered_map<std::uint32_t, Fitting> made;
    for (const ObjectId id : order) {
        const RawNode& node = scene.nodes[id];
        std::optional<Suffix>& suffix = suffixes[id];
        if (!node.mesh || (suffix && !suffix->fitting))
            continue;
        if (const auto shape = made.find(node.meshData); shape != made.end()) {
            if (!suffix)
                suffix = {&dataWords[shape->second == Fitting::Hull ? 1 : 0], '-', node.name};
            suffix->fitting = shape->second;
        } else if (suffix && suffix->word->text != "rigid") {
            made[node.meshData] = *suffix->fitting;
        }
    }
}

} // namespace

std::optional<Suffix> suffixOf(const std::string& name)
{
    return suffixAmong(name, words);
}

std::optional<Suffix> suffixOf(const RawNode& node)
{
    if (std::optional<Suffix> own = suffixOf(node.name); own || !node.mesh)
        return own;
    std::optional<Suffix> ofData = suffixAmong(node.meshName, dataWords);
    if (ofData)
        ofData->rest = node.name;
    return ofData;
}

std::vector<std::optional<Suffix>> suffixesOf(const RawScene& scene)
{
    std::vector<std::optional<Suffix>> suffixes;
    suffixes.reserve(scene.nodes.size());
    for (const RawNode& node : scene.nodes)
        suffixes.push_back(suffixOf(node));
    shareShapes(scene, suffixes);
    return suffixes;
}

} // namespace pfb::plain
