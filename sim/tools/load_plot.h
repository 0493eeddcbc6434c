#pragma once

#include <array>
#include <string>
#include <vector>

#include "sim/console/console.h"

namespace scandeck {

// A heat map of every line's load over a play: time runs right and the screen's lines down. Where
// several frames share a column it shows their worst, so that no spike is lost.
class LoadPlot {
 public:
  LoadPlot(int frames, const CostModel& model);

  void add(const Console& console);  // the frame just played
  std::string png() const;

 private:
  struct Column {
    std::array<int, kScreenHeight> cycles{};
    bool slow = false, late_sprites = false;
  };

  int frames_, budget_cycles_;
  std::vector<Column> columns_;
};

}  // namespace scandeck
