#pragma once

#include "web/window/inspector/exporter.h"
#include "web/window/inspector/inspector.h"

namespace scandeck {

constexpr float transport_height_dp(bool coarse_pointer) { return coarse_pointer ? 106 : 76; }

// The timeline of the whole play, and the buttons that move along it. It needs an open game.
struct Transport {
  Player& player;
  Inspector& inspector;
  Exporter& exporter;

  void draw(Area area) const;

 private:
  void draw_track(Area track) const;
};

}  // namespace scandeck
