#include "tests/support/Files.h"

#include "tests/support/Invariants.h"

#include <QJsonArray>

#include <fstream>
#include <sstream>

namespace pfb::test {

std::filesystem::path sourceFile(const std::string& relativePath)
{
    return std::filesystem::path(PFB_SOURCE_DIR) / relativePath;
}

std::filesystem::path fixture(const std::string& name)
{
    return sourceFile("tests/fixtures/" + name);
}

std::filesystem::path sample()
{
    return sourceFile("resources/samples/courtyard.pfb.fbx");
}

std::filesystem::path draft()
{
    return sourceFile("resources/samples/courtyard-draft.pfb.fbx");
}

std::string contentsOf(const std::filesystem::path& file)
{
    std::ostringstream contents;
    contents << std::ifstream(file, std::ios::binary).rdbuf();
    return contents.str();
}

QJsonDocument jsonOf(const std::string& text)
{
    QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(text));
    require(!document.isNull(), "not JSON: " + text);
    return document;
}

glm::dvec3 vectorOf(const QJsonValue& array)
{
    require(array.toArray().size() == 3, "not a vector");
    return {array[0].toDouble(), array[1].toDouble(), array[2].toDouble()};
}

Opened load(const std::filesystem::path& file, const LoadOptions& options)
{
    const Result<LoadedPrefab> loaded = openPrefab(file, options);
    require(loaded.has_value(), loaded ? "" : loaded.error().message());
    checkInvariants(*loaded->prefab);
    const Report report = check(*loaded).report;
    return {*loaded->prefab, *loaded, report.findings, report.accepted};
}

std::string refusalOf(const std::filesystem::path& file)
{
    const Result<Prefab> prefab = loadPrefab(file);
    return prefab ? "" : prefab.error().message();
}

ObjectId idOf(const Prefab& prefab, std::string_view node)
{
    const auto found = std::ranges::find(prefab.objects, node, &Object::node);
    require(found != prefab.objects.end(), "no node is named " + std::string(node));
    return static_cast<ObjectId>(found - prefab.objects.begin());
}

const Object& objectOf(const Prefab& prefab, std::string_view node)
{
    return prefab.objects[idOf(prefab, node)];
}

std::string findingsOf(const Opened& prefab)
{
    return findingsOf(prefab, prefab.findings);
}

std::string findingsOf(const Prefab& prefab, const Findings& findings)
{
    std::string text;
    for (const Finding& finding : findings)
        text += (text.empty() ? "" : " ") + finding.rule +
                (finding.object ? ':' + prefab.objects.at(*finding.object).node : "");
    return text;
}

const Finding& findingOf(const Opened& prefab, std::string_view rule)
{
    const auto found = std::ranges::find(prefab.findings, rule, &Finding::rule);
    require(found != prefab.findings.end(), "no " + std::string(rule) + " among: " + findingsOf(prefab));
    return *found;
}

std::filesystem::path Scratch::path(const std::string& name) const
{
    const std::filesystem::path folder = m_folder.path().toStdString();
    return name.empty() ? folder : folder / name;
}

std::filesystem::path Scratch::write(const std::string& name, std::string_view contents) const
{
    std::filesystem::path file = path(name);
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << contents;
    return file;
}

} // namespace pfb::test

#ifdef __SANITIZE_THREAD__
// QProcess starts a child that shares our memory, which breaks the sanitizer's own clone(). This goes past that.
extern "C" int __clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept;

extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    __builtin_va_list rest;
    __builtin_va_start(rest, argument);
    int* const pidfd = __builtin_va_arg(rest, int*);
    __builtin_va_end(rest);
    return __clone(run, stack, flags, argument, pidfd, nullptr, nullptr);
}
#endif
