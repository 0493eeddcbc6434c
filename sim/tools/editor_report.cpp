#include "sim/tools/editor_report.h"

#include <nlohmann/json.hpp>
#include <set>

#include "lua-api/analysis/lint.h"
#include "lua-api/api.h"
#include "sim/console/lua_diagnostic.h"
#include "sim/formats/diagnostic_json.h"
#include "sim/tools/api_docs.h"

namespace scandeck {
namespace {

nlohmann::json parameters_json(std::string_view list) {
  nlohmann::json parameters = nlohmann::json::array();
  for (const auto& [name, type, optional] : parse_parameters(list)) {
    parameters.push_back({{"name", name}, {"type", type}, {"optional", optional}});
  }
  return parameters;
}

std::vector<std::string> keys_of(const ByName<int>& numbers) {
  std::vector<std::string> keys;
  for (const auto& [name, number] : numbers) keys.push_back(name);
  return keys;
}

nlohmann::json names_json(const Names& names) {
  std::vector<std::string> groups;
  std::set<std::string> variants;
  for (const PaletteGroup& group : names.groups) {
    groups.push_back(group.name);
    for (const auto& [name, palette] : group.variants) variants.insert(name);
  }
  return {{"sprites", keys_of(names.animations_by_name)},
          {"maps", keys_of(names.maps_by_name)},
          {"effects", keys_of(names.effects)},
          {"songs", keys_of(names.songs)},
          {"groups", groups},
          {"variants", variants}};
}

}  // namespace

std::string api_report() {
  nlohmann::json report;
  for (const auto& [name, help] : api_modules()) {
    report["modules"].push_back({{"name", name}, {"help", help}});
  }
  for (const ApiFunction& function : api_functions()) {
    report["functions"].push_back({{"name", function.name},
                                   {"parameters", parameters_json(function.parameters)},
                                   {"results", parameters_json(function.results)},
                                   {"help", help_of(function)}});
  }
  for (const auto& [name, value, help] : api_constants()) {
    report["constants"].push_back({{"name", name}, {"value", value}, {"help", help}});
  }
  return json_text(report);
}

std::string source_report(const Game& game) {
  std::vector<Diagnostic> errors = game.errors, warnings = game.warnings;
  const std::vector<LuaError> syntax = syntax_errors(game.names.sources);
  for (const LuaError& error : syntax) errors.push_back(to_diagnostic(error));
  if (syntax.empty()) {
    for (const LuaError& slip : unknown_fields(game.names.sources)) {
      warnings.push_back(to_diagnostic(slip));
    }
  }
  return json_text({{"hash", to_hex(game.hash)},
                    {"errors", errors},
                    {"warnings", warnings},
                    {"names", names_json(game.names)}});
}

}  // namespace scandeck
