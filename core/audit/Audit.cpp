#include "core/audit/Audit.h"

#include "core/audit/FaceAudit.h"
#include "core/audit/Faces.h"
#include "core/audit/Fit.h"
#include "core/audit/Regions.h"
#include "core/model/Closed.h"
#include "core/model/Text.h"

#include <algorithm>
#include <unordered_map>

namespace pfb {
namespace {

constexpr SampleBudget samplesPerObject = 50'000'000;
/// A mesh with more is shared among the threads.
constexpr std::size_t trianglesPerBatch = 4096;
/// Faces longer than this many cells come last, so that they cannot use up the budget of the others.
constexpr int longFaceCells = 10'000;

class Auditor {
public:
    Auditor(const CollisionScene& scene, const AuditSettings& settings, const TaskControl& control)
        : m_scene(scene), m_prefab(scene.prefab()), m_settings(settings), m_control(control)
    {
        std::vector<const Mesh*> meshes;
        for (const Obstacle& visible : scene.scenery().all()) {
            const Mesh& mesh = *m_prefab.objects[visible.object()].mesh;
            m_triangles += mesh.triangleCount();
            if (m_isClosed.try_emplace(&mesh).second)
                meshes.push_back(&mesh);
        }
        parallelFor(meshes.size(), [&](std::size_t i) { m_isClosed.at(meshes[i]) = isClosed(*meshes[i]); });
    }

    Findings findingsOf(ObjectId id)
    {
        const Object& object = m_prefab.objects[id];
        Patches patches;
        if (m_scene.isScenery(id))
            searchMesh(id, patches);
        if (object.body && m_prefab.bodies[*object.body].role == Role::Static)
            for (const ShapeId shape : m_prefab.bodies[*object.body].shapes)
                if (m_scene.blocks(shape))
                    searchShape(shape, patches);
        return m_control.stop.stop_requested() ? Findings() : regionsOf(id, std::move(patches));
    }

private:
    /// Audits faces by their index, in batches.
    void search(std::size_t count, std::function_ref<std::optional<Quad>(std::size_t)> faceAt,
                std::function_ref<void(FaceAudit&, const Quad&, std::size_t)> add, Patches& patches) const
    {
        std::vector<Patches> batches((count + trianglesPerBatch - 1) / trianglesPerBatch);
        parallelFor(batches.size(), [&](std::size_t batch) {
            FaceAudit faces(m_scene, m_settings, samplesPerObject / std::ssize(batches));
            std::vector<std::pair<Quad, std::size_t>> longFaces;
            const std::size_t last = std::min(count, (batch + 1) * trianglesPerBatch);
            for (std::size_t index = batch * trianglesPerBatch; index < last && !m_control.stop.stop_requested();
                 ++index) {
                const std::optional<Quad> face = faceAt(index);
                if (face && largest(face->bounds().size()) > longFaceCells * m_settings.cell)
                    longFaces.emplace_back(*face, index);
                else if (face)
                    add(faces, *face, index);
            }
            for (const auto& [face, index] : longFaces)
                add(faces, face, index);
            batches[batch] = std::move(faces.patches);
        });
        for (const Patches& batch : batches)
            for (const auto& [kind, quads] : batch)
                patches[kind].append_range(quads);
    }

    void searchMesh(ObjectId id, Patches& patches)
    {
        const Object& object = m_prefab.objects[id];
        const Mesh& mesh = *object.mesh;
        const bool isSolid = m_isClosed.at(&mesh);
        const auto backOf = [&](std::size_t triangle) {
            if (isSolid)
                return FaceAudit::Back::Inside;
            const Material& material = m_prefab.materials[object.materials[mesh.partOf(triangle)]];
            return material.isDoubleSided ? FaceAudit::Back::Visible : FaceAudit::Back::Hidden;
        };
        search(
            mesh.triangleCount(), [&](std::size_t index) { return faceOf(mesh.triangle(index), object.world); },
            [&](FaceAudit& faces, const Quad& face, std::size_t index) {
                faces.addVisible(face, id, backOf(index));
                if (index % trianglesPerBatch == 0)
                    advance(std::min(trianglesPerBatch, mesh.triangleCount() - index));
            },
            patches);
    }

