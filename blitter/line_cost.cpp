#include "blitter/line_cost.h"

#include <algorithm>
#include <bit>

namespace scandeck {
namespace {

// The columns that the command fills on line `y`, from its own left edge.
RowSpan filled_span(const Rom& rom, const DrawCommand& command, int y) {
  const int row = y - command.y;
  const auto span = [](int begin, int end) {
    return RowSpan{static_cast<std::int16_t>(begin), static_cast<std::int16_t>(end)};
  };
  if (command.kind == DrawCommand::Kind::kRect) return span(0, kScreenWidth);
  if (command.kind == DrawCommand::Kind::kGlyph) {
    const std::uint8_t bits = glyph_rows(command.glyph)[row / command.scale];
    return span(std::countl_zero(bits) * command.scale,
                (kGlyphWidth - std::countr_zero(bits)) * command.scale);
  }
  const Image& image = rom.images[command.image];
  const RowSpan stored = image.span((command.flags & kFlipY) != 0 ? image.height() - 1 - row : row);
  if ((command.flags & kFlipX) == 0) return stored;
  return span(image.width() - stored.end, image.width() - stored.begin);
}

bool has_solid_rate(const Rom& rom, const DrawCommand& command) {
  if ((command.flags & kBehind) != 0) return false;
  return command.kind == DrawCommand::Kind::kRect ||
         (command.kind == DrawCommand::Kind::kSprite && rom.images[command.image].solid());
}

}  // namespace

RowCost row_cost(const Rom& rom, const DrawCommand& command, int y) {
  if (command.late || y < command.visible.top || y >= command.visible.bottom) return {};
  const RowSpan span = filled_span(rom, command, y);
  const int pixels = std::min<int>(command.x + span.end, command.visible.right) -
                     std::max<int>(command.x + span.begin, command.visible.left);
  if (pixels <= 0) return {};
  const bool solid = has_solid_rate(rom, command);
  const int rate = solid ? kBoard.solid_pixel_cycles : kBoard.keyed_pixel_cycles;
  return {pixels, solid, kBoard.sprite_row_setup_cycles + rate * pixels};
}

int text_cycles(const TextGrid& text, int y) {
  return kBoard.text_cell_cycles * text.filled_cells(y / kGlyphHeight);
}

int LineCosts::late_lines() const {
  return static_cast<int>(std::ranges::count_if(cycles, [&](int n) { return n > budget_cycles; }));
}

int LineCosts::worst_line() const {
  return static_cast<int>(std::ranges::max_element(cycles) - cycles.begin());
}

void cost_lines(const Scene& scene, LineCosts& costs) {
  for (int y = 0; y < kScreenHeight; ++y) {
    costs.cycles[y] = kBoard.background_pass_cycles + text_cycles(scene.text, y);
  }
  for (const DrawCommand& command : scene.list.commands()) {
    for (int y = command.visible.top; y < command.visible.bottom; ++y) {
      costs.cycles[y] += row_cost(*scene.rom, command, y).cycles;
    }
  }
}

}  // namespace scandeck
