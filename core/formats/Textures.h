#pragma once

#include "core/formats/Format.h"
#include "core/rules/Rule.h"

#include <map>

namespace pfb {

/// Finds the image files that materials refer to, on a machine other than the artist's.
class TextureFinder {
public:
    /// Looks beside `modelFile`, and in the `.fbm` folders of its project.
    TextureFinder(FileSource& source, const std::filesystem::path& modelFile, const Config& config);

    struct Search {
        SharedTexture texture;
        std::vector<std::filesystem::path> tried;
        std::string obstacle; ///< Why a file that is there could not be used.
    };

    /// By the path that a file gives, which may be absolute, from Windows, or in another letter case.
    Search byReference(const std::string& reference);
    /// The PNG in a `.fbm` folder that is named for the material and then its base colour, as in "oak_albedo.png".
    SharedTexture byMaterialName(const std::string& material);

private:
    const std::vector<FolderEntry>& entriesOf(const std::filesystem::path& folder);
    const std::vector<std::filesystem::path>& mediaFolders();
    std::optional<std::filesystem::path> inAnyCase(std::filesystem::path folder, const std::filesystem::path& relative);
    Result<SharedTexture> load(const std::filesystem::path& file);

    FileSource& m_source;
    std::filesystem::path m_folder;
    std::filesystem::path m_projectFolder;
    std::map<std::filesystem::path, std::vector<FolderEntry>> m_entries;
    std::optional<std::vector<std::filesystem::path>> m_mediaFolders;
    std::optional<std::map<std::string, std::filesystem::path>> m_albedoByMaterial;
    std::map<std::filesystem::path, SharedTexture> m_loaded;
};

void reportMissingTexture(Findings& findings, ObjectId user, const std::string& reference,
                          const TextureFinder::Search& search);

bool isImageFile(const std::filesystem::path& file);

/// Where a material's texture is looked for first.
enum class TexturePreference { Reference, MaterialName };

/// Gives a prefab the scene's materials, and a texture to each that its objects use. Reports those that are missing.
void addMaterials(Prefab& prefab, const RawScene& scene, const LoadContext& context, TexturePreference preference);

} // namespace pfb
