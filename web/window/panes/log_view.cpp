#include "web/window/panes/log_view.h"

#include <algorithm>
#include <cfloat>
#include <utility>

#include "web/window/ui/widgets.h"

namespace scandeck {
namespace {

constexpr float kRowHeightDp = 19;

}  // namespace

int LogView::prints() const {
  const Timeline& timeline = *playback_.timeline();
  const int end_frame = timeline.position() + (timeline.console().stopped() ? 1 : 0);
  const auto& lines = timeline.log().lines();
  return std::ranges::lower_bound(lines, end_frame, {}, &Log::Line::frame) - lines.begin();
}

std::string LogView::text() const {
  std::string text;
  for (int i = 0, count = prints(); i < count; ++i)
    text += playback_.timeline()->log().lines()[i].text + "\n";
  return text;
}

float LogView::wanted_height() const {
  return prints() == 0 ? 0 : std::max(prints(), rows_.count()) * dp(kRowHeightDp) + dp(12);
}

void LogView::draw(Area area) {
  const bool was_hidden =
      std::exchange(window_frame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount() - 1;
  if (std::exchange(play_number_, playback_.play_number()) != playback_.play_number() || was_hidden)
    rows_ = {};
  const Log& log = playback_.timeline()->log();
  const float char_width = text_width("0", Face::kSmall), frame_width = 6 * char_width;
  const float room = area.width - frame_width - dp(24) - ImGui::GetStyle().ScrollbarSize;
  const int columns = std::max(8, static_cast<int>(room / char_width));
  rows_.update(log, prints(), columns);

  const Pane pane("log", area, {.padding_dp = {6, 0}, .scroll = PaneStyle::Scroll::kDown});
  // The wheel, the bar and a finger each override this, and so leave the end.
  if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY() - 1) ImGui::SetScrollY(FLT_MAX / 2);
  const RowRange rows = next_rows(rows_.count(), dp(kRowHeightDp));
  next_row(dp(6));
  for (int print = rows_.print_at(rows.first); rows_.first_row_of(print) < rows.end; ++print) {
    const Log::Line& line = log.lines()[print];
    const int first = rows_.first_row_of(print);
    draw_text(rows.row(first).cut_left(frame_width),
              line.frame == Log::kAtStart ? "start" : std::to_string(line.frame),
              {kFaintText, Face::kSmall, Align::kRight});
    std::string_view rest = line.text;
    for (int i = first; i < rows.end && !rest.empty(); ++i) {
      const std::string_view text = take_log_row(rest, columns);
      Area row = rows.row(i);
      row.cut_left(frame_width + dp(12));
      if (i >= rows.first) draw_text(row, text, {kBodyText, Face::kSmall});
    }
  }
}

}  // namespace scandeck
