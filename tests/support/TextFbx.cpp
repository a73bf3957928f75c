#include "tests/support/TextFbx.h"

#include "core/model/Text.h"
#include "tests/support/Files.h"

#include <vector>

namespace pfb::test {

Opened loadText(const TextFbx& fbx, const std::string& config, const std::string& name)
{
    const Scratch scratch;
    scratch.write("prefab.toml", config);
    return load(scratch.write(name, fbx.text()));
}

std::string vectorProperty(const std::string& name, const glm::dvec3& value)
{
    return formatted("P: \"{}\", \"Vector3D\", \"\", \"\",{},{},{}\n", name, value.x, value.y, value.z);
}

std::string integerProperty(const std::string& name, int value)
{
    return formatted("P: \"{}\", \"int\", \"\", \"\",{}\n", name, value);
}

std::string numberProperty(const std::string& name, double value)
{
    return formatted("P: \"{}\", \"double\", \"\", \"\",{}\n", name, value);
}

std::string flagProperty(const std::string& name)
{
    return formatted("P: \"{}\", \"bool\", \"\", \"\",1\n", name);
}

TextFbx::Id TextFbx::addModel(const std::string& name, const char* type, const std::string& properties, Id parent)
{
    const Id id = ++m_lastId;
    const bool saysHowToInherit = properties.contains("InheritType");
    m_objects += formatted("Model: {}, \"Model::{}\", \"{}\" {{\nVersion: 232\nProperties70: {{\n{}{}}}\n}}\n", id,
                           name, type, properties, saysHowToInherit ? "" : integerProperty("InheritType", 1));
    m_connections += formatted("C: \"OO\",{},{}\n", id, parent);
    return id;
}

TextFbx::Id TextFbx::addNull(const std::string& name, const std::string& properties, Id parent)
{
    return addModel(name, "Null", properties, parent);
}

TextFbx::Id TextFbx::addLodGroup(const std::string& name)
{
    const Id model = addModel(name, "LodGroup", {}, 0);
    m_objects += formatted("NodeAttribute: {}, \"NodeAttribute::\", \"LodGroup\" {{\n}}\n", ++m_lastId);
    m_connections += formatted("C: \"OO\",{},{}\n", m_lastId, model);
    return model;
}

TextFbx::Id TextFbx::addCube(const std::string& name, const std::string& properties, Id parent, double size,
                             double centre)
{
    const Id model = addModel(name, "Mesh", properties, parent);
    std::vector<double> coordinates;
    for (int corner = 0; corner < 8; ++corner)
        for (const int bit : {1, 2, 4})
            coordinates.push_back(centre + (corner & bit ? size / 2 : -size / 2));
    m_objects += formatted(R"(Geometry: {}, "Geometry::{}", "Mesh" {{
Vertices: *24 {{
a: {}
}}
PolygonVertexIndex: *24 {{
a: 0,4,6,-3,1,3,7,-6,0,1,5,-5,2,6,7,-4,0,2,3,-2,4,5,7,-7
}}
LayerElementUV: 0 {{
MappingInformationType: "ByVertice"
ReferenceInformationType: "Direct"
UV: *16 {{
a: 0,0,1,0,0,1,1,1,0,0,1,0,0,1,1,1
}}
}}
LayerElementMaterial: 0 {{
MappingInformationType: "AllSame"
ReferenceInformationType: "IndexToDirect"
Materials: *1 {{
a: 0
}}
}}
Layer: 0 {{
LayerElement: {{
Type: "{}"
TypedIndex: 0
}}
LayerElement: {{
Type: "LayerElementMaterial"
TypedIndex: 0
}}
}}
}}
)",
                           ++m_lastId, geometryName, joined(coordinates, ","), withUvs ? "LayerElementUV" : "None");
    m_connections += formatted("C: \"OO\",{},{}\n", m_lastId, model);
    return model;
}

void TextFbx::addMaterial(Id node, const std::string& name, const std::string& textureFile)
{
    const Id material = ++m_lastId;
    m_objects +=
        formatted("Material: {}, \"Material::{}\", \"\" {{\nShadingModel: \"lambert\"\nProperties70: {{\n{}}}\n}}\n",
                  material, name, vectorProperty("DiffuseColor", {0.5, 0.25, 0}));
    m_connections += formatted("C: \"OO\",{},{}\n", material, node);
    if (textureFile.empty())
        return;
    m_objects += formatted("Texture: {0}, \"Texture::t\", \"\" {{\nFileName: \"{1}\"\nRelativeFilename: \"{1}\"\n}}\n",
                           ++m_lastId, textureFile);
    m_connections += formatted("C: \"OP\",{},{}, \"DiffuseColor\"\n", m_lastId, material);
}

std::string TextFbx::text() const
{
    return formatted(R"(; FBX project file
FBXHeaderExtension: {{
FBXVersion: {}
Creator: "FBX SDK"
SceneInfo: "SceneInfo::GlobalInfo", "UserData" {{
Properties70: {{
P: "Original|ApplicationName", "KString", "", "", "{}"
}}
}}
}}
GlobalSettings: {{
Properties70: {{
{}}}
}}
Objects: {{
{}}}
Connections: {{
{}}}
)",
                     version, application, settings, m_objects, m_connections);
}

} // namespace pfb::test
