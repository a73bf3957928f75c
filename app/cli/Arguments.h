#pragma once

#include "app/cli/Commands.h"

#include <variant>

namespace pfb::cli {

using Command = std::variant<OutlineCommand, CheckCommand, RenderCommand, DropCommand, AuditCommand, WalkCommand,
                             DiffCommand, ReviewCommand, ConvertCommand>;

/// The command to run, or else the status to exit with once help or a complaint has been printed.
std::expected<Command, Exit> parseArguments(int count, char** arguments);

} // namespace pfb::cli
