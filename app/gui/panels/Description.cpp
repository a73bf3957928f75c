#include "app/gui/panels/Description.h"

#include "core/model/Measure.h"
#include "core/model/Text.h"
#include "viewer/scene/Overlay.h"

#include <QCoreApplication>
#include <QLocale>

namespace pfb::gui {
namespace {

struct ObjectFacts {
    Q_DECLARE_TR_FUNCTIONS(pfb::gui::ObjectFacts)
};

Section identityOf(const Object& object)
{
    Section section{ObjectFacts::tr("Object"), {{ObjectFacts::tr("Node"), toQt(object.node)}}};
    if (object.kind == Kind::Ignored)
        section.facts.append({ObjectFacts::tr("Ignored"), toQt(object.ignoredReason)});
    else
        section.facts.append({ObjectFacts::tr("Kind"), toQt(kindName(object.kind))});
    if (!object.isActive)
        section.facts.append({ObjectFacts::tr("Inactive"), ObjectFacts::tr("not drawn or counted")});
    if (object.hasCustomType)
        section.facts.append({ObjectFacts::tr("Custom type"), toQt(object.type)});
    if (object.parent)
        section.facts.append({ObjectFacts::tr("Path"), toQt(object.path)});
    if (!object.origin.prefab.empty())
        section.facts.append({ObjectFacts::tr("Instance of"), toQt(object.origin.prefab.filename().string())});
    if (!object.origin.overrides.empty())
        section.facts.append(
            {ObjectFacts::tr("Overrides"), toQt(joined(std::set(std::from_range, object.origin.overrides)))});
    if (const std::string source = object.source.text(); !source.empty())
        section.facts.append({ObjectFacts::tr("Source"), toQt(source)});
    return section;
}

Section transformOf(const QString& title, const glm::dmat4& matrix, const std::optional<glm::dvec3>& direction = {})
{
    const Decomposition parts = decompose(matrix);
    const glm::dvec3 degrees = glm::round(glm::degrees(glm::eulerAngles(parts.pose.rotation)) * 100.0) / 100.0;
    Section section{title,
                    {{ObjectFacts::tr("Position"), metres(pointText(parts.pose.position))},
                     {ObjectFacts::tr("Rotation"), toQt(pointText(degrees)).replace(',', "°,") + "°"},
                     {ObjectFacts::tr("Scale"), toQt(pointText(parts.scale))}}};
    if (direction)
        section.facts.append({ObjectFacts::tr("Direction"), toQt(pointText(*direction))});
    return section;
}

/// Empty for a root, whose local transform is that in the world, and beneath a parent that is scaled to nothing.
Section localTransformOf(const Prefab& prefab, const Object& object)
{
    if (!object.parentInFile())
        return {};
    const Object& parent = prefab.objects[*object.parentInFile()];
    const glm::dmat4 local = glm::inverse(parent.world) * object.world;
    if (!isFinite(local))
        return {};
    Section section = transformOf(ObjectFacts::tr("Local transform"), local);
    section.facts.prepend({ObjectFacts::tr("Within"), toQt(parent.node)});
    return section;
}

Section meshOf(const Prefab& prefab, const Object& object)
{
    Section section{
        ObjectFacts::tr("Mesh"),
        {{ObjectFacts::tr("Size"), metres(sizeText(tightBounds(prefab, object).size()))},
         {ObjectFacts::tr("Triangles"), countOf(object.mesh->triangleCount())},
         {ObjectFacts::tr("Instances"), countOf(std::ranges::count(prefab.objects, object.mesh, &Object::mesh))}}};
    for (const MaterialId id : object.materials) {
        const Material& material = prefab.materials[id];
        section.facts.append({ObjectFacts::tr("Material"),
                              material.name.empty() ? ObjectFacts::tr("none") : toQt(material.name),
                              material.texture ? QIcon() : swatch(displayColour(material.colour))});
        if (material.texture)
            section.facts.append({ObjectFacts::tr("Texture"), toQt(material.texture->name)});
        if (material.alphaMode == AlphaMode::Blend)
            section.facts.append({ObjectFacts::tr("Opacity"), toQt(numberText(material.opacity))});
    }
    return section;
}

Section shapeOf(const Prefab& prefab, const Shape& shape)
{
    Section section{
        ObjectFacts::tr("Shape"),
        {{ObjectFacts::tr("Solid"), toQt(solidName(shape.solid))},
         {ObjectFacts::tr("Size"), metres(sizeText(solidSize(shape.solid)))},
         {ObjectFacts::tr("Part of"), shape.body ? toQt(prefab.objects[prefab.bodies[*shape.body].object].name)
                                                 : ObjectFacts::tr("nothing, so it is inactive")}}};
    if (shape.isTrigger)
        section.facts.append({ObjectFacts::tr("Trigger"), ObjectFacts::tr("it blocks nothing")});
    if (const std::string& layer = prefab.layers[shape.layer].name; !layer.empty())
        section.facts.append({ObjectFacts::tr("Layer"), toQt(layer)});
    return section;
}

Section bodyOf(const Body& body)
{
    Section section{ObjectFacts::tr("Collision"),
                    {{ObjectFacts::tr("Role"), toQt(roleName(body.role))},
                     {ObjectFacts::tr("Shapes"), countOf(body.shapes.size())}}};
    if (body.role == Role::Dynamic) {
        section.facts.append({ObjectFacts::tr("Mass"), toQt(massText(body.mass.mass))});
        section.facts.append({ObjectFacts::tr("Centre"), metres(pointText(body.mass.centre))});
    }
    if (body.role != Role::Sensor)
        section.facts.append({ObjectFacts::tr("Friction"), toQt(numberText(body.friction))});
    return section;
}

Section jointOf(const Prefab& prefab, const Joint& joint)
{
    const auto nameOf = [&](BodyId body) { return toQt(prefab.objects[prefab.bodies[body].object].name); };
    Section section{ObjectFacts::tr("Joint"),
                    {{ObjectFacts::tr("Holds"), nameOf(joint.child)},
                     {ObjectFacts::tr("To"), joint.parent ? nameOf(*joint.parent) : ObjectFacts::tr("the world")}}};
    const auto addRanges = [&](const Ranges& ranges, const QString& label, double factor, const QString& unit) {
        for (int axis = 0; axis < 3; ++axis) {
            const Range& range = ranges.at(axis);
            const QString limits =
                ObjectFacts::tr("%1 to %2%3")
                    .arg(toQt(numberText(range.low * factor)), toQt(numberText(range.high * factor)), unit);
            if (!range.isLocked())
                section.facts.append(
                    {label.arg(QChar('X' + axis)), range.isFree() ? ObjectFacts::tr("freely") : limits});
        }
    };
    addRanges(joint.slide, ObjectFacts::tr("Slides in %1"), 1, " m");
    addRanges(joint.turn, ObjectFacts::tr("Turns on %1"), glm::degrees(1.0), "°");
    return section;
}

} // namespace

QString countOf(std::size_t value)
{
    return QLocale().toString(qulonglong{value});
}

QString metres(const std::string& text)
{
    return ObjectFacts::tr("%1 m").arg(toQt(text));
}

QList<Fact> factsOf(const std::vector<Property>& properties)
{
    QList<Fact> facts;
    for (const Property& property : properties)
        facts.append({toQt(property.name), toQt(property.briefText())});
    return facts;
}

Description describeObject(const Prefab& prefab, ObjectId id)
{
    const Object& object = prefab.objects[id];
    Description description{identityOf(object)};
    if (object.isSpatial)
        description.append({transformOf(ObjectFacts::tr("World transform"), object.world, object.direction()),
                            localTransformOf(prefab, object)});
    if (object.mesh)
        description.append(meshOf(prefab, object));
    for (const ShapeId shape : object.shapes)
        description.append(shapeOf(prefab, prefab.shapes[shape]));
    if (object.body)
        description.append(bodyOf(prefab.bodies[*object.body]));
    if (const auto joint = std::ranges::find(prefab.joints, id, &Joint::object); joint != prefab.joints.end())
        description.append(jointOf(prefab, *joint));
    QList<Fact> written;
    for (Property property : object.properties) {
        if (std::ranges::contains(object.origin.overrides, property.name))
            property.name = "● " + property.name;
        written.append(factsOf({property}));
    }
    description.append({ObjectFacts::tr("As written"), written});
    return description;
}

} // namespace pfb::gui
