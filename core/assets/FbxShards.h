#pragma once

#include "core/assets/FbxRecords.h"

#include <unordered_map>

namespace pfb::fbx {

/// Rewrites a binary FBX file as smaller ones that Assimp parses side by side. Each has all the nodes, but only a share
/// of the geometry, without its copies and already inflated: that is where nearly all of Assimp's time goes.
class Shards {
public:
    /// Makes only as many as are worth their copies of the nodes. Where those are few it makes more than there are
    /// cores, so that one shard's memory serves for the next.
    Shards(File file, std::size_t cores);

    std::size_t count() const { return m_bytes.size(); }
    std::string write(std::size_t shard) const;

private:
    struct Geometry {
        const Record* record = nullptr;
        std::int64_t original = 0; ///< Its own id, unless it is a copy.
        std::size_t shard = 0;
    };

    void findCopies(const Record& connections, const std::unordered_map<std::int64_t, const Record*>& objects);
    void share(std::size_t cores);
    void writeObject(Writer& writer, const Record& object, std::size_t shard) const;
    void writeConnection(Writer& writer, const Record& connection, std::size_t shard) const;

    File m_file;
    std::unordered_map<std::int64_t, Geometry> m_geometries;
    std::vector<std::int64_t> m_originals; ///< In file order.
    std::vector<std::size_t> m_bytes;      ///< Of packed geometry, for each shard.
    std::size_t m_otherBytes = 0;
    bool m_isDivisible = true;
};

} // namespace pfb::fbx
