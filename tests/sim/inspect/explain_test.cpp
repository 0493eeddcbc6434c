#include "sim/inspect/explain.h"

#include "tests/sim/sample_game.h"

namespace scandeck {
namespace {

// Each line draws in colours of its own, so that a pixel's colour tells which line drew it.
constexpr const char* kScene = R"(gfx.preload(dot, 6) function _draw()
  gfx.rect(0, 0, 50, 60, 0x000002, gfx.BEHIND)
  bg.show(land, 3, -5, 4)
  gfx.sprite(dot, 5, 5, gfx.FLIP_X) for i = 1, 200 do gfx.sprite(dot, 60, 70) end
  gfx.clip(0, 0, 30, 40) text.draw(1, 2, 'Rg', 0x000005, 3) gfx.clip()
  text.print(1, 1, 'Wé', 0x000006)
  gfx.sprite(big, 0, 0)
end
for x = 0, 3 do bg.set(land, x, 1, 1, ({8, 9, 10, 3})[x + 1]) end)";

TEST(Explain, EveryPixelIsTracedToTheLineThatDrewIt) {
  Playing game(kScene);
  const Console& console = *game.step().console;
  ASSERT_TRUE(console.costs().late(70));
  const std::map<Rgb, int> line_of = {{0, 0},    {2, 2}, {kGreen, 3}, {kBlue, 3},
                                      {kRed, 4}, {5, 5}, {6, 6}};
  for (int y = 0; y < 80; ++y) {
    for (int x = 0; x < 70; ++x) {
      const PixelSource source =
          find_pixel_source(console.scene(), console.costs(), *game.origins, x, y);
      ASSERT_EQ(source.origin.line, line_of.at(game.colour_at(x, y))) << x << ", " << y;
    }
  }
}

TEST(Explain, EveryLinesBillAddsUpToItsCost) {
  Playing game(kScene);
  const Console& console = *game.step().console;
  for (int y = 0; y < kScreenHeight; ++y) {
    ASSERT_EQ(bill_line(console.cost_model(), console.scene(), y).total_cycles(),
              console.costs().cycles[y])
        << y;
  }
}

}  // namespace
}  // namespace scandeck
