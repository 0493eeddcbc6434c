// A text file, read-only. Only the visible lines are laid out.
#include "web/window/viewers/code_view.h"

#include <imgui_internal.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "web/window/inspector/views.h"
#include "web/window/logic/lua_colours.h"
#include "web/window/logic/source_text.h"
#include "web/window/ui/probe.h"
#include "web/window/viewers/code_search.h"

namespace scandeck {
namespace {

// In the order of Token.
constexpr ImU32 kTokenColours[] = {kBodyText,          kViolet, kAmber,  kGreen,
                                   to_pixel(0x76829B), kBlue,   kAccent, kDimText};

class CodeView : public Viewer {
 public:
  CodeView(const ViewedFile& file, CodeViewServices services)
      : services_(services), name_(file.name), source_(file.bytes), search_(services.fields) {
    if (name_.ends_with(".lua")) tokens_ = colour_lua(source_.text());
  }

  void go_to_line(int line) override {
    marked_line_ = std::min(line, source_.line_count());
    if (marked_line_ > 0) wanted_offset_ = source_.line(marked_line_ - 1).begin;
  }

  void draw(Area toolbar, Area body) override {
    const bool has_selection = !selection().empty();
    if (icon_button(has_selection ? "Copy the selection" : "Copy the file",
                    toolbar.cut_right(dp(30)), Icon::kCopy, has_selection ? "Ctrl+C" : "") ||
        (has_selection && command_shortcut(ImGuiKey_C))) {
      services_.browser.copy_text(has_selection ? std::string(source_.slice(selection()))
                                                : source_.text());
    }
    if (command_shortcut(ImGuiKey_A)) select({0, static_cast<int>(source_.text().size())});
    if (const auto match =
            search_.draw(toolbar, source_, has_selection ? selection().begin : top_offset_)) {
      select(*match);
      wanted_offset_ = match->begin;
    }

    face_ = body.width >= dp(720) ? Face::kBody : Face::kSmall;  // for more columns
    const float digits_width =
        std::max<int>(3, std::to_string(source_.line_count()).size()) * char_width();
    gutter_width_ = profile_gutter_width(name_, services_.inspector) + digits_width + dp(28);
    ImGui::SetNextWindowContentSize(
        {gutter_width_ + (source_.widest_line_columns() + 2) * char_width(),
         source_.line_count() * line_height() + dp(8)});
    if (std::exchange(first_draw_, false)) ImGui::SetNextWindowScroll({0, 0});
    const Pane pane("code", body, {.scroll = PaneStyle::Scroll::kBothWays});
    const RowRange rows = next_rows(source_.line_count(), line_height());
    const Area view = visible_part(body);
    top_offset_ = source_.line(std::min(rows.first, source_.line_count() - 1)).begin;
    scroll(view);
    follow_pointer(view, rows);
    for (int i = rows.first; i < rows.end; ++i) {
      draw_line(i, {view.x, rows.row(i).y, view.width, line_height()},
                rows.top_row.x + gutter_width_);
    }
  }

 private:
  float char_width() const { return text_width("0", face_); }
  float line_height() const { return dp(face_ == Face::kBody ? 20 : 18); }

  TextRange selection() const { return {std::min(anchor_, caret_), std::max(anchor_, caret_)}; }
  void select(TextRange range) {
    anchor_ = range.begin;
    caret_ = range.end;
  }

  void scroll(Area view) {
    const float page_height = view.height - 2 * line_height();
    if (shortcut(ImGuiKey_PageDown)) ImGui::SetScrollY(ImGui::GetScrollY() + page_height);
    if (shortcut(ImGuiKey_PageUp)) ImGui::SetScrollY(ImGui::GetScrollY() - page_height);
    if (shortcut(ImGuiKey_Home)) ImGui::SetScrollY(0);
    if (shortcut(ImGuiKey_End)) ImGui::SetScrollY(ImGui::GetScrollMaxY());
    if (!wanted_offset_) return;
    const int offset = *std::exchange(wanted_offset_, std::nullopt);
    const float y = source_.line_at(offset) * line_height(), in_view = y - ImGui::GetScrollY();
    if (in_view < 0 || in_view > page_height) ImGui::SetScrollY(y - std::floor(view.height / 3));
    const float x = source_.column_at(offset) * char_width(), room = view.width - gutter_width_;
    ImGui::SetScrollX(x < room * 0.8F ? 0 : x - std::floor(room / 2));
  }

