#pragma once

#include <memory>
#include <string>
#include <vector>

#include "blitter/scene.h"

namespace scandeck {

// A row of the table: frames that every renderer draws in turn. To time a real game, give its Rom
// and capture its scenes.
struct Workload {
  struct Frame {
    Scene scene;
    Colours colours;
  };

  std::string name;
  std::shared_ptr<const Rom> rom;
  int budget_cycles = kBoard.line_budget_cycles;
  std::vector<std::unique_ptr<Frame>> frames;

  // Copies the scene and its colours, but not the pages of an edited map, which must outlive this.
  void capture(const Scene& scene) {
    Frame& frame = *frames.emplace_back(std::make_unique<Frame>(Frame{scene, *scene.colours}));
    frame.scene.colours = &frame.colours;
  }
};

std::vector<Workload> made_up_workloads();
std::vector<Workload> gallery_workloads();  // from the project's root

}  // namespace scandeck
