#pragma once

#include "core/formats/Format.h"
#include "core/formats/rayve/Names.h"

namespace pfb::rayve {

/// A node of a custom type, on its way to becoming an object.
struct LoadedObject {
    ObjectId id = 0; ///< Its place in the finished prefab.
    std::string name;
    std::string type;
    NodeKind nodeKind = NodeKind::Null;
    /// What it becomes; the hook's to change. With no behaviour, its kind follows its node.
    Traits traits;
};

/// The base of a game's own class for a custom type.
class CustomObject {
public:
    virtual ~CustomObject() = default;
    virtual void onLoad(LoadedObject& object) = 0;
};

/// Reads `*.pfb.fbx`: an FBX file whose node names carry the meaning. As in the engine, default types become
/// objects by themselves, and each node of a custom type goes to onLoadObject().
class Importer : public Format {
public:
    using Instances = std::map<ObjectId, std::shared_ptr<CustomObject>>;

    std::string_view name() const override { return "Rayve prefab"; }
    std::vector<std::string_view> extensions() const override { return {".pfb.fbx"}; }
    std::vector<ImportOption> options() const override;
    bool skips(std::string_view name) const override;
    bool mayReferTo(std::string_view ending, const std::filesystem::path& file) const override;
    std::vector<Rule> rules() const override;
    Result<Imported> read(const LoadContext& context) override;

    /// Ties a type name to a class: each node of that type gets an instance, made from copies of `arguments`.
    template <std::derived_from<CustomObject> Class, typename... Arguments>
    void registerType(const std::string& type, Arguments... arguments)
    {
        m_registered[type] = [arguments...] { return std::make_shared<Class>(arguments...); };
    }

    /// The instances of registered classes that the latest read made.
    const Instances& instances() const { return m_instances; }

protected:
    /// Called for each node of a custom type, parents first. Unless overridden, it applies what prefab.toml declares
    /// for the type, and then hands the object to a new instance of the registered class.
    virtual void onLoadObject(LoadedObject& object);

private:
    using Factories = std::map<std::string, std::function<std::shared_ptr<CustomObject>()>>;

    Factories m_registered;
    Instances m_instances;
    std::optional<TypeTable> m_types; ///< Those of the current read.
};

} // namespace pfb::rayve
