// What the window tells an editor that it stands beside, which then takes the Code tab's place.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/inspect/late_calls.h"
#include "web/window/inspector/inspector.h"

namespace scandeck {

class EditorFeed {
 public:
  // A list of what each line of Lua costs; editor_feed.cpp has its TypeScript type.
  struct Loads : JsValue {
    using JsValue::JsValue;
  };

  explicit EditorFeed(Inspector& inspector) : inspector_(inspector) {}
  static void register_types();

  // Call it after each of the inspector's updates, so that a brief overrun is seen too.
  void update();

  std::string errors_json();  // why the game has stopped
  Loads loads();              // none while the inspector is closed

 private:
  Inspector& inspector_;
  std::vector<LateCall> late_calls_;
  std::uint32_t play_number_ = 0;  // they view that play's sources
  int late_position_ = 0;
};

}  // namespace scandeck
