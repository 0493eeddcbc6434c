#pragma once

#include <string>
#include <string_view>

namespace scandeck {

// Lower case for Latin, Greek, Cyrillic and Armenian letters. Every character keeps its offset.
// fold_case() cannot do this: which file names clash is a rule of the console.
std::string fold_for_search(std::string_view text);

}  // namespace scandeck
