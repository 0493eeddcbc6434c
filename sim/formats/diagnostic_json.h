// Diagnostics as every host receives them. docs/command.md lists the keys.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "sim/formats/diagnostic.h"

namespace scandeck {

// nlohmann/json finds this by its name, for a diagnostic within a larger report.
void to_json(nlohmann::json& json, const Diagnostic& diagnostic);

// A JSON array of them.
std::string diagnostics_json(const std::vector<Diagnostic>& diagnostics);

// Compact JSON, with U+FFFD for bytes that are not UTF-8: a game can print any.
std::string json_text(const nlohmann::json& json);

}  // namespace scandeck
