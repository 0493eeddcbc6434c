// Figures as the window writes them, beside those of wording.h.
#pragma once

#include <cstdint>
#include <string>

#include "sim/inspect/wording.h"

namespace scandeck {

std::string size_in_words(std::int64_t bytes);  // "812 B", "3.4 KB"
// Rounded up, so that anything past the whole reads above 100.
int percent_of(std::int64_t part, std::int64_t whole);

}  // namespace scandeck
