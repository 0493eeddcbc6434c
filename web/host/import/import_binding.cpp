#include <emscripten/bind.h>

#include "sim/formats/diagnostic_json.h"
#include "sim/import/import.h"
#include "web/host/folder.h"

namespace scandeck {
namespace {

using emscripten::val;

val to_js(const std::vector<Diagnostic>& diagnostics) {
  return val::global("JSON").call<val>("parse", diagnostics_json(diagnostics));
}

val plan_import_for_js(Folder& folder, std::string image, const val& options) {
  const ImportPlan plan =
      plan_import(*folder.game(),
                  {.image_file = options["imageFile"].as<std::string>(),
                   .image_name = options["imageName"].as<std::string>(),
                   .image_bytes = std::move(image),
                   .image_in_game = emscripten::vecFromJSArray<std::string>(options["imageInGame"]),
                   .group = options["group"].as<std::string>(),
                   .name = options["name"].as<std::string>(),
                   .frame_width_px = options["frameWidth"].as<int>(),
                   .frame_height_px = options["frameHeight"].as<int>(),
                   .nearest = options["nearest"].as<bool>(),
                   .force = options["force"].as<bool>()});
  val writes = val::array();
  for (const ImportPlan::Write& write : plan.writes) {
    val item = val::object();
    item.set("file", write.file);
    item.set("bytes", to_js_bytes(write.bytes));
    item.set("summary", write.summary);
    writes.call<void>("push", item);
  }
  val result = val::object();
  result.set("writes", writes);
  result.set("errors", to_js(plan.errors));
  result.set("warnings", to_js(plan.warnings));
  result.set("callAtFault", plan.call_at_fault);
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(import_image) { emscripten::function("planImport", &plan_import_for_js); }

}  // namespace scandeck
