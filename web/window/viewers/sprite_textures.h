#pragma once

#include <map>
#include <utility>

#include "blitter/rom.h"
#include "web/window/ui/texture.h"

namespace scandeck {

// A cache of textures for one game's visible sprites.
class SpriteTextures {
 public:
  // Evicts those that the last frame did not show.
  void begin_frame() { unused_ = std::exchange(textures_, {}); }
  // `image` and `palette` are indices into the Rom.
  const Texture& get(const Rom& rom, int image, int palette);

 private:
  std::map<std::pair<int, int>, Texture> textures_, unused_;
};

}  // namespace scandeck
