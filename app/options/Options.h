#pragma once

#include "app/options/Words.h"

#include <CLI/CLI.hpp>

/// The flags that both programs have.
namespace pfb {

/// An option that takes one of a few words. CLI11's own mapping would show and accept the enum's numbers too.
template <typename Value>
void addChoice(CLI::App& app, const std::string& name, Value& value, const words::Choices<Value>& choices,
               const std::string& help)
{
    std::vector<std::string> known;
    for (const auto& choice : choices)
        known.push_back(choice.first);
    const auto choose = [&value, choices](const std::string& word) {
        value = std::ranges::find(choices, word, &words::Choices<Value>::value_type::first)->second;
    };
    app.add_option_function<std::string>(name, choose, help)->check(CLI::IsMember(known))->type_name("");
}

void addPath(CLI::App& app, const std::string& name, std::filesystem::path& path, const std::string& help,
             bool required = true);

/// An option such as "X,Y,Z": as many numbers as `shape` has parts.
void addNumbers(CLI::App& app, const std::string& name, const std::string& shape, const std::string& help,
                const std::function<void(const std::vector<double>&)>& use);

template <typename Number>
void addNumber(CLI::App& app, const std::string& name, const std::string& unit, Number& value, const std::string& help)
{
    addNumbers(app, name, unit, help, [&value](const auto& n) { value = n[0]; });
}

void addRepeated(CLI::App& app, const std::string& name, const std::string& shape, std::vector<std::string>& values,
                 const std::string& help);

void addPlayerOptions(CLI::App& app, PlayerOverrides& player, std::string_view prefix = {});
void addLoadOptions(CLI::App& app, LoadOptions& options);
void addDropOptions(CLI::App& app, DropSettings& settings);
/// These include the drop's.
void addSnapshotOptions(CLI::App& app, Snapshot& snapshot);

} // namespace pfb
