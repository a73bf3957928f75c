#pragma once

#include "tests/support/Files.h"

#include <QString>

namespace pfb::test {

/// A Godot 4 project in which to write scenes. In them, single quotes stand for double ones.
class GodotProject : public Scratch {
public:
    explicit GodotProject(const std::string& settings = {}) { put("project.godot", "config_version=5\n" + settings); }

    std::filesystem::path put(const std::string& name, const std::string& text) const
    {
        return write(name, QString::fromStdString(text).replace('\'', '"').toStdString());
    }

    /// `above` is all that comes before its root, "Level", and `below` all after. SubResource('box') is a shape of 1 m.
    std::filesystem::path scene(const std::string& name, const std::string& above, const std::string& below) const
    {
        return put(name, "[gd_scene format=3]\n" + above +
                             "\n[sub_resource type='BoxShape3D' id='box']\n[node name='Level' type='Node3D']\n" +
                             below);
    }

    Opened open(const std::string& above, const std::string& below) const
    {
        return load(scene("level.tscn", above, below));
    }

    /// Copies the bundled sample in, and gives its level.
    std::filesystem::path copySample() const
    {
        for (const auto& entry : std::filesystem::directory_iterator(sourceFile("resources/samples/godot")))
            write(entry.path().filename(), contentsOf(entry));
        return path("keep.tscn");
    }

    /// Replaces each `from` in a file, of which there must be one.
    void edit(const std::string& name, const std::string& from, const std::string& to) const
    {
        QString text = QString::fromStdString(contentsOf(path(name)));
        const QString old = QString::fromStdString(from).replace('\'', '"');
        if (!text.contains(old))
            throw std::runtime_error(name + " lacks " + from);
        put(name, text.replace(old, QString::fromStdString(to)).toStdString());
    }
};

/// A body with that box.
inline std::string godotBody(const std::string& name, const std::string& type, const std::string& values = {})
{
    return "[node name='" + name + "' type='" + type + "' parent='.']\n" + values + "\n[node name='" + name +
           "Shape' type='CollisionShape3D' parent='" + name + "']\nshape = SubResource('box')\n";
}

} // namespace pfb::test
