#include "app/gui/Description.h"

#include "app/gui/Theme.h"
#include "core/config/Config.h"
#include "core/model/Measure.h"
#include "core/model/Text.h"
#include "viewer/scene/Overlay.h"

#include <QCoreApplication>
#include <QLocale>

namespace pfb::gui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Description)
};

QString count(std::size_t value)
{
    return QLocale().toString(qulonglong{value});
}

QString metres(const std::string& text)
{
    return Words::tr("%1 m").arg(toQt(text));
}

QList<Fact> factsOf(const std::vector<Property>& properties)
{
    QList<Fact> facts;
    for (const Property& property : properties)
        facts.append({toQt(property.name), toQt(property.value)});
    return facts;
}

Section identityOf(const Object& object)
{
    Section section{Words::tr("Object"), {{Words::tr("Node"), toQt(object.node)}}};
    if (object.kind == Kind::Ignored)
        section.facts.append({Words::tr("Ignored"), toQt(object.ignoredReason)});
    else
        section.facts.append({Words::tr("Kind"), toQt(kindName(object.kind))});
    if (object.parent)
        section.facts.append({Words::tr("Path"), toQt(object.path)});
    if (const std::string source = object.source.text(); !source.empty())
        section.facts.append({Words::tr("Source"), toQt(source)});
    return section;
}

Section transformOf(const Object& object)
{
    const Decomposition parts = decompose(object.world);
    const glm::dvec3 degrees = glm::round(glm::degrees(glm::eulerAngles(parts.pose.rotation)) * 100.0) / 100.0;
    Section section{Words::tr("World transform"),
                    {{Words::tr("Position"), metres(pointText(parts.pose.position))},
                     {Words::tr("Rotation"), toQt(pointText(degrees)).replace(',', "°,") + "°"},
                     {Words::tr("Scale"), toQt(pointText(parts.scale))}}};
    if (object.direction)
        section.facts.append({Words::tr("Direction"), toQt(pointText(*object.direction))});
    return section;
}

Section meshOf(const Prefab& prefab, const Object& object)
{
    Section section{Words::tr("Mesh"),
                    {{Words::tr("Size"), metres(sizeText(tightBounds(prefab, object).size()))},
                     {Words::tr("Triangles"), count(object.mesh->triangleCount())},
                     {Words::tr("Instances"), count(std::ranges::count(prefab.objects, object.mesh, &Object::mesh))}}};
    for (const MaterialId id : object.materials) {
        const Material& material = prefab.materials[id];
        section.facts.append({Words::tr("Material"), material.name.empty() ? Words::tr("none") : toQt(material.name),
                              material.texture ? QColor() : displayColour(material.colour)});
        if (material.texture)
            section.facts.append({Words::tr("Texture"), toQt(material.texture->name)});
    }
    return section;
}

Section shapeOf(const Prefab& prefab, const Shape& shape)
{
    return {Words::tr("Shape"),
            {{Words::tr("Solid"), toQt(solidName(shape.solid))},
             {Words::tr("Size"), metres(sizeText(solidSize(shape.solid)))},
             {Words::tr("Part of"), shape.body ? toQt(prefab.objects[prefab.bodies[*shape.body].object].name)
                                               : Words::tr("nothing, so it is inactive")}}};
}

Section bodyOf(const Body& body)
{
    Section section{Words::tr("Collision"),
                    {{Words::tr("Role"), toQt(roleName(body.role))}, {Words::tr("Shapes"), count(body.shapes.size())}}};
    if (body.role == Role::Dynamic) {
        section.facts.append({Words::tr("Mass"), toQt(massText(body.mass.mass))});
        section.facts.append({Words::tr("Centre"), metres(pointText(body.mass.centre))});
    }
    if (body.role != Role::Sensor)
        section.facts.append({Words::tr("Friction"), toQt(numberText(body.friction))});
    return section;
}

Section jointOf(const Prefab& prefab, const Joint& joint)
{
    const auto nameOf = [&](BodyId body) { return toQt(prefab.objects[prefab.bodies[body].object].name); };
    Section section{Words::tr("Joint"),
                    {{Words::tr("Holds"), nameOf(joint.child)},
                     {Words::tr("To"), joint.parent ? nameOf(*joint.parent) : Words::tr("the world")}}};
    const auto addRanges = [&](const Ranges& ranges, const QString& label, double factor, const QString& unit) {
        for (int axis = 0; axis < 3; ++axis) {
            const Range& range = ranges.at(axis);
            const QString limits =
                Words::tr("%1 to %2%3")
                    .arg(toQt(numberText(range.low * factor)), toQt(numberText(range.high * factor)), unit);
            if (!range.isLocked())
                section.facts.append({label.arg(QChar('X' + axis)), range.isFree() ? Words::tr("freely") : limits});
        }
    };
    addRanges(joint.slide, Words::tr("Slides in %1"), 1, " m");
    addRanges(joint.turn, Words::tr("Turns on %1"), glm::degrees(1.0), "°");
    return section;
}

} // namespace

Description describePrefab(const Prefab& prefab)
{
    if (prefab.file.empty())
        return {};
    const Totals totals = totalsOf(prefab);
    Section file{
        Words::tr("File"),
        {{Words::tr("Name"), toQt(prefab.file.filename().string())}, {Words::tr("Format"), toQt(prefab.format)}}};
    file.facts += factsOf(prefab.choices) + factsOf(prefab.properties);
    if (prefab.config && !prefab.config->file.empty())
        file.facts.append({Words::tr("Settings"), toQt(prefab.config->file.string())});
    return {file,
            {Words::tr("Contents"),
             {{Words::tr("Size"), metres(sizeText(contentBounds(prefab).size()))},
              {Words::tr("Objects"), count(totals.objects)},
              {Words::tr("Ignored"), count(totals.ignored)},
              {Words::tr("Triangles"), count(totals.triangles)},
              {Words::tr("Meshes"), Words::tr("%1 distinct").arg(count(totals.distinctMeshes))},
              {Words::tr("Shapes"), count(totals.shapes)},
              {Words::tr("Dynamic"), count(totals.dynamicBodies)}}}};
}

Description describeObject(const Prefab& prefab, ObjectId id)
{
    const Object& object = prefab.objects[id];
    Description description{identityOf(object), transformOf(object)};
    if (object.mesh)
        description.append(meshOf(prefab, object));
    if (object.shape)
        description.append(shapeOf(prefab, prefab.shapes[*object.shape]));
    if (object.body)
        description.append(bodyOf(prefab.bodies[*object.body]));
    if (const auto joint = std::ranges::find(prefab.joints, id, &Joint::object); joint != prefab.joints.end())
        description.append(jointOf(prefab, *joint));
    if (!object.properties.empty())
        description.append({Words::tr("As written"), factsOf(object.properties)});
    return description;
}

} // namespace pfb::gui
