// The board's figures, each once, with its origin.
//
// The reference board is the papyDeck (three RP2350B chips). Its firmware is not public and we have
// no board, so nothing here is a measurement: a figure is published, fitted to a published one, or
// assumed.
#pragma once

namespace scandeck {

struct BoardProfile {
  // Published.
  int screen_width_px = 640;
  int screen_height_px = 480;
  int video_frames_per_second = 60;

  // Assumed: two cores at 252 MHz for the 31.75 us of a line.
  int line_budget_cycles = 16'000;

  // Fitted, so that the published 3,000 opaque sprite pixels over a background just fill a line.
  // PicoDVI's loops count about 4.6 and 6.6 cycles a pixel.
  int background_pass_cycles = 1'900;
  int sprite_row_setup_cycles = 44;
  int solid_pixel_cycles = 4;
  int keyed_pixel_cycles = 7;

  // Assumed.
  int text_cell_cycles = 96;
  int text_cell_width_px = 8;
  int text_cell_height_px = 16;
  int pool_bytes = 256 * 1024;
  int pool_load_bytes_per_video_frame = 32 * 1024;  // NOR flash during vertical blank
  int display_list_entries = 2'048;
  int lua_instructions_per_video_frame = 80'000;  // about 50 cycles each
  int lua_heap_bytes = 4 * 1024 * 1024;
  int palette_groups = 16;
};

inline constexpr BoardProfile kBoard;

inline constexpr int kScreenWidth = kBoard.screen_width_px;
inline constexpr int kScreenHeight = kBoard.screen_height_px;
inline constexpr int kGlyphWidth = kBoard.text_cell_width_px;
inline constexpr int kGlyphHeight = kBoard.text_cell_height_px;
inline constexpr int kTextColumns = kScreenWidth / kGlyphWidth;
inline constexpr int kTextRows = kScreenHeight / kGlyphHeight;

}  // namespace scandeck
