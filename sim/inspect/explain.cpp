#include "sim/inspect/explain.h"

#include <utility>

namespace scandeck {
namespace {

using Layer = PixelSource::Layer;

bool glyph_covers(GlyphId glyph, int x, int y) { return (glyph_rows(glyph)[y] & 0x80 >> x) != 0; }

int sprite_index_at(const Image& image, unsigned flags, int x, int y) {
  const int column = (flags & kFlipX) != 0 ? image.width() - 1 - x : x;
  const int row = (flags & kFlipY) != 0 ? image.height() - 1 - y : y;
  return image.row(row)[column];
}

std::optional<PixelSource> in_text(const Scene& scene, const CallOrigins& origins, int x, int y) {
  const int column = x / kGlyphWidth;
  const int row = y / kGlyphHeight;
  if (!glyph_covers(scene.text.at(column, row).glyph, x % kGlyphWidth, y % kGlyphHeight)) return {};
  return PixelSource{.layer = Layer::kText,
                     .y = y,
                     .column = column,
                     .row = row,
                     .origin = origins.text[row][column]};
}

std::optional<PixelSource> in_commands(const Scene& scene, const CallOrigins& origins,
                                       unsigned behind, int x, int y) {
  const auto commands = scene.list.commands();
  for (int i = static_cast<int>(commands.size()) - 1; i >= 0; --i) {
    const DrawCommand& command = commands[i];
    if (command.late || (command.flags & kBehind) != behind || !command.visible.contains(x, y)) {
      continue;
    }
    PixelSource source{
        .layer = Layer::kCommand, .y = y, .command = i, .origin = origins.commands[i]};
    const int inside_x = x - command.x;
    const int inside_y = y - command.y;
    if (command.kind == DrawCommand::Kind::kSprite) {
      source.palette_index =
          sprite_index_at(scene.rom->images[command.image], command.flags, inside_x, inside_y);
      if (source.palette_index == 0) continue;
    } else if (command.kind == DrawCommand::Kind::kGlyph &&
               !glyph_covers(command.glyph, inside_x / command.scale, inside_y / command.scale)) {
      continue;
    }
    return source;
  }
  return {};
}

std::optional<PixelSource> in_background(const Scene& scene, const CallOrigins& origins, int x,
                                         int y) {
  const BackgroundSplit* split = nullptr;
  for (const BackgroundSplit& candidate : scene.background.splits()) {
    if (candidate.first_line <= y) split = &candidate;
  }
  if (split == nullptr || split->view.map == nullptr) return {};
  const TileMap& map = *split->view.map;
  const int size = map.tiles->tile_size();
  const int map_x = (split->scroll_x_px + x) % (map.width_cells * size);
  const int map_y = (split->scroll_y_px + y) % (map.height_cells * size);
  const Cell cell = split->view.cell(map_x / size, map_y / size);
  const int index = index_in_cell(*map.tiles, cell, map_x, map_y);
  if (index == 0) return {};
  return PixelSource{.layer = Layer::kBackground,
                     .y = y,
                     .map = static_cast<int>(&map - scene.rom->maps.data()),
                     .column = map_x / size,
                     .row = map_y / size,
                     .tile = tile_of(cell),
                     .palette_index = index,
                     .origin = origins.splits[split->first_line]};
}

}  // namespace

LineBill bill_line(const CostModel& model, const Scene& scene, int y) {
  LineBill bill{.background_cycles = model.background_pass_cycles,
                .text_cycles = text_cycles(model, scene.text, y),
                .text_cells = scene.text.filled_cells(y / kGlyphHeight),
                .budget_cycles = model.line_budget_cycles};
  const auto commands = scene.list.commands();
  for (int i = 0; i < std::ssize(commands); ++i) {
    const RowCost cost = row_cost(model, *scene.rom, commands[i], y);
    if (cost.cycles == 0) continue;
    bill.rows.push_back({i, cost});
    bill.sprite_cycles += cost.cycles;
  }
  return bill;
}

std::string sprite_name(const Names& names, int id) {
  const Animation& animation = names.animations[names.animation_of_sprite[id]];
  if (animation.frame_ends_ms.size() == 1) return animation.name;
  return animation.name + "[" + std::to_string(id - animation.first_id) + "]";
}

std::string command_name(const Names& names, const DrawCommand& command) {
  if (command.kind == DrawCommand::Kind::kSprite) return sprite_name(names, command.sprite);
  return command.kind == DrawCommand::Kind::kRect ? "rectangle" : "glyph";
}

int index_in_cell(const Tileset& tiles, Cell cell, int map_x, int map_y) {
  if (cell == kEmptyCell) return 0;
  const int size = tiles.tile_size();
  int tile_x = (cell & kCellFlipX) != 0 ? size - 1 - map_x % size : map_x % size;
  int tile_y = (cell & kCellFlipY) != 0 ? size - 1 - map_y % size : map_y % size;
  if ((cell & kCellFlipDiagonal) != 0) std::swap(tile_x, tile_y);
  return tiles.tile(tile_of(cell))[tile_y * size + tile_x];
}

PixelSource find_pixel_source(const Scene& scene, const LineCosts& costs,
                              const CallOrigins& origins, int x, int y) {
  int built_y = y;
  while (built_y >= 0 && costs.late(built_y)) --built_y;
  if (built_y < 0) return {.y = y};
  if (auto source = in_text(scene, origins, x, built_y)) return *source;
  if (auto source = in_commands(scene, origins, 0, x, built_y)) return *source;
  if (auto source = in_background(scene, origins, x, built_y)) return *source;
  return in_commands(scene, origins, kBehind, x, built_y).value_or(PixelSource{.y = built_y});
}

}  // namespace scandeck
