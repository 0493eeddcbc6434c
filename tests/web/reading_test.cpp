// Wrapping, searching, links, the log's rows and a map's objects.
#include <gtest/gtest.h>

#include "web/window/logic/game_search.h"
#include "web/window/logic/log_rows.h"
#include "web/window/logic/object_outline.h"
#include "web/window/logic/requires.h"
#include "web/window/logic/search_case.h"
#include "web/window/logic/text_rows.h"

namespace scandeck {
namespace {

std::string wrapped(std::string_view text, int columns) {
  const SourceText source(text);
  const TextRows rows(source, columns);
  std::string shown;
  for (int i = 0; i < rows.count(); ++i) {
    shown +=
        std::string(rows[i].first_column, '>') + std::string(source.slice(rows[i].range)) + "|";
  }
  return shown;
}

TEST(TextRows, WrapBetweenWordsUnderTheirIndentAndLoseNothing) {
  EXPECT_EQ(wrapped("  local one = two(3,4)\n\nend", 14), "  local one = |>>>>two(3,4)||end|");
  EXPECT_EQ(wrapped("ééééééééééé", 9), "ééééééééé|>>éé|");
  EXPECT_EQ(wrapped("123456789 x", 9), "123456789 |>>x|");
  EXPECT_EQ(wrapped("123456789", 9), "123456789|");
}

TEST(TextRows, FindEveryOffsetAgainFromItsRowAndColumn) {
  const SourceText source("\tif a then\tb(1, 2, 3) end -- a_very_long_word_indeed\n           x");
  const TextRows rows(source, 10);
  for (int offset = 0; offset < std::ssize(source.text()); ++offset) {
    EXPECT_EQ(rows.offset_at(rows.row_at(offset), rows.column_at(offset)), offset);
  }
}

TEST(SearchCase, FoldsOtherScriptsAndKeepsOffsets) {
  EXPECT_EQ(fold_for_search("ÉTÉ ŁÓDŹ Ÿ ПРИВЕТ ЁЖ Ґ ΆΡΗΣ άρης VIỆT 田"),
            "été łódź ÿ привет ёж ґ άρησ άρησ việt 田");
  EXPECT_EQ(fold_for_search("\xD0 \xE1\xBA"), "\xD0 \xE1\xBA");
}

TEST(GameSearch, ListsLuaFirstAndSkipsBinaryFiles) {
  const GameFiles files = {{"a.atlas", "hero hero.png"},
                           {"hero.png", std::string("\0hero", 5)},
                           {"main.lua", "\r\n  Hero()"}};
  const std::vector<GameMatch> matches = search_files(files, "HERO");
  ASSERT_EQ(matches.size(), 3);
  EXPECT_EQ(matches[0].file, "main.lua");
  EXPECT_EQ(matches[0].line, 2);
  EXPECT_EQ(matches[0].excerpt, "Hero()");
  EXPECT_EQ(search_files({{"main.lua", std::string(9999, 'a')}}, "a").size(), kMaxGameMatches);
}

TEST(Requires, AreOnlyCallsWithALiteralName) {
  const std::string_view text =
      "require(\"a\") require 'b' -- require('c')\nx.require('d') require(e) unrequire('f') "
      "require('";
  std::string files;
  for (const Require& found : find_requires(text, colour_lua(text))) files += found.file + " ";
  EXPECT_EQ(files, "a.lua b.lua ");
}

TEST(LogRows, FollowLineEndsWidthRewindsAndDroppedPrints) {
  Log log;
  LogRows rows;
  for (const char* text : {"a\nb\nc", "", "0123456789ab"}) log.add(0, text);
  rows.update(log, 3, 10);
  EXPECT_EQ(rows.count(), 6);
  EXPECT_EQ(rows.print_at(2), 0);
  EXPECT_EQ(rows.print_at(5), 2);
  rows.update(log, 1, 10);
  EXPECT_EQ(rows.count(), 3);

  while (log.dropped_lines() < 2) log.add(1, "x");
  rows.update(log, Log::kMostLines, 10);
  EXPECT_EQ(rows.count(), Log::kMostLines + 1);
  EXPECT_EQ(rows.first_row_of(1), 2);
}

TEST(ObjectOutline, TurnsAboutItsCornerAndStandsATileOnIt) {
  const ObjectOutline turned(
      {.shape = "rectangle", .x = 100, .y = 50, .width = 20, .height = 10, .rotation_degrees = 90});
  EXPECT_NEAR(turned.bounds.x, 90, 1e-4);
  EXPECT_NEAR(turned.bounds.height, 20, 1e-4);
  EXPECT_NEAR(turned.distance_to({103, 60}), 3, 1e-4);
  const ObjectOutline tile({.shape = "tile", .y = 8, .width = 8, .height = 8, .tile = 0});
  EXPECT_EQ(tile.bounds, (Area{0, 0, 8, 8}));
}

}  // namespace
}  // namespace scandeck
