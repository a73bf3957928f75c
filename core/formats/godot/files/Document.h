#pragma once

#include "core/formats/godot/files/Value.h"

namespace pfb::godot {

/// What a scene file says of one node. With neither a type nor an instance, it overrides one that is there already.
struct NodeEntry {
    std::string name;
    std::string type;
    std::optional<std::string> parent; ///< A path from the root; nothing for that itself.
    Value instance;
    Value fields;
    std::int64_t index = -1; ///< Among its siblings.
    std::int64_t uniqueId = 0;
    int line = 0;
};

/// A signal of one node that calls a method of another. Both are paths from the root.
struct Connection {
    std::string from;
    std::string signal;
    std::string to;
    std::string method;
    Value::List arguments;
};

/// A scene or a resource, from a text or a binary file.
struct Document {
    std::string uid;
    bool isFromGodot3 = false;
    std::vector<SharedLink> links;
    std::vector<NodeEntry> nodes;
    std::vector<Connection> connections;
    SharedResource resource; ///< Null for a scene.
};

/// Of a .tscn or .tres file. Throws a Refusal for a damaged one.
Document parseText(std::string_view text, const std::filesystem::path& file);
/// Likewise for a .scn or .res file, or any other that isBinary().
Document parseBinary(std::string_view bytes, const std::filesystem::path& file);

inline bool isBinary(std::string_view bytes)
{
    return bytes.starts_with("RSRC") || bytes.starts_with("RSCC");
}

/// Likewise for project.godot or an .import file: a dictionary for each section, of which the first has no name.
Value parseSettings(std::string_view text);

/// The uid in the header of a scene or resource; empty if it has none.
std::string textUidOf(std::string_view text);
std::string binaryUidOf(std::string_view bytes);

} // namespace pfb::godot
