#include "web/window/ui/ui.h"

#include <emscripten/emscripten.h>

#include <algorithm>
#include <utility>

namespace scandeck {

Ui::Ui(std::string font_file) : theme_(std::move(font_file)) {
  make_current();
  ImGuiIO& io = ImGui::GetIO();
  io.UserData = this;
  io.IniFilename = nullptr;
  io.ConfigInputTrickleEventQueue = false;  // each click and key gets a frame of its own
  io.MouseDoubleClickTime = 0.4F;
}

void Ui::resize(int width_px, int height_px, float pixel_ratio) {
  ImGui::GetIO().DisplaySize = ImVec2(width_px, height_px);
  theme_.apply(pixel_ratio);
}

void Ui::begin_frame(bool coarse_pointer) {
  coarse_pointer_ = coarse_pointer;
  const double now_ms = emscripten_get_now();
  ImGui::GetIO().DeltaTime = std::max(0.01, now_ms - std::exchange(last_frame_ms_, now_ms)) / 1000;
  ImGui::NewFrame();
}

}  // namespace scandeck
