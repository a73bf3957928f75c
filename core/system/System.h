#pragma once

#include <cstddef>
#include <filesystem>

/// All that differs between operating systems. Only the Linux side has been tested.
namespace pfb::system {

/// The folder above that of the running program: the build folder, or the prefix of an installation.
std::filesystem::path installationFolder();

/// Whether standard error is a terminal.
bool hasTerminal();

/// Whether a window can be shown.
bool hasDisplay();

/// Lets Qt make an OpenGL ES context without a display. Returns false where it has to have one anyway.
bool useHeadlessPlatform();

/// Gives each closed standard stream a file that cannot be used for it. Else the next file or pipe to be opened would
/// take the stream's place.
void reserveStandardStreams();

constexpr std::size_t helperStackBytes = 128 << 20;

/// Readies this process to parse for its parent, through standard input and output. It ends with its parent, leaves no
/// core dump, and its new threads get a stack for very deep hierarchies.
void becomeHelper();

/// Makes allocations beyond this many bytes, and an allowance for each core, fail.
void limitMemory(std::size_t bytes);

} // namespace pfb::system
