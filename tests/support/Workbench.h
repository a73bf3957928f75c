#pragma once

#include "tests/support/Files.h"

#include <algorithm>

namespace pfb::test {

/// A folder with the shape fixtures, in which to write SuperDex prefabs.
class Workbench : public Scratch {
public:
    Workbench()
    {
        write(".superdex_root", "");
        for (const char* name :
             {"cube.mochi.json", "cube.mochi.h5", "cup.mochi.json", "cup.mochi.h5", "ground.mochi.h5", "painted.glb"})
            write(name, contentsOf(fixture(name)));
        put("line.mochi.json", "{'mesh': {'nodesPerElement': 2, 'coordinates': [0,0,0, 1,0,0, 2,0,0]}}");
    }

    /// Single quotes stand for double ones, and CUBE for the shape key of a cube from 0 to 1.
    std::filesystem::path put(const std::string& name, const std::string& json) const
    {
        return write(name, QString::fromStdString(json)
                               .replace("CUBE", "'shape': 'cube.mochi.json'")
                               .replace('\'', '"')
                               .toStdString());
    }

    Opened open(const std::string& json, const LoadOptions& options = {}) const
    {
        return load(put("top.mochi_scene", json), options);
    }
};

inline const Body& bodyNamed(const Prefab& prefab, std::string_view node)
{
    return prefab.bodies.at(objectOf(prefab, node).body.value());
}

} // namespace pfb::test
