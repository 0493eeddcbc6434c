#include "sim/tools/editor_report.h"

#include <nlohmann/json.hpp>

#include "lua-api/api.h"
#include "tests/sim/sample_game.h"

namespace scandeck {
namespace {

nlohmann::json report_on(const std::string& lua, GameFiles files = {}) {
  return nlohmann::json::parse(source_report(*sample_game(lua, std::move(files))));
}

TEST(EditorReport, ListsTheWholeApi) {
  const auto report = nlohmann::json::parse(api_report());
  EXPECT_EQ(report["modules"].size(), api_modules().size());
  EXPECT_EQ(report["constants"].size(), api_constants().size());
  ASSERT_EQ(report["functions"].size(), api_functions().size());
  const auto at = std::ranges::find(api_functions(), "gfx.sprite", &ApiFunction::name);
  const auto& sprite = report["functions"][at - api_functions().begin()];
  EXPECT_EQ(sprite["parameters"][3].dump(), R"({"name":"flags","optional":true,"type":"integer"})");
  EXPECT_NE(sprite["help"].get<std::string>().find("Only inside `_draw()`"), std::string::npos);
}

TEST(EditorReport, NamesWhatLuaCanAskFor) {
  const auto report = report_on("");
  EXPECT_TRUE(report["errors"].empty());
  EXPECT_EQ(report["names"].dump(),
            R"({"effects":[],"groups":["game"],"maps":["game/land"],"songs":[],)"
            R"("sprites":["game/big","game/block","game/dot","game/ring","game/walk"],)"
            R"("variants":["night"]})");
}

TEST(EditorReport, FindsTheLoadersErrorsAndTheCompilersTogether) {
  const auto report = report_on("", {{"unused.lua", "\nif x"}, {"game-land.map", "0,x\n"}});
  ASSERT_EQ(report["errors"].size(), 2U);
  EXPECT_EQ(report["errors"][0]["file"], "game-land.map");
  EXPECT_EQ(report["errors"][1]["file"], "unused.lua");
  EXPECT_EQ(report["errors"][1]["line"], 2);
  EXPECT_EQ(report["names"]["sprites"].size(), 5U);
}

TEST(EditorReport, WarnsOfASlipAndRunsNothing) {
  const auto report = report_on("error('ran')\nx = gfx.FLIPX");
  EXPECT_TRUE(report["errors"].empty());
  ASSERT_EQ(report["warnings"].size(), 1U);
  EXPECT_EQ(report["warnings"][0]["line"], 2);
}

}  // namespace
}  // namespace scandeck
