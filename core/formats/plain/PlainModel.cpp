#include "core/formats/plain/PlainModel.h"

#include "core/formats/ImageFile.h"
#include "core/formats/ModelFile.h"
#include "core/formats/plain/Catalogue.h"
#include "core/formats/plain/Convention.h"
#include "core/formats/plain/DeclaredPhysics.h"
#include "core/formats/plain/Transforms.h"
#include "core/formats/rayve/Names.h"
#include "core/model/Text.h"

#include <algorithm>

namespace pfb::plain {
namespace {

void hintAtPrefabExtension(PrefabBuilder& prefab, const LoadContext& context)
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

std::vector<ImportOption> PlainModel::options() const
{
    ImportOption up = upOption;
    up.onlyFor = ".obj"; // The others say which way is up.
    return {conventionOption, up};
}

bool PlainModel::mayReferTo(std::string_view ending, const std::filesystem::path& file) const
{
    // A glTF buffer may have any name.
    return ending == ".gltf" || isImageFile(file) || endsWithAnyCase(file.string(), ending == ".obj" ? ".mtl" : ".bin");
}

std::vector<Rule> PlainModel::rules() const
{
    return {rules::all.begin(), rules::all.end()};
}

Result<Imported> PlainModel::read(const LoadContext& context)
{
    Result<RawScene> scene = readModel(context.source, context.file, context.reading);
    if (!scene)
        return std::unexpected(scene.error());
    const auto up =
        endsWithAnyCase(context.file.string(), ".obj") ? context.config.import.choice(upOption) : std::nullopt;
    if (up)
        scene->header.toYUp = glm::mat3_cast(turnBetween(glm::dmat3(1)[*up], {0, 1, 0}));

    return importScene(*scene, context, [&](PrefabBuilder& prefab) {
        addDeclaredPhysics(*scene, prefab);
        applyConvention(context.config.import.text(conventionOption), *scene, prefab);
        checkTransforms(*scene, prefab);
        if (up)
            prefab.choices.push_back({"Up axis", formatted("+{} (as set)", "XYZ"[*up])});
        if (prefab.shapes.empty())
            hintAtPrefabExtension(prefab, context);
    });
}

} // namespace pfb::plain
