#include "core/assets/NodeValues.h"

#include "core/assets/AssimpValues.h"

#include <assimp/scene.h>

#include <algorithm>
#include <unordered_set>

namespace pfb {
namespace {

/// Assimp does not pass on the flag that marks a property as the user's.
bool isBuiltIn(std::string_view name)
{
    static const std::unordered_set<std::string_view> names(
        std::from_range,
        wordsOf(
            "IsNull QuaternionInterpolate RotationOffset RotationPivot ScalingOffset ScalingPivot TranslationActive "
            "RotationOrder RotationSpaceForLimitOnly AxisLen PreRotation PostRotation RotationActive InheritType "
            "ScalingActive GeometricTranslation GeometricRotation GeometricScaling LookAtProperty UpVectorProperty "
            "Show "
            "NegativePercentShapeSupport DefaultAttributeIndex Freeze LODBox Visibility currentUVSet "
            "lockInfluenceWeights liw filmboxTypeID MaxHandle MultiTake ManipulationMode ScalingPivotUpdateOffset "
            "SetPreferedAngle PivotsVisibility RotationLimitsVisibility LocalTranslationRefVisibility "
            "RotationRefVisibility RotationAxisVisibility ScalingRefVisibility HierarchicalCenterVisibility "
            "GeometricCenterVisibility ReferentialSize DefaultKeyingGroup DefaultKeyingGroupEnum Pickable "
            "Transformable CullingMode ShowTrajectories"));
    constexpr std::array beginnings{
        "Lcl ",       "Visibility Inh", "TranslationMin",    "TranslationMax", "RotationMin", "RotationMax",
        "ScalingMin", "ScalingMax",     "RotationStiffness", "MinDamp",        "MaxDamp",     "PreferedAngle",
        "mr "};
    return names.contains(name) ||
           std::ranges::any_of(beginnings, [&](const char* text) { return name.starts_with(text); });
}

PropertyValue listOf(float x, float y, float z)
{
    return PropertyValue::List{x, y, z};
}

PropertyValue valueOf(const aiMetadataEntry& entry, Encoding encoding)
{
    const auto as = [&]<typename Stored>(Stored) -> const Stored& { return *static_cast<const Stored*>(entry.mData); };
    switch (entry.mType) {
    case AI_BOOL: return as(bool{});
    case AI_INT32: return std::int64_t{as(std::int32_t{})};
    case AI_UINT64: return static_cast<std::int64_t>(as(std::uint64_t{}));
    case AI_FLOAT: return as(float{});
    case AI_DOUBLE: return as(double{});
    case AI_AISTRING: return toText(*static_cast<const aiString*>(entry.mData), encoding);
    case AI_AIVECTOR3D: return listOf(as(aiVector3D()).x, as(aiVector3D()).y, as(aiVector3D()).z);
    default: return {};
    }
}

} // namespace

Properties lightValues(const aiLight& light)
{
    constexpr std::array kinds{"unknown", "directional", "point", "spot", "ambient", "area"};
    const aiColor3D& colour = light.mColorDiffuse;
    Properties values{{"Light", kinds.at(std::min<std::size_t>(light.mType, kinds.size() - 1))},
                      {"Colour × intensity", listOf(colour.r, colour.g, colour.b)}};
    if (light.mType == aiLightSource_SPOT) {
        values.push_back({"Inner cone", glm::degrees(light.mAngleInnerCone), Property::Use::Engine, "°"});
        values.push_back({"Outer cone", glm::degrees(light.mAngleOuterCone), Property::Use::Engine, "°"});
    }
    return values;
}

Properties cameraValues(const aiCamera& camera, Encoding encoding)
{
    // In FBX the distances follow the export's units, and Assimp halves the angle.
    const auto distance = encoding == Encoding::Gltf ? Property::Use::Engine : Property::Use::Export;
    const float angle = glm::degrees(camera.mHorizontalFOV) * (encoding == Encoding::Gltf ? 1.0F : 2.0F);
    return {{"Horizontal angle", angle, Property::Use::Engine, "°"},
            {"Aspect", camera.mAspect},
            {"Near plane", camera.mClipPlaneNear, distance},
            {"Far plane", camera.mClipPlaneFar, distance}};
}

Properties fbxUserProperties(const aiNode& node, Encoding encoding)
{
    Properties values;
    for (unsigned i = 0; node.mMetaData && i < node.mMetaData->mNumProperties; ++i) {
        const aiString& key = node.mMetaData->mKeys[i];
        const aiMetadataEntry& entry = node.mMetaData->mValues[i];
        if (!entry.mData || isBuiltIn({key.data, key.length}))
            continue;
        // Assimp gives every node the text that 3ds Max keeps its user properties in.
        const bool isMaxText = std::string_view(key.data, key.length) == "UserProperties" && entry.mType == AI_AISTRING;
        if (!isMaxText || static_cast<const aiString*>(entry.mData)->length > 0)
            values.push_back({toText(key, encoding), valueOf(entry, encoding)});
    }
    std::ranges::sort(values, {}, &Property::name);
    return values;
}

} // namespace pfb
