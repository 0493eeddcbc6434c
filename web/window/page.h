// The window's way out to the browser. web/page/shell.ts has the types, as `Page`.
#pragma once

#include <emscripten/val.h>

#include <functional>
#include <optional>
#include <string>

#include "web/window/logic/area.h"

namespace scandeck {

// Call it as page().call<void>("copyText", text).
emscripten::val& page();
emscripten::val to_js(Area area);

// The player's preferences, which the browser keeps. Each look-up asks it, so keep the answer.
std::string recall_text(const std::string& name);  // empty if there is none
float recall_number(const std::string& name, float otherwise);
void remember_text(const std::string& name, const std::string& text);
void remember_number(const std::string& name, float number);

// Fetches one of the site's files. `done` is called later, with nothing if that failed.
using DownloadDone = std::function<void(std::optional<std::string> bytes)>;
void download(const std::string& hash, DownloadDone done);

}  // namespace scandeck
