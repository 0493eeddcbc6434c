#include <algorithm>
#include <utility>

#include "raster/layers.h"
#include "raster/quad.h"

namespace scandeck {
namespace {

template <int kSize>
[[gnu::noinline]] void colour_tile(const TileMap& map, Cell cell, ArtCache& cache, Pixel* to) {
  const Pixel* palette = cache.palette(map.group);
  if (tile_of(cell) < 0) return fill(to, kSize * kSize, palette[0]);
  const std::uint8_t* indices = map.tiles->tile(tile_of(cell));
  int x_step = 1;
  int y_step = kSize;
  if ((cell & kCellFlipDiagonal) != 0) std::swap(x_step, y_step);
  const auto reverse = [&indices](int& step) {
    indices += (kSize - 1) * step;
    step = -step;
  };
  if ((cell & kCellFlipX) != 0) reverse(x_step);
  if ((cell & kCellFlipY) != 0) reverse(y_step);
  for (int y = 0; y < kSize; ++y, to += kSize) {
    look_up<kSize>(to, palette, indices + y * y_step, x_step);
  }
}

template <Holes kHoles>
void put(Pixel* to, Quad quad) {
  if constexpr (kHoles == Holes::kShowPicture) {
    blend(to, quad);
  } else {
    store(to, quad | splat(kOpaque));
  }
}

// One line of a row of tiles, each `offset` pixels into its tile, starting `skipped` pixels in.
template <int kSize, Holes kHoles>
void paint_line(const Pixel* const* tiles, int offset, int skipped, Pixel* to) {
  constexpr int kWholeTiles = kScreenWidth / kSize - 1;
  const auto put_tile = [](Pixel* at, const Pixel* from) {
#pragma GCC unroll 8
    for (int x = 0; x < kSize; x += kQuadPixels) put<kHoles>(at + x, load(from + x));
  };
  const auto put_part = [](Pixel* at, const Pixel* from, int count) {
    if (count >= kQuadPixels) {
      for (int x = 0; x < count - kQuadPixels; x += kQuadPixels)
        put<kHoles>(at + x, load(from + x));
      return put<kHoles>(at + count - kQuadPixels, load(from + count - kQuadPixels));
    }
    for (int x = 0; x < count; ++x) {
      if (kHoles == Holes::kShowBackdrop || from[x] >= kOpaque) at[x] = from[x] | kOpaque;
    }
  };
  put_part(to, tiles[0] + offset + skipped, kSize - skipped);
  to += kSize - skipped;
  for (int i = 1; i <= kWholeTiles; ++i, to += kSize) put_tile(to, tiles[i] + offset);
  put_part(to, tiles[kWholeTiles + 1] + offset, skipped);
}

template <int kSize>
void paint_tiles(const BackgroundSplit& split, Lines lines, Holes holes, ArtCache& cache,
                 Picture& picture) {
  constexpr int kColumns = kScreenWidth / kSize + 1;
  const TileMap& map = *split.view.map;
  const int map_number = cache.map_number(map);
  const int skipped = split.scroll_x_px % kSize;
  std::array<const Pixel*, kColumns> tiles;
  for (int y = lines.top; y < lines.bottom;) {
    const int map_y = (split.scroll_y_px + y) % (map.height_cells * kSize);
    cache.reserve(kColumns, kColumns * kSize * kSize);
    int column = split.scroll_x_px / kSize;
    for (const Pixel*& tile : tiles) {
      const Cell cell = split.view.cell(column, map_y / kSize);
      const auto key = ArtCache::key(ArtCache::Kind::kTile, map_number, cell);
      tile = cache.find(key);
      if (tile == nullptr) {
        Pixel* added = cache.add(key, kSize * kSize);
        colour_tile<kSize>(map, cell, cache, added);
        tile = added;
      }
      if (++column == map.width_cells) column = 0;
    }
    for (int row = map_y % kSize; row < kSize && y < lines.bottom; ++row, ++y) {
      if (holes == Holes::kShowPicture) {
        paint_line<kSize, Holes::kShowPicture>(tiles.data(), row * kSize, skipped, picture.line(y));
      } else {
        paint_line<kSize, Holes::kShowBackdrop>(tiles.data(), row * kSize, skipped,
                                                picture.line(y));
      }
    }
  }
}

}  // namespace

void paint_split(const BackgroundSplit& split, Lines lines, Holes holes, ArtCache& cache,
                 Picture& picture) {
  if (split.view.map == nullptr) {
    if (holes == Holes::kShowPicture) return;
    return fill(picture.line(lines.top), lines.count() * kScreenWidth, cache.backdrop());
  }
  switch (split.view.map->tiles->tile_size()) {
    case 8:
      return paint_tiles<8>(split, lines, holes, cache, picture);
    case 16:
      return paint_tiles<16>(split, lines, holes, cache, picture);
    default:
      return paint_tiles<32>(split, lines, holes, cache, picture);
  }
}

}  // namespace scandeck
