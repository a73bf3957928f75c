#pragma once

#include "core/files/FileSource.h"
#include "core/formats/mukia/Catalogue.h"

#include <nlohmann/json.hpp>

#include <map>

namespace pfb::mukia {

// NOLINTNEXTLINE(bugprone-exception-escape): the JSON library's noexcept constructor can reach a throw
struct Value {
    enum class Form { Json, NodeReference, ResourcePath };

    Form form = Form::Json;
    std::string type;
    nlohmann::json json; ///< A reference's id or a resource's path too.
    int line = 0;
};

/// Node i of a scene becomes object i of its prefab.
struct Node {
    std::string kind;
    std::optional<ObjectId> parent;
    int line = 0;
    std::map<std::string, Value> values; ///< Only those that are of the right type.

    bool isCustom() const { return !kind.starts_with("engine."); }
    const Value* find(const std::string& name) const;
    /// The JSON of a property, if it has one.
    template <typename Type>
    Type get(const std::string& name, const Type& fallback) const
    {
        const Value* value = find(name);
        return value ? value->json.get<Type>() : fallback;
    }
};

struct CollisionGroup {
    std::string name;
    std::uint64_t collidesWith = 0; ///< Bit i stands for group i.
};

/// All of a scene's text that can be loaded, and a finding for each line that the engine would refuse.
struct SceneText {
    std::vector<Node> nodes;
    std::vector<CollisionGroup> groups{{"Default", ~std::uint64_t{0}}};
    std::vector<Property> properties;
    Findings findings;
};

Result<SceneText> parseScene(const std::filesystem::path& file, const Bytes& contents);

} // namespace pfb::mukia
