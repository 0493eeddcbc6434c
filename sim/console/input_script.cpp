#include "sim/console/input_script.h"

#include <algorithm>
#include <optional>

#include "sim/formats/text.h"

namespace scandeck {
namespace {

std::optional<Buttons> button_named(std::string_view name) {
  for (std::size_t bit = 0; bit < kButtonNames.size(); ++bit) {
    if (fold_case(kButtonNames[bit]) == fold_case(name)) return 1 << bit;
  }
  return std::nullopt;
}

// Returns the buttons, or the first name that is no button.
std::variant<Buttons, std::string_view> read_buttons(std::string_view list) {
  Buttons held = 0;
  if (list == "-") return held;
  for (;;) {
    const std::size_t plus = list.find('+');
    const std::string_view name = trim(list.substr(0, plus));
    const std::optional<Buttons> button = button_named(name);
    if (!button) return name;
    held |= *button;
    if (plus == std::string_view::npos) return held;
    list.remove_prefix(plus + 1);
  }
}

}  // namespace

std::variant<Inputs, Diagnostic> read_input_script(const std::string& file, std::string_view text,
                                                   int frames) {
  if (has_utf16_mark(text)) return Diagnostic{file, 1, "this is UTF-16 text; save it as UTF-8"};
  Inputs inputs;
  Pads held{};
  std::int64_t last_frame = -1;
  for (LineReader lines(without_mark(text)); lines.next();) {
    const auto fault = [&](const std::string& message) {
      return Diagnostic{file, lines.number(), message};
    };
    std::string_view rest = trim(lines.text().substr(0, lines.text().find('#')));
    if (rest.empty()) continue;
    const std::string_view first_word = take_word(rest);
    const std::int64_t frame = parse_integer(first_word).value_or(-1);
    if (frame < 0) {
      return fault(in_quotes(first_word) +
                   " is not a frame number; a line reads like \"30 RIGHT+A\"");
    }
    if (frame <= last_frame) {
      return fault("frame " + std::to_string(frame) + " comes after frame " +
                   std::to_string(last_frame) + "; give each frame once, in order");
    }
    const auto buttons = read_buttons(trim(rest));
    if (const auto* unknown = std::get_if<std::string_view>(&buttons)) {
      return fault(in_quotes(*unknown) +
                   " is not a button; join LEFT, RIGHT, UP, DOWN, A, B, START or SELECT with +, or "
                   "write - for none");
    }
    inputs.resize(std::min<std::int64_t>(frame, frames), held);
    held[0] = std::get<Buttons>(buttons);
    last_frame = frame;
  }
  inputs.resize(frames, held);
  return inputs;
}

}  // namespace scandeck
