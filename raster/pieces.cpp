#include "raster/pieces.h"

#include <algorithm>
#include <bit>
#include <ranges>

#include "raster/blit.h"

namespace scandeck {

std::span<const Piece> Pieces::cut(const Scene& scene, std::span<const std::uint16_t> commands,
                                   Lines lines) {
  static_assert(kBandLines < 64);
  std::array<std::uint64_t, kColumns> filled{};
  Piece* next = pieces_.data();
  const auto make = [](int command, int x, int width, int top, int bottom) {
    return Piece{static_cast<std::uint16_t>(command), static_cast<std::int16_t>(x),
                 static_cast<std::int16_t>(width), static_cast<std::int16_t>(top),
                 static_cast<std::int16_t>(bottom)};
  };
  const DrawCommand* list = scene.list.commands().data();
  const Image* images = scene.rom->images.data();
  for (const int place : std::views::reverse(commands)) {
    const DrawCommand& command = list[place];
    const Box box = command.visible;
    const int top = std::max<int>(lines.top, box.top);
    const int bottom = std::min<int>(lines.bottom, box.bottom);
    if (bottom <= top) continue;
    // It is quicker to paint a narrow sprite than to ask whether it shows.
    if (command.kind != DrawCommand::Kind::kSprite || box.right - box.left <= kWidestBlit) {
      *next++ = make(place, box.left, box.right - box.left, top, bottom);
      continue;
    }
    const Image& image = images[command.image];
    const int y = command.y - lines.top;
    const int low = top - lines.top;
    const int high = bottom - lines.top;
    const auto bits = [=](int first_row, int end_row) {
      return (std::uint64_t{1} << std::min(std::max(y + end_row, low), high)) -
             (std::uint64_t{1} << std::min(std::max(y + first_row, low), high));
    };
    const bool flip_x = (command.flags & kFlipX) != 0;
    const bool flip_y = (command.flags & kFlipY) != 0;
    const int step = flip_x ? -1 : 1;
    const int origin = flip_x ? image.width() - Strip::kWidth + command.x : -command.x;
    for (int x = box.left & -Strip::kWidth; x < box.right; x += Strip::kWidth) {
      const Strip strip = image.strip(origin + step * x, flip_y);
      std::uint64_t& column = filled[static_cast<unsigned>(x) / Strip::kWidth];
      const std::uint64_t shown = bits(strip.ink_top, strip.ink_bottom) & ~column;
      const bool whole = (x >= box.left) & (x + Strip::kWidth <= box.right);
      column |= bits(strip.opaque_top, strip.opaque_bottom) & -std::uint64_t{whole};
      *next = make(place, std::max<int>(x, box.left),
                   std::min<int>(x + Strip::kWidth, box.right) - std::max<int>(x, box.left),
                   lines.top + std::countr_zero(shown | 1ULL << 63),
                   lines.top + std::bit_width(shown | 1));
      next += int{shown != 0};
    }
  }
  return {pieces_.data(), next};
}

}  // namespace scandeck
