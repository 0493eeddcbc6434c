// A sprite is cached as its image's strips, coloured and flipped, each with its place in the
// picture. Drawing is then a flat loop that copies the opaque strips and one that blends the
// others.
#include <algorithm>

#include "raster/layers.h"
#include "raster/quad.h"

namespace scandeck {
namespace {

// One kind of strip in a cache entry: the pixels of them all, then each one's distance in the
// picture from the sprite's corner.
template <int kWidth>
class ColouredStrips {
 public:
  static int words(const Strips& strips) {
    const int count = static_cast<int>(strips.corners.size());
    return count * kWidth + (count + kQuadPixels - 1) / kQuadPixels * kQuadPixels;
  }

  ColouredStrips(const Strips& strips, Pixel* entry)
      : strips_(strips), pixels_(entry), places_(entry + strips.corners.size() * kWidth) {}

  void colour(const Image& image, unsigned flags, const Pixel* palette) {
    const bool flip_x = (flags & kFlipX) != 0;
    const int width = std::min(kWidth, image.width());
    const int step = flip_x ? -1 : 1;
    Pixel* to = pixels_;
    Pixel* place = places_;
    for (const auto [x, y] : strips_.corners) {
      const std::uint8_t* indices = image.row(y) + x + (flip_x ? width - 1 : 0);
      if (width == kWidth) {
        look_up<kWidth>(to, palette, indices, step);
      } else {
        for (int i = 0; i < kWidth; ++i) to[i] = palette[i < width ? indices[i * step] : 0];
      }
      to += kWidth;
      *place++ = ((flags & kFlipY) != 0 ? image.height() - 1 - y : y) * kScreenWidth +
                 (flip_x ? image.width() - width - x : x);
    }
  }

  // `rows` are the image's, as stored.
  void paint(const DrawCommand& sprite, Lines rows, bool clipped, Picture& picture) const {
    const int first = strips_.first_of_row[rows.top];
    const Pixel* from = pixels_ + first * kWidth;
    const Pixel* const end = places_ + strips_.first_of_row[rows.bottom];
    const int corner = sprite.y * kScreenWidth + sprite.x;
    Pixel* const screen = picture.pixels.data();
    if (clipped) {
      const int sprite_x = sprite.x;
      const Box visible = sprite.visible;
      for (const Pixel* place = places_ + first; place != end; ++place, from += kWidth) {
        const int x = sprite_x + static_cast<int>(*place % kScreenWidth);
        paint_clipped(screen + (corner + static_cast<int>(*place) - x), x, from, visible);
      }
      return;
    }
    for (const Pixel* place = places_ + first; place != end; ++place, from += kWidth) {
      paint_whole(screen + (corner + static_cast<int>(*place)), from);
    }
  }

 private:
  static void paint_whole(Pixel* to, const Pixel* from) {
#pragma GCC unroll 4
    for (int x = 0; x < kWidth; x += kQuadPixels) {
      if constexpr (kWidth == Image::kOpaqueStripWidth) {
        store(to + x, load(from + x));
      } else {
        blend(to + x, load(from + x));
      }
    }
  }

  static void paint_clipped(Pixel* line, int x, const Pixel* from, Box visible) {
    static_assert(kWidth <= ArtCache::kMarginWords);
    const int left = std::max<int>(x, visible.left);
    const int right = std::min<int>(x + kWidth, visible.right);
    if (right <= left) return;
    if (right - left == kWidth) return paint_whole(line + x, from);
    // Slide a window of the same width onto the screen, and mask it.
    const int window = std::clamp(x, 0, kScreenWidth - kWidth);
#pragma GCC unroll 4
    for (int at = window; at < window + kWidth; at += kQuadPixels) {
      const Quad columns = Quad{0, 1, 2, 3} + at;
      blend(line + at, load(from + (at - x)) & (columns >= left) & (columns < right));
    }
  }

  const Strips& strips_;
  Pixel* pixels_;
  Pixel* places_;
};

using OpaqueStrips = ColouredStrips<Image::kOpaqueStripWidth>;
using KeyedStrips = ColouredStrips<Image::kKeyedStripWidth>;

[[gnu::noinline]] Pixel* colour_sprite(const Image& image, const DrawCommand& sprite,
                                       ArtCache::Key key, ArtCache& cache) {
  const int opaque_words = OpaqueStrips::words(image.opaque_strips());
  const int words = opaque_words + KeyedStrips::words(image.keyed_strips());
  cache.reserve(1, words);
  const Pixel* palette = cache.palette(sprite.palette);
  Pixel* entry = cache.add(key, words);
  OpaqueStrips(image.opaque_strips(), entry).colour(image, sprite.flags, palette);
  KeyedStrips(image.keyed_strips(), entry + opaque_words).colour(image, sprite.flags, palette);
  return entry;
}

}  // namespace

void paint_sprite(const Image& image, const DrawCommand& sprite, Lines lines, ArtCache& cache,
                  Picture& picture) {
  const auto key = ArtCache::key(ArtCache::Kind::kSprite, sprite.palette,
                                 sprite.image << 2 | (sprite.flags & (kFlipX | kFlipY)));
  Pixel* entry = cache.find(key);
  if (entry == nullptr) entry = colour_sprite(image, sprite, key, cache);

  Lines rows{lines.top - sprite.y, lines.bottom - sprite.y};
  if ((sprite.flags & kFlipY) != 0)
    rows = {image.height() - rows.bottom, image.height() - rows.top};
  const bool clipped = sprite.visible.right - sprite.visible.left < image.width() ||
                       sprite.x > kScreenWidth - Image::kKeyedStripWidth;
  OpaqueStrips(image.opaque_strips(), entry).paint(sprite, rows, clipped, picture);
  KeyedStrips(image.keyed_strips(), entry + OpaqueStrips::words(image.opaque_strips()))
      .paint(sprite, rows, clipped, picture);
}

}  // namespace scandeck