  void follow_pointer(Area view, const RowRange& rows) {
    const ImGuiIO& io = ImGui::GetIO();
    const Interaction pointer = hit_area("code text", view);
    if (io.MouseSource == ImGuiMouseSource_TouchScreen) return;  // a finger scrolls
    if (pointer.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    if (!pointer.held) return;

    const int line = static_cast<int>(std::floor((io.MousePos.y - rows.top_row.y) / line_height()));
    const int offset =
        source_.offset_at(line, (io.MousePos.x - rows.top_row.x - gutter_width_) / char_width());
    const int clicks = io.MouseClickedLastCount[0];
    if (clicks > 1)
      return select(clicks == 2 ? source_.word_at(offset) : source_.line(source_.line_at(offset)));
    caret_ = offset;
    if (ImGui::IsItemActivated() && !io.KeyShift) anchor_ = offset;

    // Dragging past an edge scrolls.
    const ImVec2 beyond = io.MousePos - ImClamp(io.MousePos, top_left(view), bottom_right(view));
    if (beyond.x == 0 && beyond.y == 0) return;
    ImGui::SetScrollX(ImGui::GetScrollX() + beyond.x / 2);
    ImGui::SetScrollY(ImGui::GetScrollY() + beyond.y / 2);
    services_.redraw.request();
  }

  // `left` is where column 0 lies, once scrolled.
  void draw_line(int index, Area row, float left) const {
    const int number = index + 1;
    const bool faulty = std::ranges::any_of(
        services_.inspector.playback().console().errors(),
        [&](const Diagnostic& error) { return error.line == number && error.file == name_; });
    if (faulty || number == marked_line_) {
      fill(row, with_alpha(faulty ? kRed : kAccent, 30));
      fill(Area(row).cut_left(dp(2)), faulty ? kRed : kAccent);
      if (number == marked_line_) probe_control("marked line " + std::to_string(number), row);
    }
    draw_gutter(number, row.cut_left(gutter_width_), faulty);
    draw_glyphs(source_.line(index), row, left);
  }

  void draw_gutter(int number, Area gutter, bool faulty) const {
    draw_profile_gutter(gutter.cut_left(profile_gutter_width(name_, services_.inspector)), name_,
                        number, services_.inspector);
    gutter.cut_right(dp(16));
    const ImU32 colour = faulty ? kRed : number == marked_line_ ? kAccent : kFaintText;
    draw_text(gutter, std::to_string(number), {colour, face_, Align::kRight});
  }

  void draw_glyphs(TextRange line, Area row, float left) const {
    ImDrawList* list = ImGui::GetWindowDrawList();
    const ImFont& font = *font_of(face_);
    const char* text = source_.text().data();
    const float width = char_width(), y = row.centred(0, font.FontSize).y;
    const TextRange selected = selection();
    std::span<const int> matches = search_.matches_in(line);
    int offset = line.begin, column = 0;
    for (float x = left; offset < line.end && x < row.right();) {
      const int char_offset = offset;
      source_.step(offset, column);
      const Area cell = {x, row.y, left + column * width - x, row.height};
      x = cell.right();
      if (cell.x < row.x) continue;

      while (!matches.empty() && matches.front() + search_.match_bytes() <= char_offset)
        matches = matches.subspan(1);
      if (char_offset >= selected.begin && char_offset < selected.end) {
        fill(cell, with_alpha(kBlue, 90));
      } else if (!matches.empty() && matches.front() <= char_offset) {
        fill(cell, with_alpha(kAmber, 60));
      }
      unsigned code = static_cast<unsigned char>(text[char_offset]);
      if (code == ' ') continue;
      if (code >= 0x80) ImTextCharFromUtf8(&code, text + char_offset, text + offset);
      const Token token = tokens_.empty() ? Token::kPlain : tokens_[char_offset];
      font.RenderChar(list, font.FontSize, {cell.x, y}, kTokenColours[static_cast<int>(token)],
                      code);
    }
    if (offset >= selected.begin && offset < selected.end && left + column * width >= row.x) {
      fill({left + column * width, row.y, width / 2, row.height}, with_alpha(kBlue, 90));
    }
    probe_text(source_.slice(line), {left, row.y, column * width, row.height});
  }

  CodeViewServices services_;
  std::string name_;
  SourceText source_;
  std::vector<Token> tokens_;
  CodeSearch search_;
  int anchor_ = 0, caret_ = 0;  // the selection's ends
  int marked_line_ = 0;
  std::optional<int> wanted_offset_;  // to scroll to
  int top_offset_ = 0;
  Face face_ = Face::kBody;
  float gutter_width_ = 0;
  bool first_draw_ = true;
};

}  // namespace

std::unique_ptr<Viewer> view_code(const ViewedFile& file, CodeViewServices services) {
  return std::make_unique<CodeView>(file, services);
}

}  // namespace scandeck
