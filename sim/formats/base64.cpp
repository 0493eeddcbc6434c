#include "sim/formats/base64.h"

#include <algorithm>
#include <cstdint>

#include "sim/formats/bytes.h"

namespace scandeck {
namespace {

constexpr std::string_view kBase64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::optional<std::string> decode_base64(std::string_view text) {
  std::string bytes;
  std::uint32_t bits = 0;
  int bit_count = 0;
  for (const char letter : text.substr(0, text.find_last_not_of("= \n") + 1)) {
    if (letter == ' ' || letter == '\n') continue;
    const std::size_t digit = kBase64Digits.find(letter);
    if (digit == std::string_view::npos) return std::nullopt;
    bits = bits << 6 | digit;
    bit_count += 6;
    if (bit_count < 8) continue;
    bit_count -= 8;
    bytes += static_cast<char>(bits >> bit_count);
  }
  return bytes;
}

std::string encode_base64(std::string_view bytes) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const auto size = static_cast<int>(std::min<std::size_t>(3, bytes.size() - at));
    const std::uint32_t bits = read_big_endian(bytes, at, size) << (8 * (3 - size));
    for (int i = 0; i < 4; ++i) text += i <= size ? kBase64Digits[bits >> (18 - 6 * i) & 63] : '=';
  }
  return text;
}

}  // namespace scandeck
