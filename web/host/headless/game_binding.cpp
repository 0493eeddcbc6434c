#include <emscripten/bind.h>

#include "sim/console/trace.h"
#include "sim/tools/report.h"
#include "web/host/folder.h"

namespace scandeck {

EMSCRIPTEN_BINDINGS(game) {
  emscripten::constant("maxGameBytes", kMaxGameBytes);
  emscripten::constant("maxGameFiles", kMaxGameFiles);
  emscripten::constant("maxTraceBytes", kMaxTraceBytes);
  emscripten::constant("maxFrames", kMaxTraceVideoFrames);
  emscripten::function(
      "loaderMayRead", +[](const std::string& name) { return loader_may_read(name); });
  emscripten::function(
      "thumbnailFrame", +[](Folder& folder) { return folder.game()->thumbnail_frame; });
  emscripten::function("describeGame", +[](Folder& folder) { return game_report(*folder.game()); });
}

}  // namespace scandeck
