#include "web/window/ui/widgets.h"

#include <imgui_internal.h>

#include "web/window/ui/probe.h"

namespace scandeck {
namespace {

bool by_finger() { return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen; }

// A finger that has moved this far is scrolling, and no longer tapping.
bool finger_travelled() {
  return by_finger() && ImGui::GetIO().MouseDragMaxDistanceSqr[0] > dp(8) * dp(8);
}

void scroll_by_finger() {
  const ImGuiIO& io = ImGui::GetIO();
  const ImGuiWindow& window = *ImGui::GetCurrentWindow();
  if (!io.MouseDown[0] || !finger_travelled() ||
      !window.InnerRect.Contains(io.MouseClickedPos[0])) {
    return;
  }
  ImGui::SetScrollX(window.Scroll.x - io.MouseDelta.x);
  ImGui::SetScrollY(window.Scroll.y - io.MouseDelta.y);
}

}  // namespace

Pane::Pane(const char* name, Area area, PaneStyle style)
    : scrolls_(style.scroll != PaneStyle::Scroll::kNone) {
  ImGuiWindowFlags flags = ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav;
  if (!scrolls_) flags |= ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  if (style.scroll == PaneStyle::Scroll::kBothWays) flags |= ImGuiWindowFlags_HorizontalScrollbar;
  fill(area, style.background);
  probe_control(name, area);
  ImGui::SetCursorScreenPos(top_left(area));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                      {dp(style.padding_dp.x), dp(style.padding_dp.y)});
  // ImGui reads a size of 0 as "all the room".
  ImGui::BeginChild(name, {std::max(area.width, 1.F), std::max(area.height, 1.F)},
                    ImGuiChildFlags_AlwaysUseWindowPadding, flags);
  ImGui::PopStyleVar();
}

Pane::~Pane() {
  if (scrolls_) scroll_by_finger();
  ImGui::EndChild();
}

Area next_row(float height) {
  ImGuiWindow& window = *ImGui::GetCurrentWindow();
  const Area row = {window.DC.CursorPos.x, window.DC.CursorPos.y, window.WorkRect.GetWidth(),
                    height};
  window.DC.CursorPos.y += height;
  window.DC.CursorMaxPos.y = std::max(window.DC.CursorMaxPos.y, window.DC.CursorPos.y);
  return row;
}

RowRange next_rows(int count, float row_height) {
  Area all = next_row(count * row_height);
  const Area seen = visible_part(all);
  all.height = row_height;
  if (seen.height <= 0) return {all};
  return {all, static_cast<int>((seen.y - all.y) / row_height),
          std::min(count, static_cast<int>(std::ceil((seen.bottom() - all.y) / row_height)))};
}

Grid next_grid(int count, int columns, float cell_width, float cell_height) {
  const RowRange rows = next_rows((count + columns - 1) / columns, cell_height);
  return {{rows.top_row.x, rows.top_row.y, cell_width, cell_height},
          columns,
          rows.first * columns,
          std::min(count, rows.end * columns)};
}

void paragraph(std::string_view text, TextStyle style) {
  next_row(draw_wrapped(next_row(0), text, style));
}

Interaction hit_area(std::string_view name, Area area) {
  const ImGuiID id =
      ImHashData(name.data(), name.size(), ImGui::GetCurrentWindow()->IDStack.back());
  const ImRect rect(top_left(area), bottom_right(area));
  Interaction pointer;
  if (!ImGui::ItemAdd(rect, id)) return pointer;
  probe_control(name, area);
  pointer.clicked =
      ImGui::ButtonBehavior(rect, id, &pointer.hovered, &pointer.held) && !finger_travelled();
  return pointer;
}

