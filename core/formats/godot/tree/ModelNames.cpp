#include "core/formats/godot/tree/ModelNames.h"

#include "core/model/Text.h"

#include <algorithm>
#include <cstring>
#include <unordered_map>

namespace pfb::godot {

namespace {

class Namer {
public:
    explicit Namer(bool isGodot3) : m_isGodot3(isGodot3) {}

    std::string valid(std::string name) const
    {
        if (m_isGodot3)
            std::erase_if(name, [](unsigned char each) { return !std::isalnum(each) && !std::strchr(" _-", each); });
        std::ranges::replace_if(name, [](char each) { return std::string_view(".:@/\"%").contains(each); }, '_');
        return name;
    }

    std::string unique(const std::string& wanted)
    {
        const std::string stem = valid(wanted);
        std::string name = stem;
        while (!m_lastNumbers.try_emplace(name, 1).second)
            name = formatted("{}{}{}", stem, m_isGodot3 ? " " : "", ++m_lastNumbers[stem]);
        return name;
    }

private:
    bool m_isGodot3;
    std::unordered_map<std::string, int> m_lastNumbers;
};

} // namespace

void renameNodes(RawScene& scene, const Naming& naming)
{
    Namer namer(naming.isGodot3);
    if (!naming.reserved.empty())
        namer.unique(naming.reserved);
    std::vector<RawNode*> inFileOrder;
    inFileOrder.reserve(scene.nodes.size());
    for (RawNode& node : scene.nodes)
        inFileOrder.push_back(&node);
    std::ranges::stable_sort(inFileOrder, {}, &RawNode::indexInFile);
    for (RawNode* node : inFileOrder) {
        if (node->name == formatted("nodes[{}]", node->indexInFile)) {
            const std::string stem = node->kind == NodeKind::Camera ? "Camera" : "Node";
            node->name = node->mesh ? "Mesh" : stem;
            node->name = naming.reserved.empty() ? node->name : namer.unique(node->name);
        }
        node->name = node->isJoint ? namer.valid(node->name) : namer.unique(node->name);
    }
}

} // namespace pfb::godot
