#include <ranges>

#include "raster/blit.h"
#include "raster/layers.h"

namespace scandeck {
namespace {

[[gnu::always_inline]] inline void paint_sprite(const Image& image, const DrawCommand& sprite,
                                                const Piece& piece, ArtCache& cache,
                                                Picture& picture) {
  const bool flip_x = (sprite.flags & kFlipX) != 0;
  const auto key = ArtCache::key(ArtCache::Kind::kSprite, sprite.palette, sprite.image, flip_x);
  const Pixel* art = cache.find(key);
  if (art == nullptr) [[unlikely]] {
    cache.reserve(1, image.size_bytes());
    art = cache.add(key, std::span(image.row(0), image.size_bytes()), sprite.palette);
  }
  const Source corner =
      Source::flipped(art, image.width(), image.height(), flip_x, (sprite.flags & kFlipY) != 0);
  const Blit blit{corner.moved(piece.x - sprite.x, piece.top - sprite.y), picture.line(piece.top),
                  piece.x, piece.bottom - piece.top};
  if (piece.width <= 8) return blend_rows<8>(blit, piece.width);
  if (piece.width <= 16) return blend_rows<16>(blit, piece.width);
  blend_rows<kWidestBlit>(blit, piece.width);
}

}  // namespace

void paint_pieces(const Scene& scene, std::span<const Piece> pieces, ArtCache& cache,
                  Picture& picture) {
  const DrawCommand* list = scene.list.commands().data();
  const Image* images = scene.rom->images.data();
  for (const Piece& piece : std::views::reverse(pieces)) {
    const DrawCommand& command = list[piece.command];
    if (command.kind == DrawCommand::Kind::kSprite) {
      paint_sprite(images[command.image], command, piece, cache, picture);
    } else if (command.kind == DrawCommand::Kind::kGlyph) {
      paint_glyph(command, {piece.top, piece.bottom}, cache.pixel(command.colour), picture);
    } else {
      const Box box = command.visible;
      const Pixel colour = cache.pixel(command.colour);
      for (int y = piece.top; y < piece.bottom; ++y) {
        fill(picture.line(y) + box.left, box.right - box.left, colour);
      }
    }
  }
}

}  // namespace scandeck
