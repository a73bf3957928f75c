#pragma once

#include "core/formats/Textures.h"

namespace pfb {

/// Finds the image files that materials refer to, on a machine other than the artist's.
class TextureFinder {
public:
    /// Looks beside the model, and in the `.fbm` folders of its project.
    TextureFinder(const LoadContext& context, const TextureSearch& search);

    struct Found {
        SharedTexture texture;
        std::vector<std::filesystem::path> tried;
        std::string obstacle; ///< Why a file that is there could not be used.
    };

    /// By the path that a file gives, which may be absolute, from Windows, or in another letter case.
    Found byReference(const std::string& reference);
    /// The PNG in a `.fbm` folder that is named for the material and then its base colour, as in "oak_albedo.png".
    SharedTexture byMaterialName(const std::string& material);

private:
    const std::vector<FolderEntry>& entriesOf(const std::filesystem::path& folder);
    const std::vector<std::filesystem::path>& mediaFolders();
    std::optional<std::filesystem::path> inAnyCase(std::filesystem::path folder, const std::filesystem::path& relative);
    bool skips(std::string_view name) const { return name.starts_with('.') || m_search.skips(name); }

    ProjectFiles& m_source;
    TextureSearch m_search;
    std::filesystem::path m_folder;
    std::filesystem::path m_projectFolder;
    std::optional<std::vector<std::filesystem::path>> m_mediaFolders;
    std::optional<std::map<std::string, std::filesystem::path>> m_albedoByMaterial;
};

} // namespace pfb
