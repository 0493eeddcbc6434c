#include <emscripten/bind.h>

#include "sim/formats/game_info.h"
#include "sim/tools/editor_report.h"
#include "web/host/folder.h"

namespace scandeck {
namespace {

// Returns undefined if `bytes` is not a valid game.json.
OptionalBytes with_title(const std::string& bytes, const std::string& title) {
  auto info =
      read_if_valid([&bytes](FileProblems& problems) { return read_game_info(bytes, problems); });
  if (!info) return {};
  info->title = title;
  return OptionalBytes(to_js_bytes(write_game_info(*info)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(editor) {
  emscripten::function("apiReport", &api_report);
  emscripten::function(
      "sourceReport", +[](Folder& folder) { return source_report(*folder.game()); });
  emscripten::function("withTitle", &with_title);
}

}  // namespace scandeck
