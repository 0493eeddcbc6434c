#include "web/window/panes/errors.h"

#include <algorithm>
#include <utility>

#include "sim/inspect/wording.h"
#include "web/window/ui/widgets.h"

namespace scandeck {
namespace {

constexpr PaneStyle kListStyle = {.padding_dp = {6, 0}, .scroll = PaneStyle::Scroll::kDown};
constexpr std::size_t kMaxMessageBytes = 2000;

float indent() { return dp(32); }
float level_height() { return control_dp(20); }

std::string_view message_of(const Diagnostic& problem) {
  return std::string_view(problem.message).substr(0, kMaxMessageBytes);
}

float head_height(const Diagnostic& problem, float width) {
  return std::max(control_dp(0),
                  dp(28) + wrapped_height(message_of(problem), width - indent() - dp(8)));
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

std::string problems_text(const std::vector<Diagnostic>& problems) {
  std::string text;
  for (const Diagnostic& problem : problems) {
    text += place_of(problem.file, problem.line) + ": " + problem.message + "\n";
    for (const StackLevel& level : problem.stack) {
      text += "  " + place_of(level.file, level.line) + " in " + level.function + "\n";
    }
  }
  return text;
}

}  // namespace

void ErrorsPane::update() {
  // An editor marks the line, and leaves the cursor where its user is typing.
  if (!game_.open || !playback_.console().stopped() || navigation_.show_in_editor) return;
  const std::pair stop(playback_.play_number(), playback_.timeline()->position());
  if (std::exchange(opened_error_, stop) == stop) return;
  const Diagnostic& error = playback_.console().errors().front();
  if (game_.open->game->files.contains(error.file)) navigation_.show_file(error.file, error.line);
}

void ErrorsPane::draw_heading(Area heading) const {
  const std::vector<Diagnostic>& errors = playback_.console().errors();
  const std::vector<Diagnostic>& warnings = playback_.console().game().warnings;
  heading.width += dp(8);
  const auto next = [&] { return heading.cut_right(control_dp(28)); };
  if ((!errors.empty() || !warnings.empty()) &&
      icon_button("Copy the errors", next(), Icon::kCopy)) {
    browser_.copy_text(problems_text(errors) + problems_text(warnings));
  }
  const int prints = log_.prints();
  if (prints > 0 && icon_button("Copy the log", next(), Icon::kFile))
    browser_.copy_text(log_.text());

  if (!errors.empty()) put_badge(heading, counted(errors.size(), "error"), kRed);
  if (!warnings.empty()) put_badge(heading, counted(warnings.size(), "warning"), kAmber);
  const std::string lines = counted(prints + playback_.timeline()->log().dropped_lines(), "line");
  if (prints > 0 && text_width(lines, Face::kSmall) <= heading.width) {
    draw_text(heading, lines, {kFaintText, Face::kSmall, Align::kRight});
  }
}

void ErrorsPane::draw(Area area) {
  fill(area, kPanelFill);
  const Area heading = cut_heading(area, "ERRORS AND LOG");
  if (playback_.timeline() == nullptr) return;
  draw_heading(heading);
  const std::vector<Diagnostic>& errors = playback_.console().errors();
  const std::vector<Diagnostic>& warnings = playback_.console().game().warnings;
  const bool printed = log_.prints() > 0;

  if (!errors.empty() || !warnings.empty()) {
    const float width = area.width - dp(12);
    const float needed = problems_height(errors, width) + problems_height(warnings, width);
    const float log_share = std::min(log_.wanted_height(), std::floor(area.height / 3));
    const Pane pane("errors",
                    area.cut_top(printed ? std::min(needed, area.height - log_share) : area.height),
                    kListStyle);
    for (const Diagnostic& error : errors) draw_problem(error, Icon::kError, kRed, navigation_);
    for (const Diagnostic& warning : warnings)
      draw_problem(warning, Icon::kWarning, kAmber, navigation_);
    if (printed) area.cut_top(dp(5));
  } else if (!printed) {
    Area row = area.cut_top(dp(22)).inset(dp(14), 0);
    draw_icon(row.cut_left(dp(14)), Icon::kCheck, kAccent, 14);
    row.cut_left(dp(8));
    put_text(row, "No errors. What print() writes shows here.", {kFaintText, Face::kSmall});
  }
  if (printed) log_.draw(area);
}

}  // namespace scandeck
