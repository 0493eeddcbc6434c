#include "web/window/mirror.h"

#include <imgui.h>

#include <utility>

#include "sim/inspect/wording.h"

namespace scandeck {
namespace {

std::string status_text(const Player& player, const std::vector<StatusFigure>& figures,
                        const Notice& notice) {
  if (!player.is_open()) return notice.progress ? notice.text : "";
  return status_sentences(figures) + player.state_text();
}

std::string alert_text(const Player& player, const Notice& notice, const std::string& message) {
  if (!player.is_open()) return notice.progress ? "" : notice.text;
  std::string text = message;
  for (const Diagnostic& error : player.playback().console().errors()) {
    if (!text.empty()) text += "\n";
    text += place_of(error.file, error.line) + ": " + error.message;
  }
  return text;
}

const char* css_cursor() {
  switch (ImGui::GetMouseCursor()) {
    case ImGuiMouseCursor_Hand:
      return "pointer";
    case ImGuiMouseCursor_TextInput:
      return "text";
    case ImGuiMouseCursor_ResizeNS:
      return "row-resize";
    case ImGuiMouseCursor_ResizeEW:
      return "col-resize";
    case ImGuiMouseCursor_ResizeAll:
      return "crosshair";
    default:
      return "default";
  }
}

// Returns true if that changed it.
bool assign(std::string& sent, std::string text) {
  if (text == sent) return false;
  sent = std::move(text);
  return true;
}

}  // namespace

void Mirror::update(const Player& player, const std::vector<StatusFigure>& figures,
                    const Notice& notice, const std::string& message) {
  if (assign(status_, status_text(player, figures, notice))) page_.show_status(status_);
  if (assign(alert_, alert_text(player, notice, message))) page_.show_alert(alert_);
  if (assign(cursor_, css_cursor())) page_.set_cursor(cursor_);
}

}  // namespace scandeck
