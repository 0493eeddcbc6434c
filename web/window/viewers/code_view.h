#pragma once

#include <memory>
#include <optional>

#include "web/window/inspector/inspector.h"
#include "web/window/viewers/code_search.h"
#include "web/window/viewers/viewers.h"

namespace scandeck {

// What the code view uses besides its file.
struct CodeViewServices {
  Inspector& inspector;  // for the profile, and the lines with errors
  Navigation& navigation;
  Redraw& redraw;
  const page::Browser& browser;
};

// What stays the same from one file to the next.
struct CodeViewSettings {
  CodeSearch search;
  std::optional<bool> wrap;  // until the user says, lines wrap in a narrow pane
};

// Shows any text, and highlights Lua.
std::unique_ptr<Viewer> view_code(const ViewedFile& file, CodeViewServices services,
                                  CodeViewSettings& settings);

}  // namespace scandeck
