#include "web/window/panes/volume.h"

#include <algorithm>
#include <cmath>

#include "web/window/ui/widgets.h"

namespace scandeck {
namespace {

constexpr float kDefaultVolume = 0.8F;

}  // namespace

Volume::Volume(const page::Speaker& speaker, const page::Preferences& preferences)
    : speaker_(speaker),
      preferences_(preferences),
      available_(speaker.available()),
      level_(std::clamp(preferences.load_number("volume", kDefaultVolume), 0.F, 1.F)),
      muted_(preferences.load_number("muted", 0) != 0) {
  apply();
}

void Volume::toggle_mute() {
  if (available_) set(level_ == 0 ? kDefaultVolume : level_, !silent());
}

void Volume::draw_mute_button(Area area) {
  if (!available_) {
    hit_area("No sound", area);
    tooltip("No sound: the browser needs HTTPS or localhost for it");
    draw_icon(area, Icon::kMuted, kFaintText);
  } else if (icon_button(silent() ? "Unmute" : "Mute", area,
                         silent() ? Icon::kMuted : Icon::kSpeaker, "M")) {
    toggle_mute();
  }
}

void Volume::draw_slider(Area area) {
  if (!available_) return;
  const Interaction pointer = hit_area("Volume", area);
  Area track = area.centred(area.width - dp(16), dp(3));
  if (pointer.held) {
    const float position = std::clamp((ImGui::GetMousePos().x - track.x) / track.width, 0.F, 1.F);
    set(std::round(20 * position) / 20, false);
  }
  tooltip("Volume");
  const bool lit = pointer.hovered || pointer.held;
  fill(track, kDivider, dp(2));
  const Area filled = track.cut_left(track.width * level_);
  fill(filled, muted_ ? kFaintText : lit ? kAccent : kDimText, dp(2));
  const Area knob = Area{filled.right(), filled.y, 0, filled.height}.centred(dp(9), dp(9));
  fill(knob, muted_ ? kFaintText : lit ? kBrightText : kBodyText, dp(5));
}

void Volume::set(float level, bool muted) {
  if (level == level_ && muted == muted_) return;
  level_ = level;
  muted_ = muted;
  preferences_.save_number("volume", level);
  preferences_.save_number("muted", muted ? 1 : 0);
  apply();
}

// Squared, so that equal moves of the slider sound about equal.
void Volume::apply() const { speaker_.set_gain(silent() ? 0 : level_ * level_); }

}  // namespace scandeck
