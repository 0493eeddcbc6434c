#pragma once

#include <cstdint>
#include <string>

namespace scandeck {

using Rgb = std::uint32_t;  // 0xRRGGBB

struct Rgba {
  std::uint8_t red = 0, green = 0, blue = 0, alpha = 255;

  static constexpr Rgba from(Rgb rgb, std::uint8_t alpha = 255) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb), alpha};
  }
  constexpr Rgb rgb() const { return Rgb{red} << 16 | Rgb{green} << 8 | blue; }
  bool operator==(const Rgba&) const = default;
};

// Such as "ff8000".
inline std::string hex_of(Rgb colour) {
  std::string digits;
  for (int shift = 20; shift >= 0; shift -= 4) digits += "0123456789abcdef"[colour >> shift & 15];
  return digits;
}

}  // namespace scandeck