    void searchShape(ShapeId id, Patches& patches) const
    {
        const Shape& shape = m_prefab.shapes[id];
        const auto add = [&](FaceAudit& faces, const Quad& face, std::size_t) { faces.addCollision(face, id); };
        if (const SharedMesh mesh = meshOf(shape.solid)) {
            const glm::dmat4 world = shape.matrix();
            return search(
                mesh->triangleCount(), [&](std::size_t index) { return faceOf(mesh->triangle(index), world); }, add,
                patches);
        }
        std::vector<Quad> faces;
        forEachFace(shape, [&](const Quad& face) { faces.push_back(face); });
        search(faces.size(), [&](std::size_t index) { return std::optional(faces[index]); }, add, patches);
    }

    void advance(std::size_t triangles)
    {
        m_control.report(static_cast<double>(m_trianglesDone += triangles) / static_cast<double>(m_triangles));
    }

    Findings regionsOf(ObjectId id, Patches patches) const
    {
        Findings findings;
        for (const Fault* fault : faults::all) {
            for (const bool facesDown : {false, true}) {
                const auto found = patches.find({fault, facesDown});
                if (found == patches.end())
                    continue;
                for (std::vector<Quad>& region : mergePatches(found->second, m_settings)) {
                    const double area = areaOf(region);
                    if (fault == &faults::unmeasured || (area >= m_settings.leastArea && area > 0))
                        findings.push_back(findingFor(*fault, id, std::move(region), facesDown));
                    else if (fault == &faults::holeOverNothing) // A sliver is no way to fall out of the level.
                        patches[{&faults::hole, facesDown}].append_range(region);
                }
            }
        }
        return findings;
    }

    static Finding findingFor(const Fault& fault, ObjectId id, std::vector<Quad> region, bool facesDown)
    {
        Finding finding = regionFinding(fault, id, std::move(region));
        if (facesDown) {
            finding.remark = "It faces down, so the engine does not draw it from above.";
            finding.message += ' ' + finding.remark;
            finding.fix = "If it is a floor, flip its faces and give it collision.";
        }
        return finding;
    }

    const CollisionScene& m_scene;
    const Prefab& m_prefab;
    const AuditSettings& m_settings;
    const TaskControl& m_control;
    std::unordered_map<const Mesh*, bool> m_isClosed;
    std::size_t m_triangles = 0;
    std::atomic<std::size_t> m_trianglesDone = 0;
};

} // namespace

Audit audit(const Prefab& prefab, const AuditSettings& settings, FitDetail detail, const TaskControl& control)
{
    const CollisionScene scene(prefab);
    Auditor auditor(scene, settings, control);
    std::vector<Findings> byObject(prefab.objects.size());
    parallelFor(byObject.size(), [&](std::size_t id) { byObject[id] = auditor.findingsOf(ObjectId(id)); });

    std::vector<std::tuple<std::ptrdiff_t, double, Finding*>> order;
    for (Findings& findings : byObject)
        for (Finding& finding : findings)
            order.emplace_back(std::ranges::find(faults::all, &*faultOf(finding)) - faults::all.begin(),
                               -finding.area(), &finding);
    std::ranges::stable_sort(order, {},
                             [](const auto& entry) { return std::pair(std::get<0>(entry), std::get<1>(entry)); });

    Audit result{.fits = detail == FitDetail::None ? std::vector<Fit>() : measureFits(scene, detail, control.stop)};
    result.findings.reserve(order.size());
    for (const auto& entry : order)
        result.findings.push_back(std::move(*std::get<Finding*>(entry)));
    return result;
}

} // namespace pfb
