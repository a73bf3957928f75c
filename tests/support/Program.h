#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pfb::test {

struct Run {
    int status = -1; ///< -1 if the program crashed.
    std::string output;
    std::string errors;
};

Run runProgram(const std::string& program, const std::vector<std::string>& arguments,
               const std::filesystem::path& folder = {});

std::string pfbProgram();
/// Runs the built `pfb`, with no display.
Run runPfb(const std::vector<std::string>& arguments, const std::filesystem::path& folder = {});

} // namespace pfb::test
