#include "web/window/inspector/transport.h"

#include "sim/inspect/wording.h"
#include "web/window/inspector/views.h"
#include "web/window/panes/panes.h"

namespace scandeck {
namespace {

// Each column shows the worst of its frames: the line load as its height, and marks above that.
void draw_marks(Area track, const TimelineChart& chart, int length, const CostModel& model) {
  const float width = dp(2);
  const int columns = std::max(1, static_cast<int>(track.width / width));
  const auto frame_at = [&](int column) {
    return static_cast<int>(std::int64_t{column} * length / columns);
  };
  for (int column = 0; column < columns; ++column) {
    const int first = frame_at(column);
    const FrameMark mark = chart.worst_of(first, std::max(first + 1, frame_at(column + 1)));
    Area place = {track.x + column * width, track.y, width, track.height};
    const Area slow = place.cut_top(dp(3)), late_sprites = place.cut_top(dp(3));
    if (mark.slow()) fill(slow, kSlowFrameColour);
    if (mark.late_sprites) fill(late_sprites, kLateSpriteColour);
    const float load =
        std::min(1.F, static_cast<float>(mark.worst_line_cycles) / model.line_budget_cycles);
    fill(place.cut_bottom(std::ceil(place.height * load)),
         mark.late_lines(model) ? kRed : with_alpha(kSpriteColour, 110));
  }
}

bool put_button(Area& row, std::string_view label) {
  const Area place = row.cut_left(button_width(label));
  row.cut_left(dp(8));
  return button(label, place.inset(0, dp(4)));
}

}  // namespace

void Transport::draw(Area area) const {
  const Playback& playback = player.playback();
  area.cut_top(dp(10));
  draw_track(area.cut_top(control_dp(26)));
  area.cut_top(dp(5));
  Area row = area.cut_top(control_dp(34));
  exporter.draw_buttons(row);

  const auto next = [&] { return row.cut_left(control_dp(30)); };
  if (icon_button("Step back", next(), Icon::kStepBack, ",")) inspector.step_back();
  draw_pause_button(next(), player);
  if (icon_button("Step forward", next(), Icon::kStepForward, ".")) player.step();
  const Timeline& timeline = *playback.timeline();
  if (icon_button("Worst frame", next(), Icon::kPeak)) inspector.go_to_worst_frame();
  row.cut_left(dp(8));
  if (playback.watching() && put_button(row, "Take over")) {
    player.take_over();
    player.set_paused(false);
  }
  if (timeline.position() == 0) return;
  put_text(row, "Frame " + grouped(timeline.position() - 1), {kBodyText, Face::kSmall});
  if (timeline.position() < timeline.length()) {
    put_text(row, "of " + grouped(timeline.length() - 1), {kDimText, Face::kSmall});
  }
}

void Transport::draw_track(Area track) const {
  const Playback& playback = player.playback();
  const Timeline& timeline = *playback.timeline();
  const int length = timeline.length();
  fill(track, kCodeFill);
  outline(track.inset(-dp(1), -dp(1)), kDivider);
  if (length == 0) return;
  draw_marks(track, inspector.inspection().chart, length,
             inspector.playback().console().cost_model());

  const Interaction pointer = hit_area("timeline", track);
  const float share = (ImGui::GetMousePos().x - track.x) / track.width;
  const int pointed = static_cast<int>(std::clamp(share, 0.F, 1.F) * length) + 1;
  if (pointer.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (pointer.held) {
    player.set_paused(true);
    if (std::min(pointed, length) != timeline.position() &&
        !(playback.console().stopped() && pointed >= length))
      inspector.start_seek(pointed);
  }
  if (pointer.hovered)
    tooltip("Frame " + grouped(std::min(pointed, length) - 1) +
            "\nRed: late lines\nAmber: slow frames\nPink: late sprites");

  const float x = std::floor(track.width * (std::max(1, timeline.position()) - 0.5F) / length);
  const Area head = {track.x + x - dp(1), track.y - dp(3), dp(2), track.height + dp(6)};
  fill(head.inset(-dp(1), 0), kStageFill);
  fill(head, kBrightText);
}

}  // namespace scandeck
