// Figures as the window writes them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace scandeck {

std::string with_commas(std::int64_t number);                     // "16,660"
std::string count_of(std::int64_t count, std::string_view noun);  // "1 line", "2 lines"
std::string size_in_words(std::int64_t bytes);                    // "812 B", "3.4 KB"
// Rounded up, so that anything past the whole reads above 100.
int percent_of(std::int64_t part, std::int64_t whole);

// "main.lua:12", or the name alone where there is no line.
std::string place_of(const std::string& file, int line);

}  // namespace scandeck
