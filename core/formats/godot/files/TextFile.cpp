#include "core/assets/Refusal.h"
#include "core/formats/godot/files/Document.h"
#include "core/formats/godot/files/ValueScanner.h"

namespace pfb::godot {

namespace {

constexpr std::int64_t newestTextFormat = 4;

ValueScanner::Tag headerOf(ValueScanner& scanner, std::string_view text)
{
    if (!text.substr(0, 4096).contains("[gd_"))
        throw Refusal("this is not a Godot scene or resource: it does not begin with [gd_scene] or [gd_resource]");
    ValueScanner::Tag header = scanner.tag();
    const std::int64_t format = header.attributes["format"].integer(3);
    if (format < 2 || format > newestTextFormat)
        scanner.refuse(formatted("it has format {}; only those of Godot 3 and 4 are read, which are 2 to {}", format,
                                 newestTextFormat));
    return header;
}

NodeEntry entryOf(const ValueScanner::Tag& tag, Fields fields)
{
    const Value& header = tag.attributes;
    const bool isPlaceholder = !header["instance_placeholder"].isNull();
    for (const char* kept : {"groups", "instance_placeholder"})
        if (!header[kept].isNull())
            fields[kept] = header[kept];
    // Godot writes the index as a string.
    const std::string index = ValueScanner::keyOf(header["index"]);
    return {.name = std::string(header["name"].text()),
            .type = isPlaceholder ? "InstancePlaceholder" : std::string(header["type"].text()),
            .parent = header["parent"].isNull() ? std::nullopt : std::optional(std::string(header["parent"].text())),
            .instance = header["instance"],
            .fields = std::move(fields),
            .index = header["index"].isNull() ? -1 : std::strtoll(index.c_str(), nullptr, 10),
            .uniqueId = header["unique_id"].integer(0),
            .line = tag.line};
}

} // namespace

Document parseText(std::string_view text, const std::filesystem::path& file)
{
    ValueScanner scanner(text);
    const ValueScanner::Tag header = headerOf(scanner, text);
    Document document{std::string(header.attributes["uid"].text()), header.attributes["format"].integer(3) == 2};
    while (!scanner.isAtEnd()) {
        const ValueScanner::Tag tag = scanner.tag();
        const auto textOf = [&](std::string_view key) { return std::string(tag.attributes[key].text()); };
        const std::string id = ValueScanner::keyOf(tag.attributes["id"]);
        Fields fields = scanner.fields();
        if (tag.name == "ext_resource")
            scanner.links[id] = document.links.emplace_back(
                std::make_shared<const Link>(textOf("path"), textOf("uid"), textOf("type"), Source{file, tag.line}));
        else if (tag.name == "sub_resource")
            scanner.resources[id] =
                finished({textOf("type"), std::move(fields), {file, tag.line}, document.isFromGodot3});
        else if (tag.name == "resource")
            document.resource = finished({std::string(header.attributes["type"].text()),
                                          std::move(fields),
                                          {file, tag.line},
                                          document.isFromGodot3});
        else if (tag.name == "node")
            document.nodes.push_back(entryOf(tag, std::move(fields)));
        else if (tag.name == "connection")
            document.connections.push_back({textOf("from"),
                                            textOf("signal"),
                                            textOf("to"),
                                            textOf("method"),
                                            {std::from_range, tag.attributes["binds"].list()}});
        else if (tag.name != "editable")
            throw Refusal(formatted("Godot knows no tag [{}]", tag.name.substr(0, 40)), formatted("line {}", tag.line));
    }
    if (!document.resource && document.nodes.empty())
        scanner.refuse("it has neither a [node] nor a [resource]");
    return document;
}

Value parseSettings(std::string_view text)
{
    ValueScanner scanner(text);
    Fields sections{{"", scanner.fields()}};
    while (!scanner.isAtEnd()) {
        std::string name = scanner.section();
        sections.insert_or_assign(std::move(name), scanner.fields());
    }
    return sections;
}

std::string textUidOf(std::string_view text)
{
    ValueScanner scanner(text);
    return std::string(headerOf(scanner, text).attributes["uid"].text());
}

} // namespace pfb::godot
