// Layout, the game list and the viewers' text and zoom.
#include <gtest/gtest.h>

#include "sim/inspect/wording.h"
#include "web/window/logic/game_catalog.h"
#include "web/window/logic/layout.h"
#include "web/window/logic/lua_colours.h"
#include "web/window/logic/source_text.h"
#include "web/window/logic/text_rows.h"
#include "web/window/logic/zoom.h"

namespace scandeck {
namespace {

using Shape = Layout::Shape;

LayoutRequest request(float width_dp, float height_dp, float ratio, bool touch = false) {
  return {.width_px = std::floor(width_dp * ratio),
          .height_px = std::floor(height_dp * ratio),
          .pixel_ratio = ratio,
          .coarse_pointer = touch,
          .strip_width_dp = 72,
          .transport_height_dp = 48};
}

TEST(Layout, BesideAnEditorTheInspectorKeepsItsRoom) {
  for (LayoutRequest asked : {request(486, 675, 1), request(730, 1035, 1), request(547, 855, 2),
                              request(820, 470, 2), request(1300, 675, 1)}) {
    asked.beside_editor = true;
    const Layout layout = lay_out(asked);
    EXPECT_EQ(layout.shape, Shape::kBeside);
    EXPECT_GE(layout.screen.width, 380 * asked.pixel_ratio);
    EXPECT_LE(layout.strip.right(), layout.stage.right());
    EXPECT_FALSE(layout.transport.empty());
    EXPECT_GE(layout.tabs.height, 150 * asked.pixel_ratio);
    EXPECT_GE(layout.tabs.width, 340 * asked.pixel_ratio);
  }
}

TEST(Layout, PicksAShapeAndAScaleForEachDevice) {
  const struct {
    LayoutRequest request;
    Shape shape;
    float screen_width;
  } cases[] = {
      {request(1366, 768, 1), Shape::kWide, 640},
      {request(1920, 1080, 1), Shape::kWide, 640},
      {request(2560, 1440, 1), Shape::kWide, 1280},
      {request(1440, 900, 2), Shape::kWide, 1280},
      {request(1745, 980, 1.1F), Shape::kWide, 640},
      {request(1100, 700, 1), Shape::kNarrow, 640},
      {request(820, 1180, 2, true), Shape::kStacked, 1280},
      {request(390, 844, 1, true), Shape::kStacked, 390},
      {request(390, 844, 3, true), Shape::kStacked, 1170},
      {request(430, 932, 3, true), Shape::kStacked, 1280},
      {request(844, 390, 3, true), Shape::kNarrow, 640},
  };
  for (const auto& each : cases) {
    const Layout layout = lay_out(each.request);
    EXPECT_EQ(layout.shape, each.shape) << each.request.width_px;
    EXPECT_EQ(layout.screen.width, each.screen_width) << each.request.width_px;
  }
}

bool overlap(Area a, Area b) {
  return !a.empty() && !b.empty() && a.x < b.right() && b.x < a.right() && a.y < b.bottom() &&
         b.y < a.bottom();
}

TEST(Layout, PanesNeverOverlapOrLeaveTheWindowWhateverWasRemembered) {
  for (const float ratio : {1.F, 1.1F, 1.5F, 3.F}) {
    for (int width = 1; width < 2700; width += 173) {
      for (int height = 1; height < 1500; height += 131) {
        for (const float size : {0.F, -5.F, 2.F, 1e9F}) {
          LayoutRequest asked = request(width, height, ratio);
          asked.sizes = {size, size, size, size, size};
          asked.reading = (width + height) % 2 == 0;
          const Layout l = lay_out(asked);
          const Area panes[] = {l.top_bar, l.status_bar, l.games, l.files, l.keys,  l.screen,
                                l.strip,   l.transport,  l.about, l.tabs,  l.errors};
          bool sound = l.screen_scale < 1 || l.screen_scale == std::floor(l.screen_scale);
          for (const Area& a : panes) {
            sound &= a.x >= 0 && a.y >= 0 && a.right() <= asked.width_px &&
                     a.bottom() <= asked.height_px;
            sound &= a.x == std::floor(a.x) && a.y == std::floor(a.y);
            for (const Area* b = panes; b != &a; ++b) sound &= !overlap(a, *b);
          }
          ASSERT_TRUE(sound) << width << " x " << height << " at " << ratio << ", sizes " << size;
        }
      }
    }
  }
}

TEST(Layout, ReadingLeavesTheCodeMostOfTheWindowAndKeepsTheFiles) {
  for (const float ratio : {1.F, 1.25F, 2.F}) {
    LayoutRequest asked = request(1280, 720, ratio);
    asked.reading = true;
    const Layout layout = lay_out(asked);
    EXPECT_GE(layout.tabs.width, 840 * ratio);
    EXPECT_TRUE(layout.games.empty());
    EXPECT_FALSE(layout.files.empty());
  }
}

TEST(GameCatalog, KeepsTheGamesThatHaveEveryWord) {
  GameCatalog catalog;
  catalog.assign({{"ann", "pong", "Été Pong"}, {"bob", "pong", "Ping"}, {"ann", "maze", "Maze"}});
  const std::pair<const char*, std::vector<int>> cases[] = {
      {"", {0, 1, 2}}, {" PONG  ann ", {0}}, {"éTÉ", {0}}, {"ann/", {0, 2}}, {"chess", {}}};
  for (const auto& [query, matches] : cases) {
    catalog.filter(query);
    EXPECT_EQ(catalog.matches(), matches) << query;
  }
}

// A letter for each byte's token.
std::string colours_of(std::string_view text) {
  std::string letters;
  for (const Token token : colour_lua(text)) letters += " knscfa."[static_cast<int>(token)];
  return letters;
}

TEST(LuaColours, FollowLuasOwnTokens) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"local ends = nil --x\nend",  //
       "kkkkk      . nnn ccc kkk"},
      {"gfx.id(a.gfx.b)",  //
       "aaa.ff. .   . ."},
      {"1e-3-0xe-0x1p+2 a..1",  //
       "nnnn.nnn.nnnnnn  ..n"},
      {R"('a\'--' "b\\" c)",  //
       R"(sssssss sssss  )"},
      {"[==[ ]] \n]==]t[ [[]]",  //
       "sssssssssssss . ssss"},
      {"--[[a\n]]b --[=c\nd",  //
       "cccccccc  ccccc  "},
      {"'a\\z \n b' 'open\nx",  //
       "sssssssss sssss  "},
      {"--[[ open", "ccccccccc"},
      {"\"\\", "ss"},
  };
  for (const auto& [text, colours] : cases) EXPECT_EQ(colours_of(text), colours) << text;
}

