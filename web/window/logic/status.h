// The figures of the status bar.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/console/console.h"

namespace scandeck {

struct StatusFigure {
  enum class Level : std::uint8_t { kFine, kNear, kOver };

  std::string label, short_label;  // "Worst line", "line 204"
  std::string value, detail;       // "105%", "at line 204"
  Level level = Level::kFine;
  std::optional<float> share;  // of its budget, if it has one
  const char* help = "";
};

// In the bar's order, the line load first.
std::vector<StatusFigure> status_figures(const FrameStats& stats, const CostModel& model);
StatusFigure heap_figure(std::int64_t live_bytes);

// For a screen reader: "Worst line 105% at line 204. Late lines 1. " and so on.
std::string status_sentences(const std::vector<StatusFigure>& figures);

}  // namespace scandeck
