#include "viewer/scene/DiffLook.h"

#include "core/model/Measure.h"
#include "viewer/scene/ShapePieces.h"

#include <QCoreApplication>

namespace pfb {
namespace {

struct DiffWords {
    Q_DECLARE_TR_FUNCTIONS(Looks)
};

const QColor ghostColour(0xbfd0ff);

/// For each object of a side, the colour of its own change, or else of an ancestor's that carries it along.
std::vector<QColor> coloursOf(const Diff& diff, Side side, bool onlySpatial)
{
    const Prefab& prefab = side == Side::Before ? *diff.before : *diff.after;
    std::vector<QColor> colours(prefab.objects.size());
    std::vector<bool> carries(prefab.objects.size());
    for (const Change& change : diff.changes) {
        const auto id = side == Side::Before ? change.before : change.after;
        const bool moves = change.kind == ChangeKind::Moved || change.kind == ChangeKind::Resized;
        if (id &&
            (!onlySpatial || moves || change.kind == ChangeKind::Geometry || change.kind == ChangeKind::Removed)) {
            colours[*id] = changeColour(change.kind);
            carries[*id] = carries[*id] || moves || change.kind == ChangeKind::Retyped;
        }
    }
    for (ObjectId id = 0; id < colours.size(); ++id) {
        if (const auto parent = prefab.objects[id].parentInFile(); parent && carries[*parent]) {
            carries[id] = true;
            colours[id] = colours[id].isValid() ? colours[id] : colours[*parent];
        }
    }
    return colours;
}

void addGhosts(const Diff& diff, std::vector<Annotation>& ghosts)
{
    const Prefab& old = *diff.before;
    const std::vector<QColor> colours = coloursOf(diff, Side::Before, true);
    const auto colourOf = [&](ObjectId id, float alpha) {
        QColor colour = diff.matching.newOfOld[id] ? ghostColour : colours[id];
        colour.setAlphaF(alpha);
        return colour;
    };
    static const SharedMesh cross = sharedMesh(
        {{{{-1, 0, 0}}, {{1, 0, 0}}, {{0, -1, 0}}, {{0, 1, 0}}, {{0, 0, -1}}, {{0, 0, 1}}}, {0, 1, 2, 3, 4, 5}});
    const Bounds content = contentBounds(old);
    for (ObjectId id = 0; id < colours.size(); ++id) {
        const Object& object = old.objects[id];
        if (colours[id].isValid() && object.mesh)
            ghosts.push_back({Pass::Paint, object.mesh, object.world, colourOf(id, 0.25F)});
        else if (colours[id].isValid() && !object.hasShapes() && object.kind != Kind::Group &&
                 object.kind != Kind::Ignored)
            ghosts.push_back({Pass::Traces, cross,
                              glm::scale(Pose{object.position()}.matrix(),
                                         glm::dvec3(std::clamp(largest(content.size()) / 50, 0.02, 0.5))),
                              colourOf(id, 1)});
    }
    ShapePieces pieces(content, true);
    std::map<const Figure*, SharedMesh> edges;
    for (const Shape& shape : old.shapes) {
        for (const ShapePiece& piece : colours[shape.object].isValid() ? pieces.of(shape) : std::vector<ShapePiece>()) {
            SharedMesh& mesh = edges[piece.figure];
            mesh = mesh ? mesh : sharedMesh(piece.figure->edges);
            ghosts.push_back({Pass::Traces, mesh, piece.world, colourOf(shape.object, 0.5F)});
        }
    }
}

} // namespace

QColor changeColour(ChangeKind kind)
{
    if (kind == ChangeKind::Added)
        return QColor(0x35d97a);
    return kind == ChangeKind::Removed ? QColor(0xff4d62) : QColor(0xffb62e);
}

SharedLook diffLook(const Diff& diff, Side side)
{
    Look look{.tints = coloursOf(diff, side, false)};
    for (QColor& tint : look.tints)
        if (tint.isValid())
            tint.setAlphaF(0.8F);
    if (side == Side::After) {
        addGhosts(diff, look.annotations);
        look.legend = {{changeColour(ChangeKind::Added), DiffWords::tr("Added")},
                       {ghostColour, DiffWords::tr("As it was")}};
    }
    look.legend.insert(look.legend.begin(), {{changeColour(ChangeKind::Moved), DiffWords::tr("Changed")},
                                             {changeColour(ChangeKind::Removed), DiffWords::tr("Removed")}});
    return std::make_shared<const Look>(std::move(look));
}

std::vector<Bounds> changeBoxes(const Diff& diff, std::span<const Change> changes)
{
    std::vector<Bounds> boxes;
    for (const Side side : {Side::Before, Side::After}) {
        const Prefab& prefab = side == Side::Before ? *diff.before : *diff.after;
        std::vector<bool> isShown(prefab.objects.size());
        for (const Change& change : changes)
            if (const auto id = side == Side::Before ? change.before : change.after)
                isShown[*id] = true;
        for (ObjectId id = 0; id < isShown.size(); ++id) {
            const auto parent = prefab.objects[id].parentInFile();
            isShown[id] = isShown[id] || (parent && isShown[*parent]);
            if (isShown[id] && prefab.objects[id].kind != Kind::Ignored)
                boxes.push_back(roughBounds(prefab, prefab.objects[id]));
        }
    }
    return boxes.empty() ? std::vector{contentBounds(*diff.after)} : boxes;
}

} // namespace pfb
