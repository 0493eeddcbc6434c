#include "web/shell/viewers/sprite_textures.h"

#include "web/shell/viewers/viewers.h"

namespace scandeck {

const Texture& SpriteTextures::get(const Rom& rom, int image, int palette) {
  textures_.insert(unused_.extract({image, palette}));
  Texture& texture = textures_[{image, palette}];
  if (texture.empty()) upload_image(rom.images[image], rom.palettes[palette], texture);
  return texture;
}

}  // namespace scandeck
