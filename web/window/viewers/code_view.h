#pragma once

#include <memory>

#include "web/window/inspector/inspector.h"
#include "web/window/ui/text_field.h"
#include "web/window/viewers/viewers.h"

namespace scandeck {

// What the code view uses besides its file.
struct CodeViewServices {
  Inspector& inspector;  // for the profile, and the lines with errors
  TextFields& fields;
  Redraw& redraw;
  const page::Browser& browser;
};

// Shows any text, and highlights Lua.
std::unique_ptr<Viewer> view_code(const ViewedFile& file, CodeViewServices services);

}  // namespace scandeck