TEST(SourceText, CountsLinesAndColumnsAsTheyAreSeen) {
  const SourceText source(
      "\xEF\xBB\xBF"
      "a\té = 1\r\n\rlast\n");
  ASSERT_EQ(source.line_count(), 3);
  EXPECT_EQ(source.slice(source.line(0)), "a\té = 1");
  EXPECT_EQ(source.slice(source.line(2)), "last");
  const TextRows rows(source, TextRows::kNoWrap);
  EXPECT_EQ(rows.widest_columns(), 9);
  EXPECT_EQ(rows.column_at(4), 5);
  EXPECT_EQ(rows.offset_at(0, 4.4F), 2);
  EXPECT_EQ(rows.offset_at(0, 4.6F), 4);
  EXPECT_EQ(rows.offset_at(0, 99), 8);
  EXPECT_EQ(source.line_at(rows.offset_at(99, 0)), 2);
  EXPECT_EQ(source.slice(source.word_at(12)), "last");
  EXPECT_EQ(SourceText("").line_count(), 1);
}

TEST(SourceText, FindsTextInAnyCase) {
  const SourceText source("Été aaaa\nété");
  EXPECT_EQ(source.find_all("éTÉ"), (std::vector<TextRange>{{0, 5}, {11, 16}}));
  EXPECT_EQ(source.find_all("aa"), (std::vector<TextRange>{{6, 8}, {8, 10}}));
  EXPECT_TRUE(source.find_all("").empty());
}

TEST(Zoom, FitsThenKeepsThePointedPixelStill) {
  Zoom zoom(100, 50);
  zoom.set_view({10, 10, 450, 200}, 8);
  EXPECT_EQ(zoom.image(), (Area{35, 10, 400, 200}));
  zoom.step(2, 235, 50);  // pixel 50, 10
  EXPECT_EQ(zoom.image(), (Area{235 - 50 * 8, 50 - 10 * 8, 800, 400}));
  zoom.pan(9999, -9999);
  EXPECT_EQ(zoom.image(), (Area{10, -190, 800, 400}));

  Zoom map(32'768, 32'768);
  map.set_view({0, 0, 600, 600}, 8);
  EXPECT_EQ(map.image().width, 512);
}

TEST(Words, WriteFiguresToBeRead) {
  EXPECT_EQ(grouped(-123'456'789), "-123,456,789");
  EXPECT_EQ(counted(1, "line") + counted(1000, "line"), "1 line1,000 lines");
  EXPECT_EQ(size_in_words(999) + size_in_words(3449) + size_in_words(9990) + size_in_words(999'600),
            "999 B3.4 KB10 KB1.0 MB");
  EXPECT_EQ(percent_text(16'001, 16'000), "101%");
  EXPECT_EQ(minutes_and_seconds(125) + " " + minutes_and_seconds(59), "2:05 0:59");
}

}  // namespace
}  // namespace scandeck
