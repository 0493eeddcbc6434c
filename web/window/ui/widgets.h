// The window's controls. Each takes an Area and has a name, which is its ImGui id, and
// is how a browser test finds it. next_row() returns areas that flow down a scrolling pane.
#pragma once

#include <imgui.h>

#include <string_view>

#include "web/window/ui/draw.h"
#include "web/window/ui/icons.h"

namespace scandeck {

struct PaneStyle {
  ImU32 background = 0;
  ImVec2 padding_dp = {0, 0};
  // A pane that scrolls does so by wheel, bar and finger.
  enum class Scroll : std::uint8_t { kNone, kDown, kBothWays } scroll = Scroll::kNone;
};

// A clipped part of the window, for as long as the object lives.
class Pane {
 public:
  Pane(const char* name, Area area, PaneStyle style = {});
  Pane(const Pane&) = delete;
  ~Pane();

 private:
  bool scrolls_;
};

// The next strip down the current pane, as wide as it is.
Area next_row(float height);
// Rows of one height. `first` to `end` are the visible ones.
struct RowRange {
  Area top_row;
  int first = 0, end = 0;

  Area row(int number) const {
    return {top_row.x, top_row.y + number * top_row.height, top_row.width, top_row.height};
  }
};
RowRange next_rows(int count, float row_height);
// Cells of one size, row by row. `first` to `end` are the visible ones.
struct Grid {
  Area corner;
  int columns = 1, first = 0, end = 0;

  Area cell(int number) const {
    const int column = number % columns, row = number / columns;
    return {corner.x + column * corner.width, corner.y + row * corner.height, corner.width,
            corner.height};
  }
};
Grid next_grid(int count, int columns, float cell_width, float cell_height);
void paragraph(std::string_view text, TextStyle style = {});
void scroll_into_view(Area row);

struct Interaction {
  bool hovered = false, held = false, clicked = false;
};
// Makes an area respond to the pointer, and draws nothing. ImGui's IsItem... calls apply to it.
Interaction hit_area(std::string_view name, Area area);
// The same, with a hand cursor. Where the pointer is coarse, it reaches as far as a finger needs.
Interaction clickable_area(std::string_view name, Area area);
bool pointer_in(Area area);  // even if something covers it

// These are true when clicked.
bool list_row(std::string_view name, Area area, bool selected = false);  // draw its content after
bool button(std::string_view label, Area area, bool primary = false);
float button_width(std::string_view label);
// `keys` follows the name in its tooltip.
bool icon_button(std::string_view name, Area area, Icon icon, std::string_view keys = {},
                 bool lit = false);
// Draws at the left of `row`, and cuts itself off it.
bool put_link(Area& row, std::string_view text, Face face = Face::kBody);
void put_key_cap(Area& row, std::string_view key);
void put_badge(Area& row, std::string_view text, ImU32 colour);

// A pane's title, cut off the top of its area. Returns what is left of the title's row.
Area cut_heading(Area& area, std::string_view title);
// What a pane says in place of its content.
void draw_notice(Area area, Icon icon, ImU32 colour, std::string_view text);
// For the last control, while the pointer is on it.
void tooltip(std::string_view text, std::string_view keys = {});

// A key without Ctrl, Alt or Cmd. The game's keys, and those typed in a field, never get here.
bool shortcut(ImGuiKey key);
// A key with Ctrl or Cmd.
bool command_shortcut(ImGuiKey key);

}  // namespace scandeck
