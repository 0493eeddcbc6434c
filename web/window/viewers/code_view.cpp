// A text file, read-only. Only the visible rows are drawn.
#include "web/window/viewers/code_view.h"

#include <imgui_internal.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "web/window/inspector/views.h"
#include "web/window/ui/probe.h"
#include "web/window/viewers/code_text.h"

namespace scandeck {
namespace {

constexpr int kWrapBelowColumns = 80, kLargeFaceFromColumns = 100;

class CodeView : public Viewer {
 public:
  CodeView(const ViewedFile& file, CodeViewServices services, CodeViewSettings& settings)
      : services_(services),
        settings_(settings),
        name_(file.name),
        place_(file.place),
        text_(file) {
    settings_.search.set_file(file.game, source_);
    const std::size_t hash = std::hash<std::string>()(source_.text());
    if (std::exchange(place_.selected_text_hash, hash) != hash) place_.selection = {};
    select(place_.selection);
  }

  void go_to(const ShownFile& file) override {
    marked_line_ = std::min(file.line, source_.line_count());
    if (marked_line_ > 0) wanted_offset_ = source_.line(marked_line_ - 1).begin;
    if (file.match.empty()) return;
    select(file.match);
    wanted_offset_ = file.match.begin;
  }

  void draw(Area toolbar, Area body) override {
    const int columns = choose_face(body.width);
    const bool wraps = settings_.wrap.value_or(columns < kWrapBelowColumns);
    draw_toolbar(toolbar, body, wraps);
    lay_out_rows(wraps ? columns : TextRows::kNoWrap);

    const Pane pane("code", body,
                    {.scroll = wraps ? PaneStyle::Scroll::kDown : PaneStyle::Scroll::kBothWays});
    const RowRange rows = next_rows(rows_.count(), row_height_);
    const Area view = visible_part(body);
    remember_place(rows.first);
    scroll_by_keys(view);
    if (wanted_offset_) scroll_to(*std::exchange(wanted_offset_, std::nullopt), view);
    const ImVec2 origin = top_left(rows.top_row) + ImVec2(gutter_width_, 0);
    follow_pointer(view, origin);
    for (int i = rows.first; i < rows.end; ++i) {
      draw_row(rows_[i], {view.x, rows.row(i).y, view.width, row_height_}, origin.x);
    }
    if (services_.navigation.code_has_keys) draw_key_hint(view);
  }

 private:
  float char_width() const { return text_width("0", face_); }
  void select(TextRange range) {
    anchor_ = range.begin;
    place_.selection = range;
  }

  // Returns how many columns fit.
  int choose_face(float width) {
    const int digits = std::max<int>(3, std::to_string(source_.line_count()).size());
    const auto columns_in = [&](Face face) {
      face_ = face;
      gutter_width_ =
          profile_gutter_width(name_, services_.inspector) + digits * char_width() + dp(20);
      const float room = width - gutter_width_ - ImGui::GetStyle().ScrollbarSize;
      return std::max(8, static_cast<int>(room / char_width()));
    };
    const int columns = columns_in(Face::kBody);
    return columns >= kLargeFaceFromColumns ? columns : columns_in(Face::kSmall);
  }

  void draw_toolbar(Area toolbar, Area& body, bool wraps) {
    const TextRange selection = place_.selection;
    const auto next = [&] { return toolbar.cut_right(control_dp(30)); };
    const bool clicked = icon_button(selection.empty() ? "Copy the file" : "Copy the selection",
                                     next(), Icon::kCopy, selection.empty() ? "" : "Ctrl+C");
    if (icon_button("Wrap lines", next(), Icon::kWrap, {}, wraps)) settings_.wrap = !wraps;
    const TextRange top = {top_offset(), top_offset()};
    const bool keyed = settings_.search.draw(toolbar, body, selection.empty() ? top : selection) ||
                       command_shortcut(ImGuiKey_C);
    if (clicked || (keyed && !selection.empty())) {
      services_.browser.copy_text(selection.empty() ? source_.text()
                                                    : std::string(source_.slice(selection)));
    }
    if (command_shortcut(ImGuiKey_A)) select({0, static_cast<int>(source_.text().size())});
  }

  // Sizes the pane that follows. New rows keep the same text at its top.
  void lay_out_rows(int columns) {
    const float height = dp(face_ == Face::kBody ? 20 : 18);
    if (std::exchange(row_height_, height) != height || columns != rows_.wrap_columns()) {
      rows_ = TextRows(source_, columns);
      ImGui::SetNextWindowScroll({place_.left_px, rows_.row_at(top_offset()) * height});
    }
    const float width = gutter_width_ + rows_.widest_columns() * char_width();
    ImGui::SetNextWindowContentSize({width, rows_.count() * height + dp(8)});
  }

  int top_offset() const {
    const TextRange line = source_.line(std::min(place_.top_line, source_.line_count() - 1));
    return std::min(line.begin + place_.top_bytes_into_line, line.end);
  }

  void remember_place(int top_row) {
    const int offset = rows_[std::min(top_row, rows_.count() - 1)].range.begin;
    place_.top_line = source_.line_at(offset);
    place_.top_bytes_into_line = offset - source_.line(place_.top_line).begin;
    place_.left_px = ImGui::GetScrollX();
  }

