#include "web/window/logic/status.h"

#include "sim/inspect/wording.h"

namespace scandeck {
namespace {

using Level = StatusFigure::Level;

StatusFigure budget_figure(const char* label, const char* short_label, int used, int budget,
                           const char* help) {
  const int percent = percent_of(used, budget);
  const Level level = percent > 100 ? Level::kOver : percent > 90 ? Level::kNear : Level::kFine;
  const float share = static_cast<float>(used) / budget;
  return {label, short_label, percent_text(used, budget), "", level, share, help};
}

StatusFigure fault_figure(const char* label, const char* short_label, int count, const char* help) {
  const Level level = count > 0 ? Level::kOver : Level::kFine;
  return {label, short_label, grouped(count), "", level, {}, help};
}

}  // namespace

std::vector<StatusFigure> status_figures(const FrameStats& stats, const CostModel& model) {
  StatusFigure line =
      budget_figure("Worst line", "line", stats.worst_line_cycles, model.line_budget_cycles,
                    "The share of its cycles that the most loaded scanline spends.");
  line.short_label += " " + std::to_string(stats.worst_line_y);
  line.detail = "at " + line.short_label;
  StatusFigure pool = budget_figure("Pool", "pool", stats.pool_used_bytes, model.pool_bytes,
                                    "The share of the sprite pool that is in use.");
  pool.level = Level::kFine;  // the pool is a cache, so full is normal

  std::vector<StatusFigure> figures = {
      line,
      fault_figure("Late lines", "late", stats.late_lines,
                   "Lines past their budget. Each repeats the line above, and is tinted red here."),
      fault_figure("Late sprites", "sprites", stats.late_sprites,
                   "Sprites that were not drawn because they were not in the pool yet."),
      pool,
      budget_figure("Lua", "Lua", stats.instructions, kLuaInstructionsPerVideoFrame,
                    "The share of a video frame's Lua instructions that a frame uses."),
      {"Slowdown", "slow", stats.slow() ? "×" + std::to_string(stats.video_frames) : "none", "",
       stats.slow() ? Level::kOver : Level::kFine, std::nullopt,
       "How many video frames a frame lasts when Lua goes past its budget."}};
  if (stats.dropped_sprites > 0) {
    figures.push_back(fault_figure("Dropped", "dropped", stats.dropped_sprites,
                                   "Draw calls past the end of the display list."));
  }
  return figures;
}

StatusFigure heap_figure(std::int64_t live_bytes) {
  StatusFigure heap = budget_figure("Heap", "heap", static_cast<int>(live_bytes), kLuaHeapBytes,
                                    "The game's live Lua data, without garbage. The console stops "
                                    "a game that outgrows the heap.");
  heap.value = size_in_words(live_bytes);
  return heap;
}

std::string status_sentences(const std::vector<StatusFigure>& figures) {
  std::string text;
  for (const StatusFigure& figure : figures) {
    text += figure.label + " " + figure.value;
    text += figure.detail.empty() ? ". " : " " + figure.detail + ". ";
  }
  return text;
}

}  // namespace scandeck
