#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace scandeck {

using Buttons = std::uint8_t;         // one bit each, in the order of kButtonNames
using Pads = std::array<Buttons, 2>;  // what each player holds

inline constexpr std::array<std::string_view, 8> kButtonNames = {
    "LEFT", "RIGHT", "UP", "DOWN", "A", "B", "START", "SELECT"};
inline constexpr Buttons kButtonLeft = 1, kButtonRight = 2, kButtonUp = 4, kButtonDown = 8;
inline constexpr Buttons kButtonA = 16, kButtonB = 32, kButtonStart = 64, kButtonSelect = 128;

}  // namespace scandeck
