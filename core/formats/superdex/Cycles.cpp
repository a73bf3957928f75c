#include "core/formats/superdex/Skeleton.h"

namespace pfb::superdex {
namespace {

struct Neighbour {
    std::size_t link;
    bool isWelded;
};

using Graph = std::vector<std::vector<Neighbour>>;

/// A link does not touch those that it is jointed to, nor those beyond a weld or a link without a shape.
void excludeNeighbours(Scene& scene, const std::vector<Link>& links, const Graph& graph)
{
    Pairs<Body>& ignored = scene.prefab.contacts.ignoredBodies;
    for (std::size_t start = 0; start < links.size(); ++start) {
        std::set<std::size_t> passed{start};
        for (std::vector pending{start}; !pending.empty() && links[start].hasShape;) {
            const std::size_t from = pending.back();
            pending.pop_back();
            for (const Neighbour& next : graph[from]) {
                scene.setContact(ignored, links[start].body, links[next.link].body, false);
                scene.setContact(ignored, links[next.link].body, links[start].body, false);
                if ((next.isWelded || !links[next.link].hasShape) && passed.insert(next.link).second)
                    pending.push_back(next.link);
            }
        }
    }
}

} // namespace

void readCycles(Scene& scene, const Skeleton& skeleton, const Field& cycles)
{
    const std::vector<Link>& links = skeleton.links;
    Graph graph(links.size());
    const auto connect = [&](std::size_t a, std::size_t b, bool isWelded) {
        graph[a].push_back({b, isWelded});
        graph[b].push_back({a, isWelded});
    };
    for (std::size_t i = 0; i < links.size(); ++i)
        if (links[i].parent)
            connect(i, *links[i].parent, links[i].type == Articulated::Fixed);

    for (const Field& cycle : cycles.items()) {
        cycle.allow("parentLink childLink jointFromChildLink stiffness");
        const auto isLink = [&](const char* key) {
            return cycle[key].require(cycle[key].integer(-1) >= 0 && cycle[key].integer(-1) < std::ssize(links),
                                      "be the index of a link");
        };
        if (!isLink("parentLink") || !isLink("childLink") ||
            !cycle["childLink"].require(cycle["childLink"].integer() != cycle["parentLink"].integer(),
                                        "differ from parentLink"))
            continue;
        const Link& parent = links[cycle["parentLink"].integer()];
        const Link& child = links[cycle["childLink"].integer()];
        connect(cycle["parentLink"].integer(), cycle["childLink"].integer(), false);

        const Pose inChild{cycle["jointFromChildLink"].pose(skeleton.actor->scale).inverse().position};
        const Pose pivot = child.start * inChild;
        scene.prefab.joints.push_back(
            {.object = scene.addObject(cycle, "", "cycle", Kind::Joint, skeleton.actor->object, pivot),
             .parent = parent.body,
             .child = child.body,
             .parentFrame = parent.start * parent.rest.inverse() * child.rest * inChild,
             .childFrame = pivot,
             .turn = freeRanges,
             .stiffness = cycle["stiffness"].atLeastZero(50'000)});
    }
    excludeNeighbours(scene, links, graph);
}

} // namespace pfb::superdex
