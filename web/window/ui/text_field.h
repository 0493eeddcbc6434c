// Single-line text fields. ImGui draws each one's frame, and the page lays a real <input> over it,
// which brings the browser's own editing: dead keys, input methods, pasting and a phone's keyboard.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/window/page.h"

namespace scandeck {

// kCopy is Ctrl+C with nothing selected in the field.
enum class FieldEvent : std::uint8_t { kNone, kChanged, kEnter, kShiftEnter, kEscape, kCopy };

class TextFields {
 public:
  explicit TextFields(const page::Fields& page) : page_(page) {}

  // `name` is also its placeholder and its label for screen readers.
  FieldEvent draw(std::string_view name, Area area, std::string& text, bool search_icon = false);
  // Focuses it and selects its text when this frame ends.
  void focus(std::string_view name) { to_focus_ = name; }
  void blur() const { page_.blur(); }
  // Hides the fields that this frame has drawn so far. Call it before drawing over them.
  void hide_drawn() { drawn_.clear(); }
  // Tells the page of any change.
  void end_frame();

  // From the page. The next draw() of that field returns the event.
  void report_event(const std::string& name, FieldEvent event, const std::string& text) {
    pending_ = {name, text, event};
  }

 private:
  struct PendingEvent {
    std::string name, text;
    FieldEvent event;
  };

  const page::Fields& page_;
  std::vector<page::Field> drawn_, placed_;  // in this frame, and in the last
  std::optional<PendingEvent> pending_;
  std::string to_focus_;
};

}  // namespace scandeck
