#include "core/formats/mukia/SceneText.h"

#include "core/assets/Json.h"
#include "core/formats/mukia/MeshJson.h"
#include "core/formats/mukia/Schema.h"
#include "core/model/Hierarchy.h"
#include "core/model/Text.h"

#include <QRegularExpression>
#include <QTextStream>

namespace pfb::mukia {
namespace {

/// The id that the engine writes for a reference to a node that was not saved.
constexpr std::uint64_t unsavedNode = 2147483647;
constexpr std::size_t groupSlots = 64;

class Parser {
public:
    void readLine(const QString& text)
    {
        static const QRegularExpression node(R"(^\[(\S+) local-id='(\d+)' parent='(\d+)'\]$)");
        static const QRegularExpression property(R"(^([^\s\[$]\S*) (?:([nr]) )?(\w+)=(.*)$)");
        static const QRegularExpression state(R"(^\$\[(\S+) (\S*)\]$)");
        ++m_line;
        if (text.startsWith('#'))
            return;
        if (const auto header = node.match(text); header.hasMatch())
            readNode(header);
        else if (const auto assignment = property.match(text); assignment.hasMatch())
            readProperty(assignment);
        else if (const auto block = state.match(text); block.hasMatch())
            readState(block.captured(1), block.captured(2));
        else if (text.isEmpty())
            object({rules::sceneSyntax, "The engine refuses a blank line.", "Remove it, or begin it with #."},
                   std::nullopt);
        else
            object({rules::sceneSyntax, "The line is no node, property, state or comment.",
                    "Write a node as [KIND local-id='1' parent='0'], and a property as TYPE Name=VALUE."},
                   std::nullopt);
    }

    SceneText finish() &&
    {
        for (ObjectId id = 0; id < m_scene.nodes.size(); ++id)
            for (auto& entry : m_scene.nodes[id].values)
                if (entry.second.form == Value::Form::NodeReference)
                    resolve(id, entry.second);
        return std::move(m_scene);
    }

private:
    void object(const Objection& objection, std::optional<ObjectId> node)
    {
        report(m_scene.findings, objection.rule, node, objection.message, objection.fix).source.line = m_line;
    }

    void readNode(const QRegularExpressionMatch& header)
    {
        const ObjectId id(m_scene.nodes.size());
        Node node{.kind = header.captured(1).toStdString(), .line = m_line};
        if (const auto objection = judgeKind(node))
            object(*objection, id);

        // Older files count ids from 0, but a parent of 0 is the root in those too.
        if (header.captured(3).count('0') != header.capturedLength(3)) {
            if (const auto parent = m_nodeById.find(header.captured(3).toULongLong()); parent != m_nodeById.end())
                node.parent = parent->second;
            else
                object({rules::sceneHierarchy,
                        formatted("Its parent {} is not declared before it.", header.captured(3).toStdString()),
                        "Put the parent first, or write parent='0' for the root."},
                       id);
        }
        if (node.parent && m_scene.nodes[*node.parent].kind == "engine.node" && !node.isCustom() &&
            node.kind != "engine.node")
            object({rules::sceneHierarchy, "A 3D node beneath an engine.node hangs the engine.",
                    "Make its parent an engine.node3d."},
                   id);
        if (const auto [first, isNew] = m_nodeById.try_emplace(header.captured(2).toULongLong(), id); !isNew)
            object(
                {rules::sceneHierarchy,
                 formatted("Its local-id {} is also that of line {}.", first->first, m_scene.nodes[first->second].line),
                 "Give it an id of its own."},
                id);
        m_scene.nodes.push_back(std::move(node));
    }

