#include "web/window/logic/object_outline.h"

#include <numbers>

namespace scandeck {
namespace {

using Point = MapObject::Point;

// From the object's position, before its rotation.
std::vector<Point> path_of(const MapObject& object) {
  const double width = object.width, height = object.height;
  std::vector<Point> path = object.points;
  if (!path.empty()) {
    if (object.shape == "polygon") path.push_back(path.front());
  } else if (width == 0 && height == 0) {
    path = {Point()};
  } else if (object.shape == "ellipse") {
    constexpr int kSides = 32;
    for (int i = 0; i <= kSides; ++i) {
      const double angle = 2 * std::numbers::pi * i / kSides;
      path.push_back({width * (1 + std::cos(angle)) / 2, height * (1 + std::sin(angle)) / 2});
    }
  } else {
    const double far = object.tile ? -height : height;  // Tiled places a tile by its bottom
    path = {{0, 0}, {width, 0}, {width, far}, {0, far}, {0, 0}};
  }
  return path;
}

}  // namespace

ObjectOutline::ObjectOutline(const MapObject& object) : path(path_of(object)) {
  const double angle = object.rotation_degrees * std::numbers::pi / 180;
  const double cosine = std::cos(angle), sine = std::sin(angle);
  for (Point& point : path) {
    point = {object.x + point.x * cosine - point.y * sine,
             object.y + point.x * sine + point.y * cosine};
  }
  const auto [left, right] = std::ranges::minmax(path, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(path, {}, &Point::y);
  bounds = {static_cast<float>(left.x), static_cast<float>(top.y),
            static_cast<float>(right.x - left.x), static_cast<float>(bottom.y - top.y)};
}

double ObjectOutline::distance_to(Point point) const {
  double nearest = HUGE_VAL;
  Point from = path.front();
  for (const Point to : path) {
    const double across = to.x - from.x, down = to.y - from.y;
    const double x = point.x - from.x, y = point.y - from.y;
    const double squared = across * across + down * down;
    const double share = squared > 0 ? std::clamp((x * across + y * down) / squared, 0.0, 1.0) : 0;
    nearest = std::min(nearest, std::hypot(x - share * across, y - share * down));
    from = to;
  }
  return nearest;
}

}  // namespace scandeck
