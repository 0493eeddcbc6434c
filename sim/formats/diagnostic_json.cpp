#include "sim/formats/diagnostic_json.h"

#include <nlohmann/json.hpp>

namespace scandeck {

void to_json(nlohmann::json& json, const Diagnostic& diagnostic) {
  json = {{"file", diagnostic.file}, {"line", nullptr}, {"message", diagnostic.message}};
  if (diagnostic.line > 0) json["line"] = diagnostic.line;
  for (const StackLevel& level : diagnostic.stack) {
    json["stack"].push_back(
        {{"file", level.file}, {"line", level.line}, {"function", level.function}});
  }
}

std::string diagnostics_json(const std::vector<Diagnostic>& diagnostics) {
  return json_text(diagnostics);
}

std::string json_text(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace scandeck
