#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace scandeck {

// One input holds a whole folder: each file is this mark, its name, a line end and its bytes.
inline constexpr std::string_view kFileMark = "\n@@";

// A broken promise is a finding, as a crash is.
inline void expect(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", promise);
  std::abort();
}

}  // namespace scandeck
