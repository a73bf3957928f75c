#pragma once

#include "core/assets/gltf/Item.h"
#include "core/files/FileSource.h"

#include <deque>

namespace pfb::gltf {

/// What a URI stands for.
struct Resource {
    std::string path; ///< Empty if the URI holds the bytes itself.
    Bytes bytes;
};

Resource resourceOf(const Item& uri);

/// A .gltf or .glb file's JSON, and the bytes of its buffer views. Safe across threads.
class Document {
public:
    /// Reads the buffers from `folder`. Throws Refusal, also for a version or a required extension that we lack.
    Document(FileSource& source, const std::filesystem::path& folder, std::string_view contents);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    Item root() const { return Item(m_json); }
    Item operator[](std::string_view key) const { return root()[key]; }

    bool needs(std::string_view extension) const;

    /// The bytes of the view with this index, decompressed.
    std::string_view view(const Item& index) const { return m_views[index.indexIn(root()["bufferViews"])]; }

private:
    void requireSupport() const;
    std::string_view readBuffer(const Item& buffer, FileSource& source, const std::filesystem::path& folder);
    std::string_view bytesOf(const Item& range) const;

    nlohmann::json m_json;
    std::string_view m_binaryChunk;
    std::deque<Bytes> m_owned;
    std::vector<std::string_view> m_buffers;
    std::vector<std::string_view> m_views;
};

} // namespace pfb::gltf
