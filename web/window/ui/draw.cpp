#include "web/window/ui/draw.h"

#include <imgui_internal.h>

#include <cfloat>

#include "web/window/ui/probe.h"

namespace scandeck {
namespace {

ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

// The start of `text` that fits on a line of this width.
std::string_view fitting_part(std::string_view text, float width, Face face) {
  const ImFont& font = *font_of(face);
  const char* end = text.data();
  font.CalcTextSizeA(font.FontSize, width + 0.5F, 0, text.data(), text.data() + text.size(), &end);
  return text.substr(0, end - text.data());
}

void draw_glyphs(float x, float y, std::string_view text, TextStyle style) {
  const ImFont* font = font_of(style.face);
  if (text.empty()) return;
  canvas().AddText(font, font->FontSize, {x, y}, style.colour, text.data(),
                   text.data() + text.size());
}

float aligned_x(Area area, float width, Align align) {
  if (align == Align::kLeft) return area.x;
  return align == Align::kRight ? area.right() - width : area.centred(width, 0).x;
}

// The small and the body face share a baseline, since they often share a row.
float centred_top(Area area, Face face) {
  const float baseline = area.centred(0, 0).y + dp(face == Face::kTitle ? 6 : 4.6F);
  return baseline - font_of(face)->Ascent;
}

// Removes a wrapped line from the start of `text`, and returns it.
std::string_view take_line(std::string_view& text, float width, Face face) {
  constexpr std::size_t kMaxLineBytes = 4096;
  const std::string_view start = text.substr(0, kMaxLineBytes);
  const std::string_view paragraph = start.substr(0, start.find('\n'));
  std::string_view line = fitting_part(paragraph, std::max(width, text_height(face)), face);
  if (line.size() < paragraph.size()) {
    const std::size_t space = paragraph.rfind(' ', line.size());
    if (space != std::string_view::npos && space > 0) line = paragraph.substr(0, space);
  }
  text.remove_prefix(line.size());
  if (text.starts_with(' ') || text.starts_with('\n') || line.empty()) text.remove_prefix(1);
  return line;
}

float wrapped_line_height(Face face) { return text_height(face) + dp(3); }

}  // namespace

Area visible_part(Area area) {
  const ImVec2 from = ImMax(top_left(area), canvas().GetClipRectMin());
  const ImVec2 to = ImMin(bottom_right(area), canvas().GetClipRectMax());
  return {from.x, from.y, to.x - from.x, to.y - from.y};
}

void fill(Area area, ImU32 colour, float rounding) {
  if (!area.empty()) canvas().AddRectFilled(top_left(area), bottom_right(area), colour, rounding);
}

void outline(Area area, ImU32 colour, float rounding) {
  area = area.inset((dp(1) - 1) / 2, (dp(1) - 1) / 2);
  canvas().AddRect(top_left(area), bottom_right(area), colour, rounding, 0, dp(1));
}

void draw_image(Area area, const Texture& texture, Texture::Filter filter) {
  if (!texture.empty()) canvas().AddImage(texture.id(filter), top_left(area), bottom_right(area));
}

void draw_meter(Area area, float share, ImU32 colour) {
  fill(area, kDivider, area.height / 2);
  fill(area.cut_left(std::ceil(area.width * share)), colour, area.height / 2);
}

float text_width(std::string_view text, Face face) {
  const ImFont& font = *font_of(face);
  if (text.empty()) return 0;
  return font.CalcTextSizeA(font.FontSize, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

float text_height(Face face) { return font_of(face)->FontSize; }

float draw_text(Area area, std::string_view text, TextStyle style) {
  if (text.empty() || area.width <= 0) return 0;
  const std::string_view line = text.substr(0, text.find('\n'));
  std::string_view shown = fitting_part(line, area.width, style.face), ending;
  if (shown.size() < text.size()) {
    ending = "…";
    shown = fitting_part(line, area.width - text_width(ending, style.face), style.face);
  }
  const float shown_width = text_width(shown, style.face);
  const float width = shown_width + text_width(ending, style.face);
  const Area place = {aligned_x(area, width, style.align), centred_top(area, style.face), width,
                      text_height(style.face)};
  draw_glyphs(place.x, place.y, shown, style);
  draw_glyphs(place.x + shown_width, place.y, ending, style);
  probe_text(text, place);
  return width;
}

void put_text(Area& row, std::string_view text, TextStyle style, float gap) {
  if (!text.empty()) row.cut_left(draw_text(row, text, style) + gap);
}

float wrapped_height(std::string_view text, float width, Face face) {
  int lines = 0;
  for (; !text.empty(); ++lines) take_line(text, width, face);
  return lines * wrapped_line_height(face);
}

float draw_wrapped(Area area, std::string_view text, TextStyle style) {
  float y = area.y;
  for (std::string_view rest = text; !rest.empty(); y += wrapped_line_height(style.face)) {
    const std::string_view line = take_line(rest, area.width, style.face);
    draw_glyphs(aligned_x(area, text_width(line, style.face), style.align), y, line, style);
  }
  probe_text(text, {area.x, area.y, area.width, y - area.y});
  return y - area.y;
}

}  // namespace scandeck
