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
  const Box box = piece.box;
  const auto blit = [&](int top, int bottom) {
    return Blit{corner.moved(box.left - sprite.x, top - sprite.y), picture.line(top), box.left,
                bottom - top};
  };
  const int width = box.right - box.left;
  if (width <= 8) return blend_rows<8>(blit(box.top, box.bottom), width);
  if (width > Strip::kWidth) return blend_rows<kWidestBlit>(blit(box.top, box.bottom), width);
  // A copy reads half as much as a blend, which repays two more loops only over many lines.
  constexpr int kLinesWorthCopying = 16;
  int top = box.top;
  if (piece.opaque_lines >= kLinesWorthCopying) {
    const int opaque_top = top + piece.opaque_top;
    if (opaque_top > top) blend_rows<Strip::kWidth>(blit(top, opaque_top), width);
    top = opaque_top + piece.opaque_lines;
    copy_rows<Strip::kWidth>(blit(opaque_top, top));
  }
  if (top < box.bottom) blend_rows<Strip::kWidth>(blit(top, box.bottom), width);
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
      paint_glyph(command, {piece.box.top, piece.box.bottom}, cache.pixel(command.colour), picture);
    } else {
      const Box box = piece.box;
      const Pixel colour = cache.pixel(command.colour);
      for (int y = box.top; y < box.bottom; ++y) {
        fill(picture.line(y) + box.left, box.right - box.left, colour);
      }
    }
  }
}

}  // namespace scandeck
