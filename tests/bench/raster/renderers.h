#pragma once

#include <functional>
#include <vector>

#include "raster/picture.h"
#include "tests/bench/raster/workload.h"

namespace scandeck {

// Draws one of a workload's frames, whole.
using Renderer = std::function<void(int frame)>;

// Makes the frame's calls again, and runs the pool, the line costs and the painter.
Renderer our_renderer(const Workload& workload, Picture& picture);

// Each good way to set SDL2 up, of which the fastest counts; none if it is not installed.
std::vector<Renderer> sdl_renderers(const Workload& workload, Picture& picture);

}  // namespace scandeck
