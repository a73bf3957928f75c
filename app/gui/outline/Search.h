#pragma once

#include "core/model/Prefab.h"

#include <QString>

namespace pfb::gui {

/// Finds a prefab's objects by words, in any letter case.
class Search {
public:
    explicit Search(SharedPrefab prefab) : m_prefab(std::move(prefab)) {}

    /// For each object, whether every word holds. A word is part of the node's name, and "type:" or "kind:" give the
    /// start of those. With "*" or "?" it must cover the whole.
    std::vector<bool> matches(const QString& words);

private:
    struct Folded {
        std::string node;
        std::string name;
        std::string type;
    };

    void narrow(std::vector<bool>& matches, const QString& word) const;

    SharedPrefab m_prefab;
    std::vector<Folded> m_folded; ///< Made on first use.
};

} // namespace pfb::gui
