// Edits to palettes, atlases and CSV maps.
#include <gtest/gtest.h>

#include "tests/sim/formats/documents.h"

namespace scandeck {
namespace {

using namespace std::string_literals;

TEST(PaletteEdit, KeepsNamesCommentsAndLineEnds) {
  PaletteFile palette = palette_from(
      "\xEF\xBB\xBFGIMP Palette\r\nName: n\r\n  0   0   0\tBlack\r\n# warm\r\n"
      "255 128  10\tOrange\r\n# cold\r\n  0   0 255\tBlue\r\n# end\r\n\r\n");
  palette.entries[1].colour = 0xFF400A;
  std::swap(palette.entries[1], palette.entries[2]);
  palette.entries.push_back({0x010203});
  EXPECT_EQ(
      write_palette(palette),
      "\xEF\xBB\xBFGIMP Palette\r\nName: n\r\n  0   0   0\tBlack\r\n# cold\r\n"
      "  0   0 255\tBlue\r\n# warm\r\n255 64  10\tOrange\r\n# end\r\n1 2 3\tUntitled\r\n\r\n");
}

TEST(PaletteEdit, WritesNewLinesLikeTheOld) {
  const auto with_one_more = [](const std::string& bytes) {
    PaletteFile palette = palette_from(bytes);
    palette.entries.push_back({0x0180FF});
    return write_palette(palette);
  };
  EXPECT_EQ(with_one_more("JASC-PAL\r0100\r1\r0 0 0 0"),
            "JASC-PAL\r0100\r2\r0 0 0 0\r1 128 255 255\r");
  EXPECT_EQ(with_one_more("#ABCDEF\n"), "#ABCDEF\n#0180ff\n");
  EXPECT_EQ(
      with_one_more("RIFF\x1C\0\0\0PAL data\x08\0\0\0\0\x03\x01\0\x10\x20\x30\x04note\0\0\0\0"s),
      "RIFF\x20\0\0\0PAL data\x0C\0\0\0\0\x03\x02\0\x10\x20\x30\x04\x01\x80\xFF\0note\0\0\0\0"s);
  const std::string unused(762, '\x90');
  EXPECT_EQ(with_one_more("\x80\x80\x80xyz" + unused + "\0\x01\0\x05"s),
            "\x80\x80\x80\x01\x80\xFF" + unused + "\0\x02\0\x05"s);
}

TEST(PaletteEdit, ConvertsToEachFormAndTakesEntriesFromAnother) {
  const PaletteFile gimp = palette_from("GIMP Palette\n0 0 0 Black\n255 128 10 Orange\n");
  using enum PaletteFormat;
  for (const PaletteFormat format : {kJasc, kHex, kRiff, kRaw, kAct}) {
    PaletteFile converted = gimp;
    converted.format = format;
    PaletteFile read = palette_from(write_palette(converted));
    if (format == kRaw) converted.entries.resize(256);
    EXPECT_EQ(read, converted);
    read.entries[0] = gimp.entries[1];
    EXPECT_EQ(palette_from(write_palette(read)), read);
  }
  EXPECT_THROW(write_palette({}), std::invalid_argument);
}

TEST(AtlasEdit, KeepsCommentsAndTheOtherLines) {
  Atlas atlas = read_atlas(
      "# name file\nship   ship.png  # ours\n\n# enemies\nmoth   m.png 0 0 8 8\n"
      "  koi    k.png # swims\nwhat is this\n# end");
  ASSERT_EQ(atlas.entries.size(), 4U);
  EXPECT_NE(atlas.entries[3].error, "");
  atlas.entries[2].rect = {1, 2, 3, 4};
  atlas.entries.erase(atlas.entries.begin() + 1);
  atlas.entries.insert(atlas.entries.begin() + 1, {"shot", "shot.png"});
  atlas.entries.push_back({"big boss", "boss#1.json"});
  EXPECT_EQ(write_atlas(atlas),
            "# name file\nship   ship.png  # ours\nshot shot.png\n\n# enemies\n"
            "  koi k.png 1 2 3 4 1 # swims\nwhat is this\n# end\n\"big boss\" \"boss#1.json\"\n");
  EXPECT_THROW(write_atlas({{{"two\nlines", "a.png"}}}), std::invalid_argument);
}

TEST(CsvEdit, ChangesOnlyTheCellsThatChanged) {
  CsvMap map = csv_from("sep=;\r\n\"# tile 8\";;\r\n\"0\"; 1 ;\r\n\r\n2.0;3;\r\n");
  map.cells[0] = 0x8000'0006;
  map.cells[3] = 0;
  map.tile_size_px = 32;
  EXPECT_EQ(write_map(map), "sep=;\r\n\"# tile 32\";;\r\n\"-2147483643\"; 1 ;\r\n\r\n2.0;-1;\r\n");
}

TEST(CsvEdit, Resizes) {
  CsvMap map = csv_from("0, 1\r\n2, 3");
  map.width_cells = map.height_cells = 3;
  map.cells = {1, 2, 0, 3, 4, 0, 0, 0, 9};
  map.tile_size_px = 8;
  EXPECT_EQ(write_map(map), "# tile 8\r\n0, 1,-1\r\n2, 3,-1\r\n-1,-1,8");
  map.width_cells = map.height_cells = 1;
  map.cells = {1};
  EXPECT_EQ(write_map(map), "# tile 8\r\n0");
}

TEST(CsvEdit, DropsPaddingThatWouldTurnIntoCells) {
  CsvMap map = csv_from("# tile 8\n0,-1,,\n1,2,,\n,,,\n");
  map.cells[1] = 8;
  EXPECT_EQ(write_map(map), "# tile 8\n0,7\n1,2\n");
}

}  // namespace
}  // namespace scandeck