  void scroll_by_keys(Area view) const {
    const auto step = [](ImGuiKey back, ImGuiKey on, float size) {
      return shortcut(on) ? size : shortcut(back) ? -size : 0;
    };
    const float down = step(ImGuiKey_UpArrow, ImGuiKey_DownArrow, row_height_) +
                       step(ImGuiKey_PageUp, ImGuiKey_PageDown, view.height - 2 * row_height_) +
                       step(ImGuiKey_Home, ImGuiKey_End, ImGui::GetScrollMaxY());
    const float across = step(ImGuiKey_LeftArrow, ImGuiKey_RightArrow, 4 * char_width());
    if (down != 0) ImGui::SetScrollY(ImGui::GetScrollY() + down);
    if (across != 0) ImGui::SetScrollX(ImGui::GetScrollX() + across);
  }

  void scroll_to(int offset, Area view) const {
    const float y = rows_.row_at(offset) * row_height_, in_view = y - ImGui::GetScrollY();
    if (in_view < 0 || in_view > view.height - 2 * row_height_)
      ImGui::SetScrollY(y - std::floor(view.height / 3));
    const float x = rows_.column_at(offset) * char_width(), room = view.width - gutter_width_;
    ImGui::SetScrollX(x < room * 0.8F ? 0 : x - std::floor(room / 2));
  }

  // `origin` is the corner of the first row's first column, once scrolled.
  void follow_pointer(Area view, ImVec2 origin) {
    const ImGuiIO& io = ImGui::GetIO();
    const Interaction pointer = hit_area("code text", view);
    if (!pointer.hovered && !pointer.held && !pointer.clicked) return;
    const int row = static_cast<int>(std::floor((io.MousePos.y - origin.y) / row_height_));
    const float column = (io.MousePos.x - origin.x) / char_width();
    const bool by_finger = io.MouseSource == ImGuiMouseSource_TouchScreen;  // which scrolls

    const bool on_text = io.MousePos.x >= view.x + gutter_width_;
    const Require* link = on_text ? text_.link_at(rows_.offset_at(row, column - 0.5F)) : nullptr;
    ImGui::SetMouseCursor(link != nullptr ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_TextInput);
    if (link != nullptr) tooltip("Open " + link->file);
    if (link != nullptr && pointer.clicked && (by_finger || place_.selection.empty())) {
      services_.navigation.show_file(link->file);
    }
    if (!pointer.held || by_finger) return;
    services_.navigation.code_has_keys = true;
    drag_selection(rows_.offset_at(row, column), view);
  }

  void drag_selection(int offset, Area view) {
    const ImGuiIO& io = ImGui::GetIO();
    const int clicks = io.MouseClickedLastCount[0];
    if (clicks > 1)
      return select(clicks == 2 ? source_.word_at(offset) : source_.line(source_.line_at(offset)));
    if (ImGui::IsItemActivated() && !io.KeyShift) anchor_ = offset;
    place_.selection = {std::min(anchor_, offset), std::max(anchor_, offset)};

    // Dragging past an edge scrolls.
    const ImVec2 beyond = io.MousePos - ImClamp(io.MousePos, top_left(view), bottom_right(view));
    if (beyond.x == 0 && beyond.y == 0) return;
    ImGui::SetScrollX(ImGui::GetScrollX() + beyond.x / 2);
    ImGui::SetScrollY(ImGui::GetScrollY() + beyond.y / 2);
    services_.redraw.request();
  }

  void draw_row(TextRows::Row row, Area area, float left) const {
    const int number = source_.line_at(row.range.begin) + 1;
    const bool faulty = std::ranges::any_of(
        services_.inspector.playback().console().errors(),
        [&](const Diagnostic& error) { return error.line == number && error.file == name_; });
    if (faulty || number == marked_line_) {
      fill(area, with_alpha(faulty ? kRed : kAccent, 30));
      fill(Area(area).cut_left(dp(2)), faulty ? kRed : kAccent);
      if (number == marked_line_) probe_control("marked line " + std::to_string(number), area);
    }
    const Area gutter = area.cut_left(gutter_width_);
    if (row.range.begin == source_.line(number - 1).begin) draw_gutter(number, gutter, faulty);
    text_.draw_row(row, area, left, face_,
                   {place_.selection, settings_.search.matches_from(row.range.begin)});
  }

  void draw_gutter(int number, Area gutter, bool faulty) const {
    draw_profile_gutter(gutter.cut_left(profile_gutter_width(name_, services_.inspector)), name_,
                        number, services_.inspector);
    gutter.cut_right(dp(12));
    const ImU32 colour = faulty ? kRed : number == marked_line_ ? kAccent : kFaintText;
    draw_text(gutter, std::to_string(number), {colour, face_, Align::kRight});
  }

  static void draw_key_hint(Area view) {
    constexpr std::string_view kHint = "Arrows scroll · Esc to play";
    outline(view, with_alpha(kAccent, 90));
    const Area label = view.cut_bottom(dp(20)).cut_right(text_width(kHint, Face::kSmall) + dp(16));
    fill(label, kRaisedFill, dp(4));
    draw_text(label, kHint, {kAccent, Face::kSmall, Align::kCentre});
  }

  CodeViewServices services_;
  CodeViewSettings& settings_;
  std::string name_;
  FilePlace& place_;
  CodeText text_;
  const SourceText& source_ = text_.source();
  TextRows rows_{source_, TextRows::kNoWrap};
  int anchor_ = 0;  // the end of the selection that a drag leaves still
  int marked_line_ = 0;
  std::optional<int> wanted_offset_;  // to scroll to
  Face face_ = Face::kBody;
  float gutter_width_ = 0, row_height_ = 0;
};

}  // namespace

std::unique_ptr<Viewer> view_code(const ViewedFile& file, CodeViewServices services,
                                  CodeViewSettings& settings) {
  return std::make_unique<CodeView>(file, services, settings);
}

}  // namespace scandeck
