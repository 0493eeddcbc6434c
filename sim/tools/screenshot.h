#pragma once

#include <memory>
#include <string>

#include "raster/painter.h"
#include "sim/console/console.h"

namespace scandeck {

// The frame that the console has just played. A host that paints every frame keeps its own Painter.
std::unique_ptr<Picture> paint_once(const Console& console);

// The SHA-256 of the red, green and blue bytes, row by row, in hexadecimal.
std::string picture_hash(const Picture& picture);

// As a PNG file, each side divided by `reduction`.
std::string picture_png(const Picture& picture, int reduction = 1);

}  // namespace scandeck
