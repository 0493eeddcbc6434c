#pragma once

#include <span>
#include <string>
#include <vector>

#include "web/window/logic/object_outline.h"

namespace scandeck {

// A map's objects, outlined over its preview in a colour for each class.
class MapObjects {
 public:
  explicit MapObjects(std::span<const MapObject> objects)
      : objects_(objects), outlines_(objects.begin(), objects.end()) {}

  int count() const { return static_cast<int>(objects_.size()); }
  // `image` is where the whole map lies. Returns a description of the object under the pointer.
  std::string draw(Area image, float scale, bool hovered) const;

 private:
  std::span<const MapObject> objects_;
  std::vector<ObjectOutline> outlines_;
};

}  // namespace scandeck
