#include <emscripten/bind.h>

#include "sim/assets/json.h"
#include "sim/assets/text.h"
#include "sim/console/trace.h"
#include "sim/tools/report.h"
#include "web/host/folder.h"

namespace scandeck {
namespace {

// From game.json, which the loader has checked; -1 if it names none.
int thumbnail_frame(Folder& folder) {
  const Game& game = *folder.game();
  const auto file = game.files.find("game.json");
  if (!game.errors.empty() || file == game.files.end()) return -1;
  const JsonDocument document(normalise_text(file->second));
  const Json frame = document.root()["thumbnail_frame"];
  return frame.present() ? static_cast<int>(frame.integer()) : -1;
}

}  // namespace

EMSCRIPTEN_BINDINGS(game) {
  emscripten::constant("maxGameBytes", kMaxGameBytes);
  emscripten::constant("maxGameFiles", kMaxGameFiles);
  emscripten::constant("maxTraceBytes", kMaxTraceBytes);
  emscripten::constant("maxFrames", kMaxTraceVideoFrames);
  emscripten::function(
      "loaderMayRead", +[](const std::string& name) { return loader_may_read(name); });
  emscripten::function("thumbnailFrame", &thumbnail_frame);
  emscripten::function("describeGame", +[](Folder& folder) { return game_report(*folder.game()); });
}

}  // namespace scandeck
