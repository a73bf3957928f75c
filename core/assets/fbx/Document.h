#pragma once

#include "core/assets/fbx/Records.h"

#include <glm/glm.hpp>

#include <deque>
#include <functional>

namespace pfb::fbx {

/// One line of a record's "Properties60" or "Properties70".
struct Setting {
    Value name;
    std::string_view type;
    std::string_view flags;
    Values values;

    double number(double fallback = 0) const;
    glm::dvec3 vector() const;
};

void forEachSetting(const Record& owner, std::function_ref<void(const Setting&)> visit);

/// One of a file's objects, with those that are connected to it.
struct Element {
    struct Link {
        const Element* source;
        std::string_view setting; ///< Empty if it is connected to the whole.
    };

    const Record* record = nullptr;
    const Record* defaults = nullptr; ///< The settings that hold where it has none of its own.
    Value name;
    std::string_view subtype; ///< Such as "Mesh" or "Light".
    std::vector<Link> links;

    std::string_view type() const { return record->name; }

    std::optional<Setting> setting(std::string_view wanted) const;
    double number(std::string_view wanted, double fallback) const;

    /// Those of a type that are connected to the whole, in the file's order.
    std::vector<const Element*> sources(std::string_view ofType) const;
};

/// A file's objects, alike for FBX 6, which connects them by name, and FBX 7, which numbers them.
class Document : public File {
public:
    /// Throws Refusal.
    explicit Document(std::string_view contents);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// In FBX 6 a model holds its mesh, light or camera itself, and textures are connected to models.
    bool isFbx6() const { return version() < 7000; }

    /// What the top models are connected to.
    const Element& scene() const { return m_elements.front(); }

    /// The settings that hold for each element of a type that has none of its own.
    const Record& defaultsOf(std::string_view type) const;

private:
    std::deque<Element> m_elements;
};

} // namespace pfb::fbx
