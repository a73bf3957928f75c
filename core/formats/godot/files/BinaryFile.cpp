#include "core/formats/godot/files/BinaryScanner.h"
#include "core/formats/godot/files/Document.h"

#include <zstd.h>

#include <algorithm>
#include <ranges>

namespace pfb::godot {

namespace {

constexpr std::uint32_t newestBinaryFormat = 6;
constexpr std::size_t magicSize = 4;

/// What follows the magic of a file that is not compressed. With `isWhole` false, only its first block.
std::string unpacked(std::string_view bytes, bool isWhole)
{
    constexpr std::uint32_t zstd = 2;
    BinaryScanner scanner(bytes);
    scanner.take(magicSize);
    if (scanner.read() != zstd)
        throw Refusal("it is compressed with another method than Zstandard, which Godot uses unless told otherwise");
    const std::uint64_t blockSize = scanner.read();
    const std::uint64_t total = scanner.read();
    if (blockSize == 0)
        scanner.refuse("its blocks have no size");
    if (total > largestFile)
        throw Refusal(tooLarge);
    const std::uint64_t blocks = total / blockSize + 1;
    BinaryScanner sizes(scanner.take(4 * blocks));
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    std::string all;
    while (all.size() < total && (isWhole || all.empty())) {
        const std::string_view block = scanner.take(sizes.read());
        const std::size_t size = std::min(blockSize, total - all.size());
        if (ZSTD_getFrameContentSize(block.data(), block.size()) != size)
            scanner.refuse("a block has the wrong size");
        all.resize(all.size() + size);
        if (ZSTD_decompressDCtx(context.get(), &all[all.size() - size], size, block.data(), block.size()) != size)
            scanner.refuse("a block cannot be unpacked");
    }
    return all;
}

std::string uidText(std::int64_t id)
{
    constexpr std::string_view digits = "abcdefghijklmnopqrstuvwxy012345678";
    std::string text;
    for (; id > 0; id /= std::ssize(digits))
        text.insert(text.begin(), digits[id % std::ssize(digits)]);
    return text.empty() ? text : "uid://" + text;
}

struct BinaryHeader {
    Document document;
    bool hasNamedIds = false;
    bool hasUids = false;
};

BinaryHeader readHeader(BinaryScanner& scanner)
{
    if (scanner.read() != 0)
        throw Refusal("it was saved big-endian, which is not read");
    scanner.read();
    const std::uint32_t major = scanner.read();
    scanner.read();
    scanner.version = scanner.read();
    if (major < 3 || scanner.version > newestBinaryFormat)
        throw Refusal(formatted("it is from Godot {}, in format {}; only Godot 3 and 4 are read, up to format {}",
                                major, scanner.version, newestBinaryFormat));
    scanner.text();
    scanner.take(8);
    const std::uint32_t flags = scanner.read();
    const auto uid = scanner.read<std::int64_t>();
    scanner.hasDoubles = (flags & 4) != 0;
    if (flags & 8)
        scanner.text();
    constexpr std::size_t reservedBytes = 44;
    scanner.take(reservedBytes);
    return {{flags & 2 ? uidText(uid) : "", major == 3}, (flags & 1) != 0, (flags & 2) != 0};
}

/// Reads the numbers that a packed scene lists its nodes in.
class NodeUnpacker {
public:
    explicit NodeUnpacker(const Value& bundle) : m_bundle(bundle), m_numbers(bundle["nodes"].numbers()) {}

    void unpackInto(Document& document) &&
    {
        while (!m_numbers.empty())
            addNode();
        if (m_nodes.empty())
            throw damage("it has no nodes");
        if (!m_bundle["base_scene"].isNull())
            m_nodes.front().instance = item("variants", m_bundle["base_scene"].integer(-1));
        for (m_numbers = m_bundle["conns"].numbers(); !m_numbers.empty();)
            document.connections.push_back(nextConnection());
        document.nodes = std::move(m_nodes);
    }

private:
    static constexpr std::int64_t flag = 1 << 30;
    static constexpr std::int64_t none = 0x7FFF'FFFF;
    static constexpr int nameBits = 18;

    std::int64_t next()
    {
        if (m_numbers.empty())
            throw damage("its list of nodes ends early");
        return Value(std::exchange(m_numbers, m_numbers.subspan(1)).front()).integer(-1);
    }

    const Value& item(std::string_view table, std::int64_t index) const
    {
        if (index < 0 || index >= std::ssize(m_bundle[table].list()))
            throw damage(formatted("a node refers past the end of its {}", table));
        return m_bundle[table].list()[index];
    }

