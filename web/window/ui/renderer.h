// Draws ImGui's lists with WebGL 2. ImGui's own back end saves and restores the whole GL state and
// makes a vertex array on every frame, and its texture coordinates are of medium precision, which
// gives uneven pixels on a phone.
#pragma once

#include <imgui.h>

namespace scandeck {

// False if the browser has no WebGL 2.
bool start_renderer(const char* canvas_selector);
void render(const ImDrawData& data, ImU32 background);

}  // namespace scandeck
