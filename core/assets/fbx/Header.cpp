#include "core/assets/fbx/Header.h"

namespace pfb::fbx {

namespace {

/// FBX 6 keeps some of its header among the objects.
Element headerPart(const Document& document, const Record& section, std::string_view name)
{
    const Record& record = (document.isFbx6() ? document.root()["Objects"] : section)[name];
    return {&record, &record};
}

int axisOf(double number)
{
    return number >= 2 ? 2 : static_cast<int>(number >= 1);
}

glm::dmat3 readAxes(const Element& settings)
{
    const auto axis = [&](const std::string& key, int fallback) {
        glm::dvec3 direction(0);
        direction[axisOf(settings.number(key, fallback))] = settings.number(key + "Sign", 1) < 0 ? -1 : 1;
        return direction;
    };
    const glm::dmat3 fromYUp(axis("CoordAxis", 0), axis("UpAxis", 1), axis("FrontAxis", 2));
    return glm::determinant(fromYUp) == 0 ? glm::dmat3(1) : glm::transpose(fromYUp);
}

/// Maya and 3ds Max both sign as "FBX SDK". Their own name is in the scene's info.
Tool recogniseTool(const Document& document)
{
    const Record& header = document.root()["FBXHeaderExtension"];
    if (header["Creator"].value().bytes.contains("Blender") ||
        document.root()["Creator"].value().bytes.contains("Blender"))
        return Tool::Blender;
    const auto setting = headerPart(document, header, "SceneInfo").setting("Original|ApplicationName");
    const std::string_view application = setting ? Values(setting->values).next().bytes : "";
    if (application.contains("Maya"))
        return Tool::Maya;
    return application.contains("3ds Max") ? Tool::Max : Tool::Unknown;
}

} // namespace

RawHeader readHeader(const Document& document)
{
    const Element settings = headerPart(document, document.root(), "GlobalSettings");
    RawHeader header{.toYUp = readAxes(settings),
                     .metresPerUnit = settings.number("UnitScaleFactor", 1) / 100,
                     .tool = recogniseTool(document),
                     .exporter = document.root()["FBXHeaderExtension"]["Creator"].value().text()};
    // Blender writes -1 and means Z. No tool has X up.
    const double original = settings.number("OriginalUpAxis", -1);
    const double unconverted = header.tool == Tool::Blender ? 2 : settings.number("UpAxis", 1);
    header.toolUpAxis = axisOf(original > 0 ? original : unconverted);
    return header;
}

} // namespace pfb::fbx
