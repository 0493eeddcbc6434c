// The controls that a phone shows: a cross under the left thumb, A and B under the right.
#pragma once

#include <array>

#include "lua-api/pads.h"
#include "web/window/logic/area.h"

namespace scandeck {

class TouchPad {
 public:
  struct Key {
    Buttons button = 0;
    Area area;
  };

  TouchPad() = default;
  TouchPad(Area room, float pixel_ratio);

  Area cross() const { return cross_; }
  const std::array<Key, 4>& keys() const { return keys_; }

  // Thumbs are imprecise, so both hit areas are larger than what is drawn.
  bool on_cross(float x, float y) const;
  Buttons keys_at(float x, float y) const;  // A and B together between the two
  // For a finger that landed on the cross, wherever it has slid to.
  Buttons direction_at(float x, float y) const;

 private:
  Area cross_;
  std::array<Key, 4> keys_{};
  float reach_ = 0;
};

}  // namespace scandeck
