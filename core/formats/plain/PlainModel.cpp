#include "core/formats/plain/PlainModel.h"

#include "core/formats/ModelFile.h"
#include "core/formats/Textures.h"
#include "core/formats/plain/Catalogue.h"
#include "core/formats/plain/Convention.h"
#include "core/formats/rayve/Names.h"
#include "core/model/Text.h"

#include <algorithm>

namespace pfb::plain {
namespace {

void hintAtPrefabExtension(Prefab& prefab, const LoadContext& context)
{
    const rayve::TypeTable types(context.config);
    const auto isTyped = [&](const Object& object) {
        const auto split = rayve::splitName(object.node);
        return split && (types.isKnown(split->type) || types.isKnown(withoutNumber(split->type)));
    };
    const auto example = std::ranges::find_if(prefab.objects, isTyped);
    if (example == prefab.objects.end())
        return;
    const std::string name = context.file.stem().string() + ".pfb.fbx";
    report(prefab.findings, rules::prefabExtension, std::nullopt,
           formatted("It has {} named name__type, such as {}, but is read as a plain model, without collision.",
                     countText(std::ranges::count_if(prefab.objects, isTyped), "node"), example->node),
           formatted("If it is a Rayve prefab, {} {}.",
                     endsWithAnyCase(context.file.string(), ".fbx") ? "rename it to" : "export it as", name));
}

} // namespace

bool PlainModel::mayReferTo(const std::filesystem::path& file) const
{
    return isImageFile(file) || endsWithAnyCase(file.string(), ".mtl") || endsWithAnyCase(file.string(), ".bin");
}

std::vector<Rule> PlainModel::rules() const
{
    return {rules::all.begin(), rules::all.end()};
}

Result<Prefab> PlainModel::read(const LoadContext& context)
{
    Result<Prefab> prefab = readModelFile(context, std::bind_front(applyConvention, context.config.convention));
    if (prefab && prefab->shapes.empty())
        hintAtPrefabExtension(*prefab, context);
    return prefab;
}

} // namespace pfb::plain
