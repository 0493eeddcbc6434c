#pragma once

#include <algorithm>
#include <cmath>

namespace scandeck {

// A rectangle of the window, in device pixels. Layouts are made by cutting strips off one.
struct Area {
  float x = 0, y = 0, width = 0, height = 0;

  bool operator==(const Area&) const = default;

  float right() const { return x + width; }
  float bottom() const { return y + height; }
  bool empty() const { return width <= 0 || height <= 0; }
  bool contains(float px, float py) const {
    return px >= x && px < right() && py >= y && py < bottom();
  }
  bool touches(Area other) const {
    return x <= other.right() && other.x <= right() && y <= other.bottom() && other.y <= bottom();
  }
  // Empty if they do not overlap.
  Area within(Area other) const {
    const float left = std::max(x, other.x), top = std::max(y, other.y);
    return {left, top, std::min(right(), other.right()) - left,
            std::min(bottom(), other.bottom()) - top};
  }

  Area inset(float across, float down) const {
    return {x + across, y + down, std::max(0.F, width - 2 * across),
            std::max(0.F, height - 2 * down)};
  }
  // On whole pixels.
  Area centred(float new_width, float new_height) const {
    return {x + std::floor((width - new_width) / 2), y + std::floor((height - new_height) / 2),
            new_width, new_height};
  }

  // Each removes a strip, or all that is left, and returns it.
  Area cut_left(float size) {
    size = std::clamp(size, 0.F, width);
    x += size;
    width -= size;
    return {x - size, y, size, height};
  }
  Area cut_right(float size) {
    size = std::clamp(size, 0.F, width);
    width -= size;
    return {right(), y, size, height};
  }
  Area cut_top(float size) {
    size = std::clamp(size, 0.F, height);
    y += size;
    height -= size;
    return {x, y - size, width, size};
  }
  Area cut_bottom(float size) {
    size = std::clamp(size, 0.F, height);
    height -= size;
    return {x, bottom(), width, size};
  }
};

}  // namespace scandeck
