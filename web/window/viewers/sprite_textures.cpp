#include "web/window/viewers/sprite_textures.h"

#include <vector>

namespace scandeck {
namespace {

void upload_image(const Image& image, const Palette& palette, Texture& texture) {
  std::vector<Pixel> pixels(image.size_bytes());
  if (pixels.empty()) return;
  for (int i = 0; i < image.size_bytes(); ++i) {
    const int index = image.row(0)[i];
    pixels[i] = index == 0 ? 0 : to_pixel(palette[index]);
  }
  texture.upload(image.width(), image.height(), pixels.data());
}

}  // namespace

const Texture& SpriteTextures::get(const Rom& rom, int image, int palette) {
  textures_.insert(unused_.extract({image, palette}));
  Texture& texture = textures_[{image, palette}];
  if (texture.empty()) upload_image(rom.images[image], rom.palettes[palette], texture);
  return texture;
}

}  // namespace scandeck
