#include "blitter/line_cost.h"

#include <algorithm>
#include <bit>

namespace scandeck {
namespace {

// Prices the rows of one command.
struct Tariff {
  int left = 0, right = 0;  // the visible columns, counted as the rows' spans are
  bool solid_rate = false;

  RowCost price(int begin, int end) const {
    const int pixels = std::max(0, std::min(end, right) - std::max(begin, left));
    const int rate = solid_rate ? kBoard.solid_pixel_cycles : kBoard.keyed_pixel_cycles;
    return {pixels, solid_rate, pixels == 0 ? 0 : kBoard.sprite_row_setup_cycles + rate * pixels};
  }
};

// Calls `take(y, cost)` for each line from `top` to just above `bottom`, all of them visible. Each
// kind has a loop of its own, plain enough for the compiler to vectorize.
void price_rows(const Rom& rom, const DrawCommand& command, int top, int bottom, auto take) {
  const int left = command.visible.left - command.x;
  const int right = command.visible.right - command.x;
  const bool in_front = (command.flags & kBehind) == 0;
  if (command.kind == DrawCommand::Kind::kSprite) {
    const Image& image = rom.images[command.image];
    const bool flip_x = (command.flags & kFlipX) != 0;
    const Tariff tariff{flip_x ? image.width() - right : left,
                        flip_x ? image.width() - left : right, in_front && image.solid()};
    const RowSpan* span = image.spans((command.flags & kFlipY) != 0) + (top - command.y);
    for (int y = top; y < bottom; ++y, ++span) take(y, tariff.price(span->begin, span->end));
  } else if (command.kind == DrawCommand::Kind::kRect) {
    const RowCost cost = Tariff{left, right, in_front}.price(left, right);
    for (int y = top; y < bottom; ++y) take(y, cost);
  } else {
    const GlyphRows& rows = glyph_rows(command.glyph);
    for (int y = top; y < bottom; ++y) {
      const std::uint8_t bits = rows[(y - command.y) / command.scale];
      take(y, Tariff{left, right}.price(std::countl_zero(bits) * command.scale,
                                        (kGlyphWidth - std::countr_zero(bits)) * command.scale));
    }
  }
}

}  // namespace

RowCost row_cost(const Rom& rom, const DrawCommand& command, int y) {
  RowCost cost;
  if (command.drawn() && y >= command.visible.top && y < command.visible.bottom) {
    price_rows(rom, command, y, y + 1, [&cost](int, RowCost priced) { cost = priced; });
  }
  return cost;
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
    if (!command.drawn()) continue;
    price_rows(*scene.rom, command, command.visible.top, command.visible.bottom,
               [&costs](int y, RowCost cost) { costs.cycles[y] += cost.cycles; });
  }
}

}  // namespace scandeck
