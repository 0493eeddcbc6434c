#include <emscripten/bind.h>

#include "sim/formats/diagnostic_json.h"
#include "sim/import/import.h"
#include "web/host/folder.h"

namespace scandeck {
namespace {

using emscripten::val;

struct JsImportRequest {
  std::string image_file, image_name;
  std::string group, name;
  int frame_width_px = 0, frame_height_px = 0;
  bool nearest = false, force = false;
};

struct JsImportPlan : JsValue {
  using JsValue::JsValue;
};

JsImportPlan plan_import_for_js(Folder& folder, std::string image,
                                const JsArray<std::string>& image_in_game,
                                const JsImportRequest& request) {
  const ImportPlan plan = plan_import(*folder.game(), {.image_file = request.image_file,
                                                       .image_name = request.image_name,
                                                       .image_bytes = std::move(image),
                                                       .image_in_game = image_in_game.to_vector(),
                                                       .group = request.group,
                                                       .name = request.name,
                                                       .frame_width_px = request.frame_width_px,
                                                       .frame_height_px = request.frame_height_px,
                                                       .nearest = request.nearest,
                                                       .force = request.force});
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
  result.set("errorsJson", diagnostics_json(plan.errors));
  result.set("warningsJson", diagnostics_json(plan.warnings));
  result.set("callAtFault", plan.call_at_fault);
  return JsImportPlan(result);
}

}  // namespace

EMSCRIPTEN_BINDINGS(import_image) {
  emscripten::register_type<JsArray<std::string>>("string[]");
  emscripten::register_type<JsImportPlan>(
      "{ writes: { file: string; bytes: Uint8Array; summary: string }[]; errorsJson: string; "
      "warningsJson: string; callAtFault: boolean }");
  emscripten::value_object<JsImportRequest>("ImportRequest")
      .field("imageFile", &JsImportRequest::image_file)
      .field("imageName", &JsImportRequest::image_name)
      .field("group", &JsImportRequest::group)
      .field("name", &JsImportRequest::name)
      .field("frameWidth", &JsImportRequest::frame_width_px)
      .field("frameHeight", &JsImportRequest::frame_height_px)
      .field("nearest", &JsImportRequest::nearest)
      .field("force", &JsImportRequest::force);
  emscripten::function("planImport", &plan_import_for_js);
}

}  // namespace scandeck
