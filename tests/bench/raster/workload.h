#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "blitter/cost_model.h"
#include "blitter/scene.h"

namespace scandeck {

// A row of the table: frames that every renderer draws in turn. To time a real game, give its Rom
// and capture its scenes.
struct Workload {
  struct Frame {
    Scene scene;
    Colours colours;
    // The cells of the edited maps that it shows, and their pages.
    std::map<const TileMap*, std::pair<std::vector<Cell>, std::vector<const Cell*>>> edited;
  };

  std::string name;
  std::shared_ptr<const Rom> rom;
  int budget_cycles = CostModel().line_budget_cycles;
  std::vector<std::unique_ptr<Frame>> frames;
  int lead_in_frames = 0;  // drawn first, but not counted

  // Copies the scene, with its colours and its map edits.
  void capture(const Scene& scene);
};

std::vector<Workload> made_up_workloads();
std::vector<Workload> gallery_workloads();  // from the project's root

}  // namespace scandeck
