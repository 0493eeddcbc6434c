#include "sim/import/import.h"

#include <gtest/gtest.h>

#include "sim/formats/png.h"

namespace scandeck {
namespace {

// A transparent pixel and a red one.
ImportRequest hero_request() {
  const std::vector<std::uint8_t> rgba{9, 9, 9, 0, 255, 0, 0, 255};
  return {"art/hero.png", "hero.png", encode_rgba_png(2, 1, rgba)};
}

GameFiles after_import(GameFiles files, const ImportRequest& request) {
  const ImportPlan plan = plan_import(*load_game(files), request);
  for (const Diagnostic& error : plan.errors) ADD_FAILURE() << error.message;
  for (const ImportPlan::Write& write : plan.writes) files[write.file] = write.bytes;
  return files;
}

TEST(Import, MakesAGroupAndThenHasNothingToDo) {
  const GameFiles files = after_import({{"main.lua", ""}}, hero_request());
  EXPECT_EQ(files.at("game.pal"), "JASC-PAL\n0100\n2\n0 0 0\n255 0 0\n");
  EXPECT_EQ(files.at("game.atlas"), "hero hero.png\n");
  EXPECT_EQ(read_png(files.at("hero.png")).pixels, (std::vector<std::uint8_t>{0, 1}));
  EXPECT_TRUE(plan_import(*load_game(files), hero_request()).writes.empty());
}

TEST(Import, ReplacesABadAtlasLineOnlyIfForcedAndKeepsItsComment) {
  const GameFiles before{
      {"main.lua", ""}, {"game.pal", "#000000\r\n"}, {"game.atlas", "# all\r\nhero # to do\r\n"}};
  ImportRequest request = hero_request();
  request.frame_width_px = request.frame_height_px = 1;
  const ImportPlan refused = plan_import(*load_game(before), request);
  ASSERT_EQ(refused.errors.size(), 1U);
  EXPECT_EQ(refused.errors[0].line, 2);
  request.force = true;
  const GameFiles files = after_import(before, request);
  EXPECT_EQ(files.at("game.pal"), "#000000\r\n#ff0000\r\n");
  EXPECT_EQ(files.at("game.atlas"), "# all\r\nhero hero.png 0 0 1 1 2 # to do\r\n");
}

}  // namespace
}  // namespace scandeck
