// What the inspector draws over the screen, and picking a pixel on it.
#include <utility>

#include "web/window/inspector/views.h"
#include "web/window/ui/probe.h"

namespace scandeck {
namespace {

Area on_screen(Area screen, int left, int top, int right, int bottom) {
  const float scale = screen.width / kScreenWidth;
  const float x = std::floor(left * scale), y = std::floor(top * scale);
  return {screen.x + x, screen.y + y, std::ceil(right * scale) - x, std::ceil(bottom * scale) - y};
}

Area area_of(Area screen, const DrawCommand& command) {
  const Box box = command.visible;
  return on_screen(screen, box.left, box.top, box.right, box.bottom);
}

void handle_pixel_pick(Area screen, Inspector& inspector) {
  // A click on a running game is only meant to focus it.
  if (inspector.playback().running()) return;
  const Interaction pointer = hit_area("pick a pixel", screen);
  if (pointer.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  if (!pointer.held) return;
  const ImVec2 point = (ImGui::GetMousePos() - top_left(screen)) * (kScreenWidth / screen.width);
  inspector.pick_line(static_cast<int>(point.y),
                      std::clamp(static_cast<int>(point.x), 0, kScreenWidth - 1));
}

void draw_pick(Area screen, Area strip, Inspector& inspector) {
  const int y = inspector.inspected_line();
  Area line = on_screen(screen, 0, y, kScreenWidth, y + 1);
  if (!strip.empty()) line.width = strip.right() - line.x;
  // Around the line rather than on it, so that its own pixels stay visible.
  outline(line.inset(-dp(1), -dp(1)), with_alpha(kAccent, 200));
  if (const std::optional<int> x = inspector.inspection().pixel_x) {
    const Area ring = on_screen(screen, *x, y, *x + 1, y + 1).inset(-dp(4), -dp(4));
    outline(ring.inset(-dp(1), -dp(1)), kStageFill);
    outline(ring, kBrightText);
  }
}

}  // namespace

bool draw_overlays(const Layout& layout, Inspector& inspector, const Navigation& navigation) {
  const Area screen = layout.screen;
  const std::optional<int> hovered =
      std::exchange(inspector.inspection().hovered_command, std::nullopt);
  if (!inspector.has_frame()) return false;
  const auto commands = inspector.playback().console().scene().list.commands();
  for (const DrawCommand& command : commands) {
    if (!command.late || command.visible.empty()) continue;
    outline(area_of(screen, command), kLateSpriteColour);
    probe_control("late sprite", area_of(screen, command));
  }
  handle_pixel_pick(screen, inspector);
  if (navigation.tab == Tab::kLine) draw_pick(screen, layout.strip, inspector);
  if (hovered && *hovered < std::ssize(commands)) {
    outline(area_of(screen, commands[*hovered]), kBrightText);
  }
  return hovered || inspector.playback().console().stats().late_sprites > 0;
}

}  // namespace scandeck
