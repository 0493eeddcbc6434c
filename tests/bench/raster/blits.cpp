#include "tests/bench/raster/blits.h"

#include "blitter/line_cost.h"

namespace scandeck {

const Stencil* BlitMaker::stencil(Key key, int width, int height, const auto& index_at) {
  const auto [at, added] = stencils_.try_emplace(key, Stencil{stencil_count(), width, height});
  Stencil& made = at->second;
  for (int i = 0; added && i < width * height; ++i) {
    made.indices.push_back(index_at(i % width, i / width));
    made.opaque = made.opaque && made.indices.back() != 0;
  }
  return &made;
}

const Palette* BlitMaker::palette(const Palette& colours, int fade_256ths) {
  Palette pixels{};
  for (int i = 1; i < std::ssize(pixels); ++i) {
    pixels[i] = to_pixel(faded(colours[i], scene_->colours->fade_target, fade_256ths));
  }
  return &*palettes_.insert(pixels).first;
}

Blit BlitMaker::glyph(GlyphId id, int scale, Rgb colour, int fade_256ths, int x, int y,
                      Box visible) {
  const GlyphRows& rows = glyph_rows(id);
  const auto ink = [&](int column, int row) {
    return rows[row / scale] >> (7 - column / scale) & 1;
  };
  return {stencil({&rows, scale, colour}, kGlyphWidth * scale, kGlyphHeight * scale, ink),
          plain(colour, fade_256ths), x, y, visible};
}

Blit BlitMaker::command(const DrawCommand& command) {
  const int fade = scene_->colours->fade_256ths;
  if (command.kind == DrawCommand::Kind::kRect) {
    return {.palette = plain(command.colour, fade), .visible = command.visible};
  }
  if (command.kind == DrawCommand::Kind::kGlyph) {
    return glyph(command.glyph, command.scale, command.colour, fade, command.x, command.y,
                 command.visible);
  }
  const Image& image = scene_->rom->images[command.image];
  const unsigned flips = command.flags & (kFlipX | kFlipY);
  const auto index_at = [&](int x, int y) {
    if ((flips & kFlipX) != 0) x = image.width() - 1 - x;
    return image.row((flips & kFlipY) != 0 ? image.height() - 1 - y : y)[x];
  };
  return {stencil({&image, flips, command.palette}, image.width(), image.height(), index_at),
          palette(scene_->palette(command.palette), fade), command.x, command.y, command.visible};
}

// Says whether the tiles hide all that is behind them.
bool BlitMaker::add_tiles(const BackgroundSplit& split, int bottom, std::vector<Blit>& blits) {
  if (split.view.map == nullptr) return false;
  const TileMap& map = *split.view.map;
  const int size = map.tiles->tile_size();
  const Box lines = kScreenBox.cut(0, split.first_line, kScreenWidth, bottom - split.first_line);
  const Palette* colours = palette(scene_->palette(map.group), scene_->colours->fade_256ths);
  bool opaque = true;
  for (int top = lines.top - (split.scroll_y_px + lines.top) % size; top < bottom; top += size) {
    for (int left = -(split.scroll_x_px % size); left < kScreenWidth; left += size) {
      const Cell cell = split.view.cell((split.scroll_x_px + left) / size % map.width_cells,
                                        (split.scroll_y_px + top) / size % map.height_cells);
      if (cell == kEmptyCell) {
        opaque = false;
        continue;
      }
      const std::uint8_t* tile = map.tiles->tile(tile_of(cell));
      const auto index_at = [&](int x, int y) {
        if ((cell & kCellFlipX) != 0) x = size - 1 - x;
        if ((cell & kCellFlipY) != 0) y = size - 1 - y;
        return (cell & kCellFlipDiagonal) != 0 ? tile[x * size + y] : tile[y * size + x];
      };
      blits.push_back({stencil({tile, cell & kCellFlips, map.group}, size, size, index_at), colours,
                       left, top, lines.cut(left, top, size, size)});
      opaque = opaque && blits.back().stencil->opaque;
    }
  }
  return opaque;
}

BlitFrame BlitMaker::make(const Scene& scene, int budget_cycles) {
  scene_ = &scene;
  BlitFrame frame;
  std::vector<Blit>& blits = frame.blits;
  const auto add_commands = [&](unsigned layer) {
    for (const DrawCommand& each : scene.list.commands()) {
      if (each.drawn() && (each.flags & kBehind) == layer) blits.push_back(command(each));
    }
  };
  const Palette* backdrop = plain(scene.colours->backdrop, scene.colours->fade_256ths);
  const auto splits = scene.background.splits();
  bool opaque = !splits.empty() && splits[0].first_line == 0;
  add_commands(kBehind);
  for (std::size_t i = 0; i < splits.size(); ++i) {
    const int bottom = i + 1 < splits.size() ? splits[i + 1].first_line : kScreenHeight;
    opaque = add_tiles(splits[i], bottom, blits) && opaque;
  }
  if (!opaque) blits.insert(blits.begin(), {.palette = backdrop, .visible = kScreenBox});
  add_commands(0);
  for (int y = 0; y < kScreenHeight; y += kGlyphHeight) {
    for (int x = 0; x < kScreenWidth; x += kGlyphWidth) {
      const TextCell cell = scene.text.at(x / kGlyphWidth, y / kGlyphHeight);
      if (cell.glyph == kSpaceGlyph) continue;
      blits.push_back(glyph(cell.glyph, 1, cell.colour, 0, x, y,
                            kScreenBox.cut(x, y, kGlyphWidth, kGlyphHeight)));
    }
  }

  LineCosts costs{.model = {.line_budget_cycles = budget_cycles}};
  cost_lines(scene, costs);
  if (costs.late(0)) blits.push_back({.palette = backdrop, .visible = {0, 0, kScreenWidth, 1}});
  for (int y = 1; y < kScreenHeight; ++y) {
    if (costs.late(y)) frame.late_lines.push_back(y);
  }
  return frame;
}

}  // namespace scandeck
