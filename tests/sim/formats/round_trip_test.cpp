#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <set>

#include "sim/assets/game.h"
#include "tests/sim/formats/documents.h"

namespace scandeck {
namespace {

using Counts = std::map<std::string, int>;  // of files, by format

// Returns whether any format read the file.
bool expect_same_bytes(const DiskFile& file, Counts& counts) {
  const std::vector<Rewrite> rewrites = rewrites_of(file.name, file.bytes);
  for (const auto& [format, bytes] : rewrites) {
    EXPECT_TRUE(bytes == file.bytes) << file.path << " as " << format;
    ++counts[format];
  }
  return !rewrites.empty();
}

void expect_formats(const Counts& counts, const std::set<std::string>& formats) {
  for (const std::string& format : formats) EXPECT_TRUE(counts.contains(format)) << format;
  for (const auto& [format, count] : counts) testing::Test::RecordProperty(format, count);
}

TEST(RoundTrip, KeepsEveryFileOfTheGamesAndOfEachRelease) {
  for (const char* folder : {"games", "tests/released"}) {
    Counts counts;
    for (const DiskFile& file : files_under(folder)) {
      // The releases' unused.* files are there to be ignored, and need not be valid.
      if (!loader_may_read(file.name) || file.name.ends_with(".lua") ||
          file.name.starts_with("unused.")) {
        continue;
      }
      EXPECT_TRUE(expect_same_bytes(file, counts)) << file.path << " was not read";
    }
    expect_formats(counts,
                   {"png", "palette", "atlas", "map", "aseprite", "game.json", "wav", "mod"});
  }
}

TEST(RoundTrip, KeepsEveryFileOfTheCorpusThatLoads) {
  const std::string corpus = "../shared/corpus";
  if (!std::filesystem::exists(corpus)) GTEST_SKIP() << corpus << " is absent";
  Counts counts;
  for (const DiskFile& file : files_under(corpus)) expect_same_bytes(file, counts);
  expect_formats(counts, {"png", "palette", "map", "aseprite", "json", "wav", "mod"});
}

TEST(RoundTrip, KeepsTextHoweverItWasSaved) {
  const std::pair<const char*, std::string> files[] = {
      {"a.pal", "JASC-PAL\n0100\n02\n0  0\t0 0\n\n001 2 3 255\n"},
      {"a.pal", "GIMP Palette\nName: n\n#\n  0   0   0\tBlack\n# warm\n255 128  10 Red\n# end\n"},
      {"a.pal", "#FF800a\n000000\n"},
      {"a.atlas", "# top\n  a  a.png# one\n\"b c\"\t\"a.png\" 0 0 08 8\nbad line\n# end\n"},
      {"a.atlas", "# nothing yet\n"},
      {"a.map", "sep=;\n\"# tile 8\";;\n\" 0\";;1.0;\n\n;;4026531841;\n"},
      {"a.map", "0,-1,,\n1,2,,\n,,,\n"},
      {"a.map", "0\t1\t\n2\t-1\n"},
      {"game.json",
       "{ \"title\" : \"\\u00e9\\/\" ,\n\"x\":[ 1.50 ,-0,1E2 , null,{ } ,[\n]],\n"
       "\"title\":\"}]\\\"\\\\\", \"publish\": 3}\n"},
  };
  for (const auto& [name, text] : files) {
    for (const std::string_view mark : {std::string_view(), kByteOrderMark}) {
      for (const char* end : {"\n", "\r\n", "\r", "\r\r\n", " \t\n\n  "}) {
        std::string saved(mark);
        for (const char letter : text) saved += letter == '\n' ? end : std::string(1, letter);
        Counts counts;
        EXPECT_TRUE(expect_same_bytes({saved, name, saved}, counts)) << saved;
        saved.erase(saved.find_last_not_of(" \t\r\n") + 1);
        EXPECT_TRUE(expect_same_bytes({saved, name, saved}, counts)) << saved;
      }
    }
  }
}

}  // namespace
}  // namespace scandeck
