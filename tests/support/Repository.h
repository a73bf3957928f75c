#pragma once

#include "tests/support/Files.h"
#include "tests/support/Program.h"

namespace pfb::test {

/// A repository with a prefab on its main branch, and another branch checked out.
class Repository : public Scratch {
public:
    Repository()
    {
        git({"init", "-q", "-b", "main"});
        commit("workshop-advised.pfb.fbx");
        git({"checkout", "-q", "-b", "work"});
    }

    Run git(std::vector<std::string> arguments) const
    {
        arguments.insert(arguments.begin(), {"-c", "user.name=Test", "-c", "user.email=test@example.com"});
        return runProgram("git", arguments, path());
    }
    Run pfb(const std::vector<std::string>& arguments) const { return runPfb(arguments, path()); }
    void commit(const std::string& name) const
    {
        write("level.pfb.fbx", contentsOf(fixture(name)));
        git({"add", "."});
        git({"commit", "-q", "-m", name});
    }
};

} // namespace pfb::test
