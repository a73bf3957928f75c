// A game that handles its own types. It links only the core.

#include "core/formats/Load.h"
#include "core/formats/rayve/Importer.h"

#include <iostream>

namespace {

/// One is made for each node named "something__door".
class Door : public pfb::rayve::CustomObject {
public:
    void onLoad(pfb::rayve::LoadedObject& object) override
    {
        object.traits.behaviour = pfb::Behaviour::Dynamic;
        object.traits.mass = 80;
        isLocked = object.name == "gate";
    }

    bool isLocked = false;
};

class GameImporter : public pfb::rayve::Importer {
public:
    GameImporter() { registerType<Door>("door"); }

protected:
    /// Sees every custom type, tied to a class or not.
    void onLoadObject(pfb::rayve::LoadedObject& object) override
    {
        Importer::onLoadObject(object); // Applies prefab.toml, then makes the Door.
        if (object.type.starts_with("enemy"))
            object.traits.behaviour = pfb::Behaviour::Marker;
    }
};

} // namespace

int main(int argc, char** argv)
{
    GameImporter importer;
    const pfb::Placement placement{.name = "left", .translation = {10, 0, 0}};
    const auto prefab = pfb::loadPrefab(argc > 1 ? argv[1] : "", importer, {.placement = placement});
    if (!prefab) {
        std::cerr << prefab.error().message() << '\n';
        return 1;
    }
    for (const auto& [id, instance] : importer.instances()) {
        const pfb::Object& object = prefab->objects[id];
        if (const auto* door = dynamic_cast<const Door*>(instance.get()); door && object.body)
            std::cout << object.path << " is " << (door->isLocked ? "a locked" : "an open") << " door of "
                      << prefab->bodies[*object.body].mass.mass << " kg at x = " << object.position().x << '\n';
    }
}
