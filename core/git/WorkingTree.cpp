#include "core/git/WorkingTree.h"

#include "core/git/Git.h"
#include "core/model/Text.h"

#include <ranges>

namespace fs = std::filesystem;

namespace pfb {
namespace {

class WorkingTreeReader {
public:
    explicit WorkingTreeReader(const GitTree& base) : m_base(base), m_tree{.sparse = {base.root}} {}

    Result<WorkingTree> read(const std::string& commit) &&
    {
        for (m_pending = {{m_base.root, commit}}; !m_pending.empty();) {
            const auto [root, since] = std::move(m_pending.back());
            m_pending.pop_back();
            const Result<void> added = addFiles(root, since.empty()).and_then([&] {
                return since.empty() ? Result<void>() : addChanges(root, since);
            });
            if (!added)
                return std::unexpected(added.error());
        }
        addRemovedSubmodules();
        return std::move(m_tree);
    }

private:
    Result<void> addFiles(const fs::path& root, bool isNew)
    {
        const auto tracked = gitFields(root, {"ls-files", "-z", "-t", "--stage"});
        const auto untracked = gitFields(root, {"ls-files", "-z", "--others", "--exclude-standard"});
        if (!tracked || !untracked)
            return failure(root, (tracked ? untracked : tracked).error().cause);

        const auto reader = std::make_shared<BlobReader>(root);
        for (const std::string& line : *tracked) {
            // "TAG MODE OBJECT STAGE<tab>PATH"
            const std::size_t tab = line.find('\t');
            const std::vector<std::string_view> words = wordsOf(std::string_view(line).substr(0, tab));
            const fs::path path = root / line.substr(tab + 1);
            if (words[1] == "160000") {
                if (const Result<void> added = addSubmodule(path, words[2]); !added)
                    return added;
                continue;
            }
            if (std::error_code error; words[0] == "S" && !fs::exists(fs::symlink_status(path, error)))
                m_tree.sparse.files[path] = {std::string(words[2]), words[1] == "120000", reader};
            addFile(path, isNew, words[1] == "120000");
        }
        for (const std::string& name : *untracked) {
            std::error_code error;
            addFile(root / name, true, fs::is_symlink(root / name, error));
        }
        return {};
    }

    void addFile(const fs::path& path, bool isNew, bool isLink)
    {
        if (m_tree.files.insert(path).second && isNew)
            m_tree.changes.push_back({m_base.files.contains(path) ? path : fs::path(), path});
        if (isLink)
            m_tree.links.push_back(path);
    }

    Result<void> addSubmodule(const fs::path& path, std::string_view commit)
    {
        m_submodules.insert(path);
        const auto old = m_base.submodules.find(path);
        const std::string since = old == m_base.submodules.end() ? "" : old->second;
        if (!isCheckedOut(path))
            return since == commit
                       ? Result<void>()
                       : failure(
                             path,
                             R"(this submodule has changed, but is not checked out: run "git submodule update --init --recursive")");
        if (m_base.unread.contains(path))
            return failure(path, m_base.unread.at(path));
        m_pending.emplace_back(path, since);
        return {};
    }

    void addRemovedSubmodules()
    {
        for (const fs::path& submodule : m_base.submodules | std::views::keys)
            if (!m_submodules.contains(submodule))
                m_tree.changes.push_back({submodule, {}});
    }

    Result<void> addChanges(const fs::path& root, const std::string& since)
    {
        const auto fields =
            gitFields(root, {"diff-index", "-z", "-M", "--raw", "--no-abbrev", "--ignore-submodules", since, "--"});
        if (!fields)
            return failure(root, fields.error().cause);

        std::vector<std::pair<std::string, std::string>> touched; // With the object that each had.
        for (auto field = fields->begin(); field != fields->end(); ++field) {
            // ":MODE MODE OBJECT OBJECT STATUS", and then one path, or two for a rename.
            const std::vector<std::string_view> words = wordsOf(*field);
            const char status = words.at(4).front();
            const std::string& first = *++field;
            const std::string& last = status == 'R' ? *++field : first;
            if (status == 'D' && m_tree.sparse.files.contains(root / first))
                continue;
            // Git has not looked into a file whose time has changed.
            if (status == 'M' && words[3].find_first_not_of('0') == std::string_view::npos)
                touched.emplace_back(first, words[2]);
            else if (status != 'M' || words[2] != words[3])
                m_tree.changes.push_back(
                    {status == 'A' ? fs::path() : root / first, status == 'D' ? fs::path() : root / last});
        }
        return addTouched(root, touched);
    }

    Result<void> addTouched(const fs::path& root, std::vector<std::pair<std::string, std::string>> touched)
    {
        std::erase_if(touched, [&](const auto& entry) {
            const fs::path path = root / entry.first;
            std::error_code notLink;
            const fs::path target = fs::read_symlink(path, notLink);
            if (!notLink && asText(m_base.files.at(path).contents(path).value_or(Bytes())) != target.string())
                m_tree.changes.push_back({path, path});
            return !notLink;
        });

        constexpr std::size_t pathsPerCall = 200;
        for (const auto batch : touched | std::views::chunk(pathsPerCall)) {
            std::vector<std::string> arguments{"hash-object", "--"};
            arguments.append_range(batch | std::views::keys);
            const Result<std::string> objects = runGit(root, arguments);
            if (!objects)
                return failure(root, objects.error().cause);
            for (const auto& [entry, object] : std::views::zip(batch, *objects | std::views::split('\n')))
                if (std::string_view(object) != entry.second)
                    m_tree.changes.push_back({root / entry.first, root / entry.first});
        }
        return {};
    }

    const GitTree& m_base;
    WorkingTree m_tree;
    std::set<fs::path> m_submodules;
    std::vector<std::pair<fs::path, std::string>>
        m_pending; ///< Repositories, each with its old commit unless it is new.
};

} // namespace

Result<WorkingTree> compareWorkingTree(const std::string& commit, const GitTree& base)
{
    return WorkingTreeReader(base).read(commit);
}

} // namespace pfb
