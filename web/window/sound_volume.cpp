#include <algorithm>
#include <cmath>

#include "web/window/page.h"
#include "web/window/sound.h"
#include "web/window/ui/widgets.h"

namespace scandeck {
namespace {

constexpr float kDefaultVolume = 0.8F;

bool available = false, muted = false;
float volume = kDefaultVolume;  // the slider's place, 0 to 1

bool silent() { return !available || muted || volume == 0; }

// Squared, so that equal moves of the slider sound about equal.
void apply_volume() { page()["speaker"].call<void>("setGain", silent() ? 0 : volume * volume); }

void choose(float new_volume, bool new_muted) {
  if (new_volume == volume && new_muted == muted) return;
  volume = new_volume;
  muted = new_muted;
  remember_number("volume", volume);
  remember_number("muted", muted ? 1 : 0);
  apply_volume();
}

}  // namespace

void recall_volume() {
  available = page()["speaker"]["available"].as<bool>();
  volume = std::clamp(recall_number("volume", kDefaultVolume), 0.F, 1.F);
  muted = recall_number("muted", 0) != 0;
  apply_volume();
}

void toggle_mute() {
  if (available) choose(volume == 0 ? kDefaultVolume : volume, !silent());
}

void draw_mute_button(Area area) {
  if (!available) {
    hit_area("No sound", area);
    tooltip("No sound: the browser needs HTTPS or localhost for it");
    draw_icon(area, Icon::kMuted, kFaintText);
  } else if (icon_button(silent() ? "Unmute" : "Mute", area,
                         silent() ? Icon::kMuted : Icon::kSpeaker, "M")) {
    toggle_mute();
  }
}

void draw_volume_slider(Area area) {
  if (!available) return;
  const Interaction pointer = hit_area("Volume", area);
  Area track = area.centred(area.width - dp(16), dp(3));
  if (pointer.held) {
    const float place = std::clamp((ImGui::GetMousePos().x - track.x) / track.width, 0.F, 1.F);
    choose(std::round(20 * place) / 20, false);
  }
  tooltip("Volume");
  const bool lit = pointer.hovered || pointer.held;
  fill(track, kDivider, dp(2));
  const Area filled = track.cut_left(track.width * volume);
  fill(filled, muted ? kFaintText : lit ? kAccent : kDimText, dp(2));
  const Area knob = Area{filled.right(), filled.y, 0, filled.height}.centred(dp(9), dp(9));
  fill(knob, muted ? kFaintText : lit ? kBrightText : kBodyText, dp(5));
}

}  // namespace scandeck
