// What a line costs:
//
//   background pass + for each row on it (set-up + rate * pixels) + cycles for each text cell
//
// A line above the budget is late. Nothing carries over between lines.
#pragma once

#include <array>

#include "blitter/scene.h"

namespace scandeck {

struct RowCost {
  int pixels = 0;  // from the first non-zero index to the last, flipped and clipped
  bool solid_rate = false;
  int cycles = 0;
};

// What one command costs on screen line `y`; nothing on a line that it does not touch.
RowCost row_cost(const Rom& rom, const DrawCommand& command, int y);

int text_cycles(const TextGrid& text, int y);

struct LineCosts {
  std::array<int, kScreenHeight> cycles{};
  int budget_cycles = kBoard.line_budget_cycles;

  bool late(int y) const { return cycles[y] > budget_cycles; }
  int late_lines() const;
  int worst_line() const;  // the topmost, on a tie
};

void cost_lines(const Scene& scene, LineCosts& costs);

}  // namespace scandeck
