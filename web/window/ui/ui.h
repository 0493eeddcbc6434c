#pragma once

#include <imgui.h>

#include <string>

#include "web/window/ui/probe.h"
#include "web/window/ui/theme.h"

namespace scandeck {

// One window's ImGui context, with its theme and its probe. Like ImGui's own calls, dp() and the
// drawing functions of this folder act on whichever is current.
class Ui {
 public:
  explicit Ui(std::string font_file);
  Ui(const Ui&) = delete;
  Ui& operator=(const Ui&) = delete;
  ~Ui() { ImGui::DestroyContext(context_); }

  static Ui& current() { return *static_cast<Ui*>(ImGui::GetIO().UserData); }
  void make_current() { ImGui::SetCurrentContext(context_); }

  // Call it before the first frame, and never during one.
  void resize(int width_px, int height_px, float pixel_ratio);
  void begin_frame(bool coarse_pointer);

  const Theme& theme() const { return theme_; }
  bool coarse_pointer() const { return coarse_pointer_; }
  Probe& probe() { return probe_; }

 private:
  ImGuiContext* context_ = ImGui::CreateContext();
  Theme theme_;
  Probe probe_;
  double last_frame_ms_ = 0;
  bool coarse_pointer_ = false;
};

}  // namespace scandeck
