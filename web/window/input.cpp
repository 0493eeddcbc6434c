// The browser's events, shared out between the game and ImGui. Positions are in device pixels.
#include <emscripten/bind.h>
#include <imgui.h>

#include <optional>
#include <utility>

#include "web/window/panes/panes.h"
#include "web/window/shell.h"
#include "web/window/ui/text_field.h"

namespace scandeck {
namespace {

constexpr std::pair<std::string_view, ImGuiKey> kNamedKeys[] = {
    {"Escape", ImGuiKey_Escape}, {"PageUp", ImGuiKey_PageUp}, {"PageDown", ImGuiKey_PageDown},
    {"Home", ImGuiKey_Home},     {"End", ImGuiKey_End},       {"F1", ImGuiKey_F1},
    {"?", ImGuiKey_F1},          {",", ImGuiKey_Comma},       {".", ImGuiKey_Period},
    {"/", ImGuiKey_Slash}};

// By what the key types, so that a shortcut is where its letter is.
ImGuiKey imgui_key(std::string_view letter) {
  const char lower = letter.size() == 1 ? static_cast<char>(letter[0] | 0x20) : 0;
  if (lower >= 'a' && lower <= 'z') return static_cast<ImGuiKey>(ImGuiKey_A + (lower - 'a'));
  for (const auto& [name, key] : kNamedKeys) {
    if (name == letter) return key;
  }
  return ImGuiKey_None;
}

void act_now() {
  update_window();
  request_redraw();
}

// To ImGui each key event is a whole stroke, so none can stick; the browser does the repeating.
void strike(ImGuiKey key, bool command) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiMod_Ctrl, command);
  io.AddKeyEvent(key, true);
  act_now();
  io.AddKeyEvent(key, false);
  io.AddKeyEvent(ImGuiMod_Ctrl, false);
  update_window();
}

// `command` is Ctrl or Cmd. True if the browser must not act on the key.
bool key_down(const std::string& code, const std::string& letter, bool command, bool repeat) {
  const Buttons buttons = buttons_of_key(code, letter);
  if (command && buttons == kButtonStart) {
    if (!repeat) restart_game();
    return true;
  }
  if (buttons != 0 && !command) {
    // Enter may be repeating from Ctrl+Enter, or from a field.
    if (!repeat || buttons != kButtonStart) shell().controls.hold(code, buttons);
    shell().touch = false;
    return true;
  }

  const ImGuiKey key = imgui_key(letter);
  const bool ours =
      command ? key == ImGuiKey_A || key == ImGuiKey_C || key == ImGuiKey_F : key != ImGuiKey_None;
  const bool repeats = key == ImGuiKey_Comma || key == ImGuiKey_Period || key == ImGuiKey_PageUp ||
                       key == ImGuiKey_PageDown;
  if (ours && (repeats || !repeat)) strike(key, command);
  return ours;
}

void key_up(const std::string& code) { shell().controls.hold(code, 0); }

void release_all() {
  shell().controls.release_all();
  request_redraw();
}

void mouse_move(float x, float y) {
  ImGui::GetIO().AddMouseSourceEvent(ImGuiMouseSource_Mouse);
  ImGui::GetIO().AddMousePosEvent(x, y);
  request_redraw();
}

void mouse_button(bool down, bool shift) {
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, shift && down);
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
  act_now();
}

void mouse_wheel(float across_px, float down_px) {
  // ImGui scrolls by two lines across, and five down, for each unit.
  const float line = font_of(Face::kBody)->FontSize;
  ImGui::GetIO().AddMouseWheelEvent(-across_px / (2 * line), -down_px / (5 * line));
  request_redraw();
}

// A finger that lands on the touch pad is the game's. The first to land elsewhere is the pointer.
void finger(int id, float x, float y, bool down) {
  static std::optional<int> pointing;
  shell().touch = true;
  request_redraw();
  if (pointing != id && (press_touch_pad(id, x, y, down) || pointing || !down)) return;

  ImGuiIO& io = ImGui::GetIO();
  io.AddMouseSourceEvent(ImGuiMouseSource_TouchScreen);
  io.AddMousePosEvent(x, y);
  if (pointing && down) return;
  if (down) update_window();  // arriving is not a drag
  pointing = down ? std::optional(id) : std::nullopt;
  mouse_button(down, false);
  if (!down) io.AddMousePosEvent(-FLT_MAX, -FLT_MAX);
}

void set_gamepad(int player, bool standard, unsigned pressed, const emscripten::val& js_axes) {
  std::vector<double> axes(js_axes["length"].as<std::size_t>());
  for (std::size_t i = 0; i < axes.size(); ++i) axes[i] = js_axes[i].as<double>();
  shell().controls.hold_gamepad(player, buttons_of_gamepad({standard, pressed, axes}));
}

void set_gamepad_count(int count) {
  shell().gamepads = count;
  request_redraw();
}

void field_event(const std::string& name, int event, const std::string& text) {
  report_field_event(name, static_cast<FieldEvent>(event), text);
  act_now();
}

}  // namespace

EMSCRIPTEN_BINDINGS(input) {
  emscripten::function("keyDown", &key_down);
  emscripten::function("keyUp", &key_up);
  emscripten::function("releaseAll", &release_all);
  emscripten::function("mouseMove", &mouse_move);
  emscripten::function("mouseButton", &mouse_button);
  emscripten::function("mouseWheel", &mouse_wheel);
  emscripten::function("finger", &finger);
  emscripten::function("setGamepad", &set_gamepad);
  emscripten::function("setGamepadCount", &set_gamepad_count);
  emscripten::function("fieldEvent", &field_event);
}

}  // namespace scandeck
