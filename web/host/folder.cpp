#include "web/host/folder.h"

#include <emscripten/bind.h>

namespace scandeck {

EMSCRIPTEN_BINDINGS(folder) {
  emscripten::class_<Folder>("Folder").constructor().function("add", &Folder::add);
}

}  // namespace scandeck
