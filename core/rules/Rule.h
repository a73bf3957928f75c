#pragma once

#include "core/model/Finding.h"
#include "core/model/Prefab.h"

namespace pfb {

/// A kind of finding. Its id never changes, since projects name it in prefab.toml and in CI.
struct Rule {
    std::string_view id;
    Severity severity;
    std::string_view summary;
};

/// Adds a finding with its rule's usual severity, and returns it for adjusting.
inline Finding& report(Findings& findings, const Rule& rule, std::optional<ObjectId> object, std::string message,
                       std::string fix)
{
    findings.push_back({std::string(rule.id), rule.severity, object, std::move(message), std::move(fix)});
    return findings.back();
}

} // namespace pfb