Interaction clickable_area(std::string_view name, Area area) {
  if (area.empty()) return {};
  const float least = control_dp(0);
  const Interaction pointer =
      hit_area(name, area.centred(std::max(area.width, least), std::max(area.height, least)));
  if (pointer.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return pointer;
}

bool pointer_in(Area area) {
  const ImVec2 pointer = ImGui::GetMousePos();
  return area.contains(pointer.x, pointer.y);
}

bool list_row(std::string_view name, Area area, bool selected) {
  const Interaction pointer = clickable_area(name, area);
  if (selected) fill(area, with_alpha(kAccent, 26), dp(6));
  if (pointer.hovered && !selected) fill(area, kHoverFill, dp(6));
  return pointer.clicked;
}

bool button(std::string_view label, Area area, bool primary) {
  const Interaction pointer = clickable_area(label, area);
  fill(area, primary ? kAccent : kDivider, dp(6));
  if (pointer.hovered) fill(area, with_alpha(kBrightText, primary ? 70 : 22), dp(6));
  draw_text(area, label, {primary ? kStageFill : kBrightText, Face::kBody, Align::kCentre});
  return pointer.clicked;
}

float button_width(std::string_view label) { return text_width(label) + dp(24); }

bool icon_button(std::string_view name, Area area, Icon icon, std::string_view keys, bool lit) {
  const Interaction pointer = clickable_area(name, area);
  const float side = std::min({area.width, area.height, dp(30)});
  if (lit) fill(area.centred(side, side), with_alpha(kAccent, 30), dp(6));
  if (pointer.hovered)
    fill(area.centred(side, side), with_alpha(kBrightText, pointer.held ? 36 : 20), dp(6));
  draw_icon(area, icon, lit ? kAccent : pointer.hovered ? kBrightText : kDimText);
  tooltip(name, keys);
  return pointer.clicked;
}

bool put_link(Area& row, std::string_view text, Face face) {
  const Area area = row.cut_left(text_width(text, face));
  row.cut_left(dp(8));
  const Interaction pointer = clickable_area(text, area);
  draw_text(area, text, {kAccent, face});
  if (pointer.hovered) fill(area.centred(area.width, text_height(face)).cut_bottom(dp(1)), kAccent);
  return pointer.clicked;
}

void put_key_cap(Area& row, std::string_view key) {
  const float width = std::max(dp(20), text_width(key, Face::kSmall) + dp(12));
  Area cap = row.cut_left(width).centred(width, dp(20));
  row.cut_left(dp(4));
  fill(cap, kBorder, dp(4));
  cap.cut_bottom(dp(1));
  fill(cap, kDivider, dp(4));
  draw_text(cap, key, {kBodyText, Face::kSmall, Align::kCentre});
}

void put_badge(Area& row, std::string_view text, ImU32 colour) {
  const Area place = row.cut_left(text_width(text, Face::kSmall) + dp(12));
  const Area badge = place.centred(place.width, dp(18));
  row.cut_left(dp(8));
  fill(badge, with_alpha(colour, 36), dp(9));
  draw_text(badge, text, {colour, Face::kSmall, Align::kCentre});
}

Area cut_heading(Area& area, std::string_view title) {
  Area row = area.cut_top(control_dp(34)).inset(dp(14), 0);
  put_text(row, title, {kDimText, Face::kSmall});
  return row;
}

void draw_notice(Area area, Icon icon, ImU32 colour, std::string_view text) {
  const float width = std::min(area.width - dp(32), dp(420));
  Area column = area.centred(width, dp(44) + wrapped_height(text, width));
  draw_icon(column.cut_top(dp(28)), icon, colour, 28);
  column.cut_top(dp(16));
  draw_wrapped(column, text, {kBodyText, Face::kBody, Align::kCentre});
}

void tooltip(std::string_view text, std::string_view keys) {
  if (by_finger() || ImGui::IsItemActive() || !ImGui::IsItemHovered()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, dp(6));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, dp(1));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {dp(10), dp(6)});
  const float width = std::min(text_width(text, Face::kSmall), dp(280));
  const float keys_width = keys.empty() ? 0 : text_width(keys, Face::kSmall) + dp(10);
  const ImVec2 size = {width + keys_width, wrapped_height(text, width, Face::kSmall) - dp(3)};
  ImGui::BeginTooltip();
  ImGui::Dummy(size);
  Area area = {ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y, size.x, size.y};
  draw_text(area.cut_right(keys_width), keys, {kDimText, Face::kSmall, Align::kRight});
  draw_wrapped(area, text, {kBrightText, Face::kSmall});
  ImGui::EndTooltip();
  ImGui::PopStyleVar(3);
}

void scroll_into_view(Area row) {
  if (visible_part(row).height >= row.height) return;
  ImGui::SetScrollFromPosY(centre_of(row).y - ImGui::GetWindowPos().y);
}

bool shortcut(ImGuiKey key) { return !ImGui::GetIO().KeyCtrl && ImGui::IsKeyPressed(key, false); }

bool command_shortcut(ImGuiKey key) {
  return ImGui::GetIO().KeyCtrl && ImGui::IsKeyPressed(key, false);
}

}  // namespace scandeck
