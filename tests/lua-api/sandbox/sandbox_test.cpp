#include <gtest/gtest.h>

#include "tests/lua-api/sandbox/player.h"

namespace scandeck {
namespace {

TEST(Sandbox, RunsAGame) {
  Player player("local n = require('a') function _update() n = n + 1 print(n, 1.5, {}) end", {},
                {{"a.lua", "return 4"}});
  EXPECT_EQ(player.outcome(), "5\t1.5\ttable: 0x10000001");
  EXPECT_EQ(
      Player("\nwhile true do pcall(function() while true do end end) end", {.limit_divisor = 100})
          .outcome(),
      "main.lua:2: start-up ran past 480000 instructions; is there an endless loop?");
  EXPECT_EQ(Player("local t = {}\nfor i = 1, 1e9 do t[i] = {i..'x'} end").outcome(),
            "main.lua:2: out of memory: the game's data does not fit in 4 MiB");
  EXPECT_EQ(Player("\n\nlocal x = nil + 1").outcome(),
            "main.lua:3: attempt to perform arithmetic on a nil value");
}

}  // namespace
}  // namespace scandeck
