// Unsigned numbers of one to four bytes in binary files.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace scandeck {

inline std::uint32_t read_big_endian(std::string_view bytes, std::size_t at, int size) {
  std::uint32_t value = 0;
  for (int i = 0; i < size; ++i) value = value << 8 | static_cast<std::uint8_t>(bytes[at + i]);
  return value;
}

inline std::uint32_t read_little_endian(std::string_view bytes, std::size_t at, int size) {
  std::uint32_t value = 0;
  for (int i = size; i-- > 0;) value = value << 8 | static_cast<std::uint8_t>(bytes[at + i]);
  return value;
}

inline std::string little_endian(std::uint32_t value, int size) {
  std::string bytes;
  for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
  return bytes;
}

inline std::string big_endian(std::uint32_t value, int size) {
  std::string bytes = little_endian(value, size);
  std::ranges::reverse(bytes);
  return bytes;
}

inline const unsigned char* unsigned_data(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

}  // namespace scandeck
