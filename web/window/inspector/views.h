// The ways in which an Inspector is drawn.
#pragma once

#include <string_view>

#include "web/window/inspector/inspector.h"
#include "web/window/logic/layout.h"
#include "web/window/ui/widgets.h"

namespace scandeck {

inline constexpr ImU32 kBackgroundPassColour = kFaintText, kSpriteColour = kBlue,
                       kTextLayerColour = kViolet;
inline constexpr ImU32 kLateSpriteColour = to_pixel(0xFF8AE0), kSlowFrameColour = kAmber;

// On the screen. Returns true if it drew something that moves with the picture.
bool draw_overlays(const Layout& layout, Inspector& inspector, const Navigation& navigation);

void draw_line_tab(Area area, Inspector& inspector, Navigation& navigation);
void draw_pool_tab(Area area, Inspector& inspector);

// How much of a frame's instructions a line of Lua spends.
struct LineHeat {
  explicit LineHeat(int instructions);
  bool warm() const { return share > 0.3F; }
  bool hot() const { return share > 0.7F; }

  float share;  // of a full bar
};

// In the code's gutter.
float profile_gutter_width(std::string_view file, const Inspector& inspector);
void draw_profile_gutter(Area area, std::string_view file, int line, Inspector& inspector);

// What the two tabs share.
void draw_no_frame_notice(Area area, const Playback& playback);
void draw_thumbnail(Area area, int image, int palette, Inspector& inspector);

}  // namespace scandeck
