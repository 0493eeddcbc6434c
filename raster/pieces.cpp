#include "raster/pieces.h"

#include <algorithm>
#include <bit>
#include <ranges>

#include "raster/blit.h"

namespace scandeck {
namespace {

using LineBits = std::uint64_t;  // the band's top line is the lowest
static_assert(kBandLines < 64);

Box box_of(int left, int top, int right, int bottom) {
  return {static_cast<std::int16_t>(left), static_cast<std::int16_t>(top),
          static_cast<std::int16_t>(right), static_cast<std::int16_t>(bottom)};
}

// Adds at `next` the strips of `whole` that may show, and returns where they end. The tests are
// arithmetic, since the processor could not predict them as branches.
Piece* cut_into_strips(const Image& image, const DrawCommand& sprite, Piece whole, int band_top,
                       std::span<LineBits> filled, Piece* next) {
  const Box box = whole.box;
  const auto line_of = [&, y = int{sprite.y}](int row) {
    return std::min<int>(std::max<int>(y + row, box.top), box.bottom) - band_top;
  };
  const auto bits = [](int top, int bottom) {
    return (LineBits{1} << bottom) - (LineBits{1} << top);
  };
  const int flip_x = int{(sprite.flags & kFlipX) != 0};
  const bool flip_y = (sprite.flags & kFlipY) != 0;
  const int step = 1 - 2 * flip_x;
  const int origin = flip_x * (image.width() - Strip::kWidth) - step * sprite.x;
  for (int x = box.left & -Strip::kWidth; x < box.right; x += Strip::kWidth) {
    const Strip strip = image.strip(origin + step * x, flip_y);
    const int left = std::max<int>(x, box.left);
    const int right = std::min<int>(x + Strip::kWidth, box.right);
    LineBits& column = filled[x / Strip::kWidth];
    const LineBits shown = bits(line_of(strip.ink_top), line_of(strip.ink_bottom)) & ~column;
    const LineBits opaque = bits(line_of(strip.opaque_top), line_of(strip.opaque_bottom)) &
                            -LineBits{right - left == Strip::kWidth};
    column |= opaque;
    const int top = std::countr_zero(shown | LineBits{1} << kBandLines);
    const int bottom = std::bit_width(shown | 1);
    const LineBits copied = (opaque & ((LineBits{1} << bottom) - 1)) >> top;
    *next = {box_of(left, band_top + top, right, band_top + bottom), whole.command,
             static_cast<std::uint8_t>(std::countr_zero(copied | LineBits{1} << kBandLines)),
             static_cast<std::uint8_t>(std::popcount(copied))};
    next += int{shown != 0};
  }
  return next;
}

}  // namespace

std::span<const Piece> Pieces::cut(const Scene& scene, std::span<const std::uint16_t> commands,
                                   Lines lines) {
  std::array<LineBits, kScreenWidth / Strip::kWidth> filled{};
  Piece* next = pieces_.data();
  const DrawCommand* list = scene.list.commands().data();
  for (const std::uint16_t place : std::views::reverse(commands)) {
    const DrawCommand& command = list[place];
    const auto [left, top, right, bottom] = command.visible;
    const Box box =
        box_of(left, std::max<int>(top, lines.top), right, std::min<int>(bottom, lines.bottom));
    if (box.bottom <= box.top) continue;
    // It is quicker to paint a narrow sprite than to ask whether it shows.
    if (right - left <= kWidestBlit || command.kind != DrawCommand::Kind::kSprite) {
      *next++ = {box, place};
    } else {
      next = cut_into_strips(scene.rom->images[command.image], command, {box, place}, lines.top,
                             filled, next);
    }
  }
  return {pieces_.data(), next};
}

}  // namespace scandeck
