#include "sim/inspect/late_calls.h"

#include "tests/sim/sample_game.h"

namespace scandeck {
namespace {

// As "line@y", in the order of the lines.
std::string late_calls_of(const std::string& draw) {
  Playing game("gfx.preload(dot, 6) function _draw()\n" + draw + "\nend");
  game.step();
  std::string found;
  for (const LateCall& call : find_late_calls(*game.console, *game.origins)) {
    EXPECT_EQ(call.origin.file, "main.lua");
    found += std::to_string(call.origin.line) + "@" + std::to_string(call.y) + " ";
  }
  return found;
}

TEST(LateCalls, AFrameOnTimeHasNone) {
  EXPECT_EQ(late_calls_of("for i = 1, 20 do gfx.sprite(block, 0, 0) end"), "");
}

TEST(LateCalls, EachLateBandNamesTheCallsThatMatterThere) {
  EXPECT_EQ(late_calls_of(R"(for i = 1, 60 do gfx.sprite(block, 0, 0) end
    gfx.sprite(dot, 0, 10)
    for i = 1, 20 do gfx.sprite(block, 0, 100) end
    for i = 1, 30 do gfx.sprite(block, 0, 200) end
    for i = 1, 30 do gfx.sprite(block, 0, 230) end)"),
            "2@10 5@230 6@230 ");
}

}  // namespace
}  // namespace scandeck
