#pragma once

#include <map>
#include <utility>

#include "blitter/rom.h"
#include "web/window/ui/texture.h"

namespace scandeck {

// The textures of those of one game's sprites that are in sight.
class SpriteTextures {
 public:
  // Lets go of those that the last frame did not show.
  void begin_frame() { unused_ = std::exchange(textures_, {}); }
  // `image` and `palette` are places in the Rom.
  const Texture& get(const Rom& rom, int image, int palette);

 private:
  std::map<std::pair<int, int>, Texture> textures_, unused_;
};

}  // namespace scandeck
