// The game's errors and warnings, each a link to its line, above what it printed.
#include <algorithm>
#include <utility>

#include "sim/inspect/wording.h"
#include "web/window/panes/panes.h"

namespace scandeck {
namespace {

constexpr PaneStyle kListStyle = {.padding_dp = {6, 0}, .scroll = PaneStyle::Scroll::kDown};
constexpr std::size_t kMaxMessageBytes = 2000;

float indent() { return dp(32); }
float level_height() { return dp(20); }

std::string_view message_of(const Diagnostic& problem) {
  return std::string_view(problem.message).substr(0, kMaxMessageBytes);
}

float head_height(const Diagnostic& problem, float width) {
  return dp(28) + wrapped_height(message_of(problem), width - indent() - dp(8));
}

void draw_problem(const Diagnostic& problem, Icon icon, ImU32 colour, Navigation& navigation) {
  Area head = next_row(head_height(problem, next_row(0).width));
  const std::string place = place_of(problem.file, problem.line);
  ImGui::PushID(&problem);
  if (list_row(place, head)) navigation.show_file(problem.file, problem.line);
  head.cut_right(dp(8));
  draw_icon(head.cut_left(indent()).cut_top(dp(26)), icon, colour);
  draw_text(head.cut_top(dp(26)), place, {colour});
  draw_wrapped(head, message_of(problem), {kBrightText});

  const RowRange rows = next_rows(static_cast<int>(problem.stack.size()), level_height());
  for (int i = rows.first; i < rows.end; ++i) {
    const StackLevel& level = problem.stack[i];
    Area row = rows.row(i);
    if (list_row("stack level " + std::to_string(i + 1), row))
      navigation.show_file(level.file, level.line);
    row.cut_left(indent());
    put_text(row, place_of(level.file, level.line), {kBlue, Face::kSmall});
    put_text(row, "in " + level.function, {kDimText, Face::kSmall});
  }
  ImGui::PopID();
  next_row(dp(6));
}

float problems_height(const std::vector<Diagnostic>& problems, float width) {
  float height = 0;
  for (const Diagnostic& problem : problems) {
    height += head_height(problem, width) + problem.stack.size() * level_height() + dp(6);
  }
  return height;
}

// The lines that were printed up to the frame on the screen.
int printed_lines(const Timeline& timeline) {
  const int end_frame = timeline.position() + (timeline.console().stopped() ? 1 : 0);
  const auto& lines = timeline.log().lines();
  return std::ranges::lower_bound(lines, end_frame, {}, &Log::Line::frame) - lines.begin();
}

void draw_log(Area area, const Log& log, int count) {
  const Pane pane("log", area, kListStyle);
  const bool follows = ImGui::GetScrollY() >= ImGui::GetScrollMaxY() - dp(2);
  const RowRange rows = next_rows(count, dp(19));
  next_row(dp(6));
  const float frame_width = text_width("000000", Face::kSmall);
  for (int i = rows.first; i < rows.end; ++i) {
    const Log::Line& line = log.lines()[i];
    Area row = rows.row(i);
    draw_text(row.cut_left(frame_width),
              line.frame == Log::kAtStart ? "start" : std::to_string(line.frame),
              {kFaintText, Face::kSmall, Align::kRight});
    row.cut_left(dp(12));
    if (draw_text(row, line.text, {kBodyText, Face::kSmall}) > row.width - dp(16) ||
        line.text.find('\n') != std::string::npos) {
      hit_area("log line " + std::to_string(i + 1), row);
      tooltip(std::string_view(line.text).substr(0, kMaxMessageBytes));
    }
  }
  const bool scrolled_back = ImGui::GetIO().MouseWheel > 0 || ImGui::IsMouseDown(0);
  if (follows && !scrolled_back) ImGui::SetScrollY(FLT_MAX / 2);
}

}  // namespace

void draw_errors(Area area, const Playback& playback, Navigation& navigation) {
  fill(area, kPanelFill);
  Area heading = cut_heading(area, "ERRORS AND LOG");
  if (playback.timeline() == nullptr) return;
  const Timeline& timeline = *playback.timeline();
  const std::vector<Diagnostic>& errors = timeline.console().errors();
  const std::vector<Diagnostic>& warnings = timeline.console().game().warnings;
  const int printed = printed_lines(timeline);

  heading.cut_left(dp(4));
  if (!errors.empty()) put_badge(heading, counted(errors.size(), "error"), kRed);
  if (!warnings.empty()) put_badge(heading, counted(warnings.size(), "warning"), kAmber);
  if (printed > 0) {
    draw_text(heading, counted(printed + timeline.log().dropped_lines(), "line"),
              {kFaintText, Face::kSmall, Align::kRight});
  }

  if (!errors.empty() || !warnings.empty()) {
    const float width = area.width - dp(12);
    const float needed = problems_height(errors, width) + problems_height(warnings, width);
    const float log_share = std::min(printed * dp(19) + dp(12), std::floor(area.height / 3));
    const Pane pane(
        "errors",
        area.cut_top(printed > 0 ? std::min(needed, area.height - log_share) : area.height),
        kListStyle);
    for (const Diagnostic& error : errors) draw_problem(error, Icon::kError, kRed, navigation);
    for (const Diagnostic& warning : warnings)
      draw_problem(warning, Icon::kWarning, kAmber, navigation);
    if (printed > 0) area.cut_top(dp(5));
  } else if (printed == 0) {
    Area row = area.cut_top(dp(22)).inset(dp(14), 0);
    draw_icon(row.cut_left(dp(14)), Icon::kCheck, kAccent, 14);
    row.cut_left(dp(8));
    put_text(row, "No errors. What print() writes shows here.", {kFaintText, Face::kSmall});
  }
  if (printed > 0) draw_log(area, timeline.log(), printed);
}

}  // namespace scandeck
