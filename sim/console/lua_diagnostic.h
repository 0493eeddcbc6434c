// Lua's errors, in the form in which the loaders report theirs.
#pragma once

#include <vector>

#include "lua-api/lua_error.h"
#include "sim/formats/diagnostic.h"

namespace scandeck {

inline Diagnostic to_diagnostic(const LuaError& error) {
  Diagnostic diagnostic{error.file, error.line, error.message};
  for (const auto& [file, line, function] : error.stack) {
    diagnostic.stack.push_back({file, line, function});
  }
  return diagnostic;
}

inline std::vector<Diagnostic> to_diagnostics(const std::vector<LuaError>& errors) {
  std::vector<Diagnostic> diagnostics;
  diagnostics.reserve(errors.size());
  for (const LuaError& error : errors) diagnostics.push_back(to_diagnostic(error));
  return diagnostics;
}

}  // namespace scandeck
