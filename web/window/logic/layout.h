// Where everything goes, in device pixels. The window's size picks one of four shapes:
//
//   kWide                                kNarrow              kStacked     kBare
//   +---------------------------------+  +-----------------+  +--------+   +--------+
//   | top bar                         |  | top bar         |  | top bar|   |        |
//   | games | screen    strip # tabs  |  | screen   # tabs |  | screen |   | screen |
//   | ===== | transport       #       |  | ...      #      |  | status |   |        |
//   | files | about           # ===== |  |          # ==== |  | tabs   |   +--------+
//   | ===== |                 # errors|  |          # err. |  |        |
//   | keys  |                 #       |  | status bar      |  +--------+
//   | status bar                      |  +-----------------+
//   +---------------------------------+        = and # are separators
//
// A pane that a shape has no place for has an empty area, and becomes a tab.
#pragma once

#include <cstdint>

#include "web/window/logic/area.h"

namespace scandeck {

// What the separators were dragged to. 0 is each one's original size.
struct PaneSizes {
  float screen_scale = 0;     // device pixels to a console pixel
  float files_height_dp = 0;  // a dp is a CSS pixel
  float keys_height_dp = 0;
  float errors_height_dp = 0;
};

struct LayoutRequest {
  float width_px = 0, height_px = 0;
  float pixel_ratio = 1;  // device pixels to a dp
  bool screen_only = false;
  bool touch = false;
  bool has_errors = false;
  float strip_width_dp = 0, transport_height_dp = 0;
  PaneSizes sizes;
};

struct Layout {
  enum class Shape : std::uint8_t { kWide, kNarrow, kStacked, kBare };

  Shape shape = Shape::kWide;
  Area top_bar, status_bar;
  Area games, files, keys;
  Area stage;  // holds the next four
  Area screen, strip, transport, about;
  Area tabs, errors;
  Area touch_pad;  // in kStacked it is a tab instead

  float screen_scale = 1;        // whole, unless the screen had to be fitted
  int largest_screen_scale = 1;  // that its separator can reach

  bool stacked() const { return shape == Shape::kStacked; }
};

Layout lay_out(const LayoutRequest& request);

}  // namespace scandeck
