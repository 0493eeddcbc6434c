// The inspector: why a line is late, what the pool holds, where Lua's time goes, and the way back
// to any frame. It only looks: while it is closed the console gathers nothing for it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "lua-api/devices.h"
#include "web/window/logic/timeline_chart.h"
#include "web/window/shell.h"
#include "web/window/ui/widgets.h"
#include "web/window/viewers/sprite_textures.h"

namespace scandeck {

inline constexpr const char* kLineTab = "Line";
inline constexpr float kStripWidthDp = 76, kTransportHeightDp = 76;
inline constexpr ImU32 kBackgroundPassColour = kFaintText, kSpriteColour = kBlue,
                       kTextLayerColour = kViolet;
inline constexpr ImU32 kLateSpriteColour = to_pixel(0xFF8AE0), kSlowFrameColour = kAmber;

// What the inspector knows of one play.
struct Inspection {
  std::unique_ptr<CallOrigins> origins;  // of the frame that is shown; null while closed
  bool profiling = false;                // the next frame
  LineProfile gathered;                  // since the last frame that was shown
  ByName<std::vector<float>> profile;    // of that frame or, while running, of the latest few

  std::optional<int> line;     // picked; none follows the worst
  std::optional<int> pixel_x;  // picked on that line
  std::optional<int> hovered_command;

  TimelineChart chart;
  std::optional<int> seek_target;  // far into a watched trace, which takes several frames to reach
  bool then_worst_frame = false;

  SpriteTextures thumbnails;
};

Inspection& inspection();
bool inspector_open();
// Whether there is a frame to look at: the game has played one and has not stopped.
bool inspecting_frame();
int inspected_line();
void pick_line(int y, std::optional<int> pixel_x);

// Before each of the window's frames: takes its keys, and keeps up with the playback.
void update_inspector();
void draw_inspector_button(Area area);

// On the screen, and in the strip and the transport that the layout gives it.
bool transport_wanted();
void draw_overlays(Area screen);
void draw_strip(Area strip, Area screen);
void draw_transport(Area area);
void seek_in_slices(int position);
void step_back();

void draw_line_tab(Area area);
void draw_pool_tab(Area area);
// Says why, and gives true, if a tab has no frame to show.
bool draw_no_frame_notice(Area area);
void draw_thumbnail(Area area, int image, int palette);
void put_origin(Area& row, SourceLine origin);  // a link to the code, at the right

// In the code's gutter.
float profile_gutter_width(std::string_view file);
void draw_profile_gutter(Area area, std::string_view file, int line);

// The downloads, at the right of the row.
void draw_save_buttons(Area& row);

}  // namespace scandeck
