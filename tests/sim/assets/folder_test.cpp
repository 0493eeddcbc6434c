#include "tests/sim/assets/samples.h"
#include "tests/sim/audio/sound_samples.h"

namespace scandeck {
namespace {

using namespace std::string_literals;

TEST(Folder, LoadsEveryKindOfFile) {
  const auto game = load_with({{"main.lua", "\xEF\xBB\xBFx = 1\r\ny = 2\r\n"},
                               {"game.json", R"({"title": "Été", "controls": "A jumps"})"},
                               {"game.nuit.pal", "000080\n"},
                               {"game.atlas", "ship a.png\nwalk a.png 8 0 8 16 4\n"},
                               {"game-m.map", "0,1\n-1,3\n"},
                               {"jump.wav", SampleWav{}.bytes()},
                               {"jump-2.wav", SampleWav{}.bytes()},
                               {"title.mod", SampleMod{}.bytes()},
                               {"cover.png", "unused"},
                               {"README.md", "ignored"}});
  ASSERT_EQ(text_of(game->errors) + text_of(game->warnings), "");
  EXPECT_EQ(game->names.sources.at("main.lua"), "x = 1\ny = 2\n");
  EXPECT_EQ(game->title + "|" + game->description + "|" + game->controls, "Été||A jumps");
  const Palette& night = game->rom.palettes.at(game->names.groups.at(0).variants.at("nuit"));
  EXPECT_EQ(night[0], 0x000080U);
  EXPECT_EQ(night[5], 0x050505U);
  EXPECT_EQ(game->rom.sprites.size(), 5U);
  EXPECT_EQ(pixels_of(*game, 4)[0], sample_index(8, 16));
  EXPECT_EQ(game->rom.maps.at(game->names.maps_by_name.at("game/m")).cells,
            (std::vector<Cell>{1, 2, 0, 4}));
  EXPECT_EQ(game->names.effects, (ByName<int>{{"jump", 0}, {"jump-2", 1}}));
  EXPECT_EQ(game->names.songs, (ByName<int>{{"title", 0}}));
  EXPECT_EQ(game->files_read,
            (std::vector<std::string>{"a.png", "game-m-tiles.png", "game-m.map", "game.atlas",
                                      "game.json", "game.nuit.pal", "game.pal", "jump-2.wav",
                                      "jump.wav", "main.lua", "title.mod"}));
}

// Stored traces depend on this.
TEST(GameHash, FollowsItsRecipe) {
  const auto game = load_game({{"main.lua", "\xEF\xBB\xBFx=1\r\n"}, {"é.wav", "\r\n"}});
  EXPECT_EQ(game->hash, sha256("\x08\0\0\0main.lua\x04\0\0\0x=1\n\x06\0\0\0é.wav\x02\0\0\0\r\n"s));
}

}  // namespace
}  // namespace scandeck
