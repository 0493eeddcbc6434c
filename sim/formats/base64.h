#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace scandeck {

// Skips spaces and line feeds. Returns nullopt if there is any other stray character.
std::optional<std::string> decode_base64(std::string_view text);
std::string encode_base64(std::string_view bytes);

}  // namespace scandeck