    std::optional<std::string> pathOf(std::int64_t parent) const
    {
        constexpr std::size_t longestPath = 1 << 16;
        if (parent < 0 || parent == none)
            return std::nullopt;
        if (parent & flag)
            return std::string(item("node_paths", parent - flag).text());
        if (parent >= std::ssize(m_nodes))
            throw damage("a node comes before its parent");
        const NodeEntry& above = m_nodes[parent];
        if (above.parent.value_or("").size() > longestPath)
            throw Refusal("its nodes are nested too deep");
        return above.parent ? *above.parent + '/' + above.name : ".";
    }

    Connection nextConnection()
    {
        const auto nextPath = [&] {
            const std::string path = pathOf(next()).value_or(".");
            return path.starts_with("./") ? path.substr(2) : path;
        };
        Connection connection{.from = nextPath()};
        connection.to = nextPath();
        connection.signal = item("names", next()).text();
        connection.method = item("names", next()).text();
        next(); // Its flags.
        for (std::int64_t left = next(); left > 0; --left)
            connection.arguments.push_back(item("variants", next()));
        if (m_bundle["version"].integer(1) >= 3)
            next(); // How many of the signal's own arguments it drops.
        return connection;
    }

    void addNode()
    {
        NodeEntry node{.parent = pathOf(next())};
        next(); // Its owner.
        if (const std::int64_t type = next(); type != none)
            node.type = item("names", type).text();
        const std::int64_t name = next();
        node.name = item("names", name & ((1 << nameBits) - 1)).text();
        node.index = (name >> nameBits) - 1;
        Fields fields;
        if (const std::int64_t instance = next(); instance >= flag) {
            node.type = "InstancePlaceholder";
            fields["instance_placeholder"] = item("variants", instance - flag);
        } else if (instance >= 0) {
            node.instance = item("variants", instance);
        }
        for (std::int64_t left = next(); left > 0; --left) {
            const std::string key(item("names", next() & ~flag).text());
            fields[key] = item("variants", next());
        }
        Value::List groups;
        for (std::int64_t left = next(); left > 0; --left)
            groups.push_back(item("names", next()));
        if (!groups.empty())
            fields["groups"] = std::move(groups);
        node.fields = std::move(fields);
        if (const std::span<const double> ids = m_bundle["node_ids"].numbers(); m_nodes.size() < ids.size())
            node.uniqueId = Value(ids[m_nodes.size()]).integer(0);
        m_nodes.push_back(std::move(node));
    }

    const Value& m_bundle;
    std::span<const double> m_numbers;
    std::vector<NodeEntry> m_nodes;
};

} // namespace

Document parseBinary(std::string_view bytes, const std::filesystem::path& file)
{
    const std::string whole = bytes.starts_with("RSCC") ? unpacked(bytes, true) : "";
    BinaryScanner scanner(bytes.starts_with("RSCC") ? whole : bytes);
    scanner.take(bytes.starts_with("RSCC") ? 0 : magicSize);
    auto [document, hasNamedIds, hasUids] = readHeader(scanner);
    for (std::uint32_t left = scanner.count(4); left > 0; --left)
        scanner.names.push_back(scanner.text());
    for (std::uint32_t left = scanner.count(8); left > 0; --left) {
        Link link{.type = scanner.text(), .source = {file}};
        link.path = scanner.text();
        link.uid = hasUids ? uidText(scanner.read<std::int64_t>()) : "";
        scanner.links.push_back(std::make_shared<const Link>(std::move(link)));
    }
    std::vector<std::pair<std::uint32_t, std::uint64_t>> table(scanner.count(12));
    for (auto&& [index, entry] : table | std::views::enumerate) {
        const std::string path = scanner.text();
        const auto id = hasNamedIds ? index : std::strtol(path.substr(path.rfind('/') + 1).c_str(), nullptr, 10);
        entry = {static_cast<std::uint32_t>(id), scanner.read<std::uint64_t>()};
    }
    for (const auto& [id, offset] : table) {
        scanner.seek(offset);
        std::string type = scanner.text();
        Fields fields;
        for (std::uint32_t left = scanner.count(8); left > 0; --left) {
            std::string name = scanner.name();
            fields.insert_or_assign(std::move(name), scanner.value());
        }
        document.resource = finished({std::move(type), std::move(fields), {file}, document.isFromGodot3});
        scanner.resources[id] = document.resource;
    }
    if (!document.resource || scanner.take(magicSize) != "RSRC")
        scanner.refuse("it does not end as it should");
    document.links = scanner.links;
    if (document.resource->type == "PackedScene")
        NodeUnpacker((*std::exchange(document.resource, nullptr))["_bundled"]).unpackInto(document);
    return document;
}

std::string binaryUidOf(std::string_view bytes)
{
    const std::string first = bytes.starts_with("RSCC") ? unpacked(bytes, false) : "";
    BinaryScanner scanner(bytes.starts_with("RSCC") ? first : bytes.substr(magicSize));
    return readHeader(scanner).document.uid;
}

} // namespace pfb::godot
