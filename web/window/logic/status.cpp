#include "web/window/logic/status.h"

#include <algorithm>

#include "web/window/logic/words.h"

namespace scandeck {
namespace {

using Level = StatusFigure::Level;

StatusFigure budget_figure(const char* label, int used, int budget, const char* help) {
  const int percent = percent_of(used, budget);
  const Level level = percent > 100 ? Level::kOver : percent > 90 ? Level::kNear : Level::kFine;
  return {label, std::to_string(percent) + "%", "", level, static_cast<float>(used) / budget, help};
}

StatusFigure fault_figure(const char* label, int count, const char* help) {
  return {label, grouped(count), "", count > 0 ? Level::kOver : Level::kFine, {}, help};
}

}  // namespace

void RecentFrames::add(const FrameStats& stats) {
  while (video_frames_ >= kHeldVideoFrames) {
    video_frames_ -= frames_.front().video_frames;
    frames_.pop_front();
  }
  frames_.push_back(stats);
  video_frames_ += stats.video_frames;
}

void RecentFrames::clear() {
  frames_.clear();
  video_frames_ = 0;
}

FrameStats RecentFrames::worst() const {
  FrameStats worst;
  for (const FrameStats& frame : frames_) {
    if (frame.worst_line_cycles > worst.worst_line_cycles) worst.worst_line_y = frame.worst_line_y;
    for (int FrameStats::* figure :
         {&FrameStats::worst_line_cycles, &FrameStats::instructions, &FrameStats::video_frames,
          &FrameStats::late_lines, &FrameStats::late_sprites, &FrameStats::dropped_sprites,
          &FrameStats::pool_used_bytes}) {
      worst.*figure = std::max(worst.*figure, frame.*figure);
    }
  }
  return worst;
}

std::vector<StatusFigure> status_figures(const FrameStats& stats) {
  StatusFigure line =
      budget_figure("Worst line", stats.worst_line_cycles, kBoard.line_budget_cycles,
                    "The share of its cycles that the most loaded scanline spends.");
  line.detail = "at line " + std::to_string(stats.worst_line_y);
  StatusFigure pool = budget_figure("Pool", stats.pool_used_bytes, kBoard.pool_bytes,
                                    "The share of the sprite pool that is in use.");
  pool.level = Level::kFine;  // a full pool is a warm one

  std::vector<StatusFigure> figures = {
      line,
      fault_figure("Late lines", stats.late_lines,
                   "Lines past their budget. Each repeats the line above, and is tinted red here."),
      fault_figure("Late sprites", stats.late_sprites,
                   "Sprites that were not drawn because they were not in the pool yet."),
      pool,
      budget_figure("Lua", stats.instructions, kBoard.lua_instructions_per_video_frame,
                    "The share of a video frame's Lua instructions that a frame uses."),
      {"Slowdown", stats.slow() ? "×" + std::to_string(stats.video_frames) : "none", "",
       stats.slow() ? Level::kOver : Level::kFine, std::nullopt,
       "How many video frames a frame lasts when Lua goes past its budget."}};
  if (stats.dropped_sprites > 0) {
    figures.push_back(fault_figure("Dropped", stats.dropped_sprites,
                                   "Draw calls past the end of the display list."));
  }
  return figures;
}

}  // namespace scandeck
