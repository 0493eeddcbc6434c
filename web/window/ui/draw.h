// Shapes and text, at given positions in the current pane. Text is drawn literally, whereas
// ImGui's own calls read `%s` as a format and `##` as an id: never pass those a game's strings.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <string_view>

#include "web/window/logic/area.h"
#include "web/window/ui/texture.h"
#include "web/window/ui/theme.h"

namespace scandeck {

inline ImVec2 top_left(Area area) { return {area.x, area.y}; }
inline ImVec2 bottom_right(Area area) { return {area.right(), area.bottom()}; }
inline ImVec2 centre_of(Area area) { return {area.x + area.width / 2, area.y + area.height / 2}; }
Area visible_part(Area area);  // within the current clip rectangle

void fill(Area area, ImU32 colour, float rounding = 0);
void outline(Area area, ImU32 colour, float rounding = 0);  // one dp thick, inside the area
void draw_image(Area area, const Texture& texture,
                Texture::Filter filter = Texture::Filter::kSharp);
// A bar that is full at `share` 1.
void draw_meter(Area area, float share, ImU32 colour);

enum class Align : std::uint8_t { kLeft, kCentre, kRight };

struct TextStyle {
  ImU32 colour = kBodyText;
  Face face = Face::kBody;
  Align align = Align::kLeft;
};

float text_width(std::string_view text, Face face = Face::kBody);
float text_height(Face face = Face::kBody);
// One line, centred vertically, and cut short with "…" if it is wider. Returns its width.
float draw_text(Area area, std::string_view text, TextStyle style = {});
// Draws at the left of `row`, and cuts that and `gap` off it.
void put_text(Area& row, std::string_view text, TextStyle style = {}, float gap = dp(8));

// Lines that wrap between words, from the top of the area. Both return their height.
float wrapped_height(std::string_view text, float width, Face face = Face::kBody);
float draw_wrapped(Area area, std::string_view text, TextStyle style = {});

}  // namespace scandeck
