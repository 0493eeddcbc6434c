// The window's look. ImGui works in device pixels here, so that edges and text are crisp: write
// every size as dp(n), where n is in CSS pixels.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <string>
#include <utility>

#include "blitter/colours.h"
#include "raster/picture.h"
#include "web/window/ui/texture.h"

namespace scandeck {

constexpr ImU32 with_alpha(ImU32 colour, int alpha) {
  return (colour & 0x00FF'FFFF) | static_cast<ImU32>(alpha) << 24;
}

// Backgrounds and lines, darkest first.
inline constexpr ImU32 kStageFill = to_pixel(0x0A0C11);
inline constexpr ImU32 kCodeFill = to_pixel(0x0F1219);
inline constexpr ImU32 kPanelFill = to_pixel(0x141821);
inline constexpr ImU32 kRaisedFill = to_pixel(0x1E2431);
inline constexpr ImU32 kDivider = to_pixel(0x262D3D);
inline constexpr ImU32 kBorder = to_pixel(0x39435A);
inline constexpr ImU32 kHoverFill = with_alpha(to_pixel(0xB4C4FF), 16);
// Text, brightest first.
inline constexpr ImU32 kBrightText = to_pixel(0xF3F5FA);
inline constexpr ImU32 kBodyText = to_pixel(0xC9D0DE);
inline constexpr ImU32 kDimText = to_pixel(0x8E98AD);
inline constexpr ImU32 kFaintText = to_pixel(0x606B82);
// The accent marks what is selected or can be clicked. Amber and red are kept for budgets and
// faults.
inline constexpr ImU32 kAccent = to_pixel(0x5EE0C0);
inline constexpr ImU32 kAmber = to_pixel(0xF5BD5C);
inline constexpr ImU32 kRed = to_pixel(0xFF6B7A);
inline constexpr ImU32 kBlue = to_pixel(0x7FB4FF);
inline constexpr ImU32 kViolet = to_pixel(0xC49CFF);
inline constexpr ImU32 kGreen = to_pixel(0xA8DC8A);

enum class Face : std::uint8_t { kSmall, kBody, kTitle };

// The fonts and the style of the current ImGui context.
class Theme {
 public:
  explicit Theme(std::string font_file) : font_file_(std::move(font_file)) {}

  // Rebuilds them if the ratio has changed. Never call it during a frame.
  void apply(float pixel_ratio);
  float pixel_ratio() const { return pixel_ratio_; }  // device pixels to a dp

 private:
  void build_fonts();

  std::string font_file_;
  Texture font_atlas_;
  float pixel_ratio_ = 0;
};

// Of the current Ui's theme.
float dp(float size);  // a whole number of device pixels
// For a control's side: where the pointer is coarse, at least a finger's.
float control_dp(float size);
ImFont* font_of(Face face);

}  // namespace scandeck
