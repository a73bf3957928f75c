#pragma once

#include "core/assets/RawScene.h"
#include "core/formats/plain/Fitting.h"

namespace pfb::plain {

/// How much a word says that its file is meant for Godot.
enum class Sign {
    Always,
    AfterHyphen, ///< After "_" it may be chance, as in stone_col.
    Never,
};

enum class Shown { Drawn, Undrawn, Dropped };

struct Word {
    std::string_view text;
    Sign sign;
    Shown shown;
    std::optional<Fitting> fitting;
};

struct Suffix {
    const Word* word = nullptr;
    char separator = 0;
    std::string rest;          ///< The name without it.
    bool isPartOfWord = false; ///< As in wall$color.
    std::optional<Fitting> fitting = word->fitting;

    bool isDeliberate() const
    {
        return !isPartOfWord && (word->sign == Sign::Always || (word->sign == Sign::AfterHyphen && separator != '_'));
    }
};

std::optional<Suffix> suffixOf(const std::string& name);
/// By its own name, or that of its mesh data.
std::optional<Suffix> suffixOf(const RawNode& node);
/// What Godot's importer takes each node for, given the others.
std::vector<std::optional<Suffix>> suffixesOf(const RawScene& scene);

} // namespace pfb::plain
