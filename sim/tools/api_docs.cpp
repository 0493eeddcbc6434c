#include "sim/tools/api_docs.h"

#include "lua-api/api.h"

namespace scandeck {
namespace {

using std::string;

bool is_in(const ApiModule& module, std::string_view name) {
  return name.substr(0, name.find('.')) == module.name;
}

// "x, y", with `optional_mark` after those that may be left out.
string name_list(std::string_view parameters, std::string_view optional_mark) {
  string list;
  for (const ApiParameter& parameter : parse_parameters(parameters)) {
    list += (list.empty() ? "" : ", ") + string(parameter.name);
    if (parameter.optional) list += optional_mark;
  }
  return list;
}

string stub_of(const ApiFunction& function) {
  string stub = "\n---" + help_of(function) + "\n";
  for (const auto& [name, type, optional] : parse_parameters(function.parameters)) {
    stub += "---@param " + string(name) + (optional ? "? " : " ") + string(type) + "\n";
  }
  for (const auto& [name, type, optional] : parse_parameters(function.results)) {
    stub += "---@return " + string(type) + (optional ? "? " : " ") + string(name) + "\n";
  }
  return stub + "function " + string(function.name) + "(" + name_list(function.parameters, "") +
         ") end\n";
}

}  // namespace

string help_of(const ApiFunction& function) {
  string help(function.help);
  if (function.when == When::kOnlyInDraw) help += " Only inside `_draw()`, and lasts one frame.";
  if (function.when == When::kNotInDraw) help += " Not inside `_draw()`.";
  return help;
}

string api_reference_markdown() {
  string page;
  for (const ApiModule& module : api_modules()) {
    page += "\n## " + string(module.name) + "\n\n" + string(module.help) +
            "\n\n| Call | Gives | Does |\n| --- | --- | --- |\n";
    for (const ApiFunction& function : api_functions()) {
      if (!is_in(module, function.name)) continue;
      page += "| `" + string(function.name) + "(" + name_list(function.parameters, "?") + ")` | " +
              name_list(function.results, "") + " | " + help_of(function) + " |\n";
    }
    for (const auto& [name, value, help] : api_constants()) {
      if (!is_in(module, name)) continue;
      page += "| `" + string(name) + "` | " + std::to_string(value) + " | " + string(help) + " |\n";
    }
  }
  return page;
}

string api_stubs_lua() {
  string stubs =
      "---@meta\n-- Scandeck's API, for the Lua language server. The console does not read this "
      "file.\n";
  for (const ApiModule& module : api_modules()) {
    stubs += "\n---" + string(module.help) + "\n" + string(module.name) + " = {}\n";
    for (const auto& [name, value, help] : api_constants()) {
      if (!is_in(module, name)) continue;
      stubs += "\n---" + string(help) + "\n" + string(name) + " = " + std::to_string(value) + "\n";
    }
    for (const ApiFunction& function : api_functions()) {
      if (is_in(module, function.name)) stubs += stub_of(function);
    }
  }
  return stubs;
}

}  // namespace scandeck
