#include "app/cli/Io.h"
#include "app/report/AuditReport.h"

namespace pfb::cli {

Result<Exit> run(const AuditCommand& command)
{
    const Result<Prefab> prefab = load(command.input);
    if (!prefab)
        return std::unexpected(prefab.error());
    const AuditSettings project = auditSettingsOf(*prefab);
    const AuditSettings settings{command.tolerance.value_or(project.tolerance), command.slope.value_or(project.slope),
                                 command.cell.value_or(project.cell), command.leastArea.value_or(project.leastArea)};
    return validate(settings).and_then([&] {
        const Audit result = audit(*prefab, settings);
        const Exit exit = result.passed() ? Exit::Fine : Exit::Faulty;
        if (command.format == OutputFormat::Csv)
            return finish(auditCsv(*prefab, result), exit);
        return finish(command.format == OutputFormat::Json ? auditJson(*prefab, result)
                                                           : auditText(*prefab, result, command.showAll),
                      exit);
    });
}

} // namespace pfb::cli