    void readProperty(const QRegularExpressionMatch& assignment)
    {
        if (m_scene.nodes.empty())
            return object({rules::sceneSyntax, "A property comes before any node.", "Move it beneath its node."},
                          std::nullopt);
        const ObjectId id(m_scene.nodes.size() - 1);
        const std::string name = assignment.captured(3).toStdString();
        const std::string text = assignment.captured(4).toStdString();
        Value value{.type = assignment.captured(1).toStdString(), .json = text, .line = m_line};
        if (assignment.captured(2) == "r") {
            value.form = Value::Form::ResourcePath;
        } else if (Result<nlohmann::json> json = parseValue({}, text)) {
            value.form = assignment.captured(2) == "n" && json->is_number_unsigned() ? Value::Form::NodeReference
                                                                                     : Value::Form::Json;
            value.json = std::move(*json);
        } else {
            return object(
                {rules::sceneValue, formatted("The value of {}: {}.", name, json.error().cause), "Correct the value."},
                id);
        }

        Node& node = m_scene.nodes.back();
        const auto objection = judgeProperty(node, name, value);
        // The game's own classes may use the engine's property names for other things.
        if (objection && !node.isCustom())
            object(*objection, id);
        if (!objection && !value.json.is_null())
            node.values[name] = std::move(value);
    }

    /// Replaces a reference by the name of the node that it means.
    void resolve(ObjectId id, Value& reference)
    {
        const auto wanted = reference.json.get<std::uint64_t>();
        const auto found = m_nodeById.find(wanted);
        m_line = reference.line;
        if (found != m_nodeById.end())
            reference.json = m_scene.nodes[found->second].get<std::string>("Name", m_scene.nodes[found->second].kind);
        else if (wanted == unsavedNode)
            reference.json = "a node that was not saved";
        else
            object({rules::sceneHierarchy, formatted("It refers to node {}, which the scene lacks.", wanted),
                    "Give the local-id of a node."},
                   id);
    }

    void readState(const QString& type, const QString& base64)
    {
        const auto decoded = QByteArray::fromBase64Encoding(base64.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        const Result<nlohmann::json> json = parseValue({}, decoded ? decoded.decoded.toStdString() : "");
        if (!json)
            object({rules::sceneValue, "The state is not JSON in base64.", "Save the scene from the engine again."},
                   std::nullopt);
        else if (type == "MukiaEngine.Physics.Physics" && json->contains("CollisionGroups"))
            readGroups(json->at("CollisionGroups"));
        else if (type == "MukiaEngine.NodeSystem.TagSystem" && !json->empty())
            m_scene.properties.push_back({"Tags", propertyValueOf(*json)});
        else if (type.startsWith("MukiaEngine.") && type != "MukiaEngine.NodeSystem.TagSystem" &&
                 type != "MukiaEngine.Physics.Physics")
            object({rules::sceneUnknownName, formatted("The engine has no state of type {}.", type.toStdString()),
                    "Remove the line."},
                   std::nullopt);
        else if (!type.startsWith("MukiaEngine."))
            m_scene.properties.push_back({type.toStdString(), propertyValueOf(*json)});
    }

    void readGroups(const nlohmann::json& list)
    {
        m_scene.groups.clear();
        for (const nlohmann::json& slot : list) {
            const bool isUsed = slot.contains("Name") && slot.at("Name").is_string();
            const bool hasMask = slot.contains("CollidesWith") && slot.at("CollidesWith").is_number_unsigned();
            if (m_scene.groups.size() < groupSlots)
                m_scene.groups.push_back({isUsed ? slot.at("Name").get<std::string>() : "",
                                          hasMask ? slot.at("CollidesWith").get<std::uint64_t>() : 0});
        }
    }

    SceneText m_scene;
    std::map<std::uint64_t, ObjectId> m_nodeById;
    int m_line = 0;
};

} // namespace

const Value* Node::find(const std::string& name) const
{
    const auto found = values.find(name);
    return found == values.end() ? nullptr : &found->second;
}

Result<SceneText> parseScene(const std::filesystem::path& file, const Bytes& contents)
{
    QTextStream stream(QByteArray(contents.data(), std::ssize(contents)));
    // QTextStream does not take a lone carriage return for the end of a line.
    QString text = stream.readAll().replace("\r\n", "\n").replace('\r', '\n');
    if (text.isEmpty())
        return failure(file, "the file is empty: save it again");
    requireObjectCount(text.count("\n["));
    stream.setString(&text);
    Parser parser;
    for (QString line; stream.readLineInto(&line);)
        parser.readLine(line.trimmed());
    SceneText scene = std::move(parser).finish();
    if (scene.nodes.empty() && !scene.findings.empty())
        return failure(file, "this is not a Mukia scene: it has no nodes",
                       formatted("line {}", scene.findings.front().source.line));
    return scene;
}

} // namespace pfb::mukia
