#include "web/window/page.h"

#include <emscripten/bind.h>

#include <cmath>
#include <map>
#include <utility>

#include "web/window/shell.h"

namespace scandeck {
namespace {

using emscripten::val;

std::map<int, DownloadDone> downloads;

void finish_download(int ticket, const val& bytes) {
  const DownloadDone done = std::move(downloads.extract(ticket).mapped());
  done(bytes.isUndefined() ? std::nullopt : std::optional(bytes.as<std::string>()));
  request_redraw();
}

}  // namespace

val& page() {
  static val object;
  return object;
}

val to_js(Area area) {
  val object = val::object();
  object.set("x", area.x);
  object.set("y", area.y);
  object.set("width", area.width);
  object.set("height", area.height);
  return object;
}

std::string recall_text(const std::string& name) {
  return page().call<std::string>("recall", name);
}

float recall_number(const std::string& name, float otherwise) {
  const auto number = val::global("parseFloat")(recall_text(name)).as<float>();
  return std::isfinite(number) ? number : otherwise;
}

void remember_text(const std::string& name, const std::string& text) {
  page().call<void>("remember", name, text);
}

void remember_number(const std::string& name, float number) {
  page().call<void>("remember", name, number);
}

void download(const std::string& hash, DownloadDone done) {
  static int last_ticket = 0;
  downloads[++last_ticket] = std::move(done);
  page().call<void>("download", hash, last_ticket);
}

EMSCRIPTEN_BINDINGS(page) { emscripten::function("finishDownload", &finish_download); }

}  // namespace scandeck
