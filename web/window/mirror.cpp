#include "web/window/mirror.h"

#include <imgui.h>

#include <utility>

#include "web/window/logic/words.h"
#include "web/window/page.h"
#include "web/window/panes/panes.h"
#include "web/window/shell.h"

namespace scandeck {
namespace {

std::string status_text() {
  if (!shell().open) return shell().notice.progress ? shell().notice.text : "";
  std::string text;
  for (const StatusFigure& figure : shown_figures()) {
    text += figure.label + " " + figure.value;
    text += figure.detail.empty() ? ". " : " " + figure.detail + ". ";
  }
  return text + play_state();
}

std::string alert_text() {
  if (!shell().open) return shell().notice.progress ? "" : shell().notice.text;
  std::string text = shown_message();
  for (const Diagnostic& error : shell().playback.console().errors()) {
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

void send_if_changed(const char* call, std::string& sent, std::string text) {
  if (text == sent) return;
  sent = std::move(text);
  page().call<void>(call, sent);
}

}  // namespace

void update_mirror() {
  static std::string status, alert, cursor;
  send_if_changed("showStatus", status, status_text());
  send_if_changed("showAlert", alert, alert_text());
  send_if_changed("setCursor", cursor, css_cursor());
}

void mirror_game_list() {
  const std::vector<int>& matches = shell().catalog.matches();
  page().call<void>("listGames", emscripten::typed_memory_view(matches.size(), matches.data()));
}

}  // namespace scandeck
