// A line of text to edit. ImGui draws its frame, and the page lays a real <input> over it, which
// brings the browser's own editing: dead keys, input methods, pasting and a phone's keyboard.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "web/window/logic/area.h"

namespace scandeck {

enum class FieldEvent : std::uint8_t { kNone, kChanged, kEnter, kShiftEnter, kEscape };

// `name` is also its placeholder and its label for screen readers.
FieldEvent text_field(std::string_view name, Area area, std::string& text,
                      bool search_icon = false);
// Returns it the keyboard, with all its text selected, when this frame ends.
void focus_field(std::string_view name);

// Hides the fields that this frame has drawn so far. Call it before drawing over them.
void cover_fields();
// Tells the page of any change, once a frame.
void place_fields();
// From the page.
void report_field_event(const std::string& name, FieldEvent event, const std::string& text);

}  // namespace scandeck
