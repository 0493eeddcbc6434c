// The window's sound: the open game's mix goes to web/page/audio.ts, a video frame at a time.
#pragma once

#include "web/window/logic/area.h"
#include "web/window/logic/playback.h"

namespace scandeck {

// After each of the playback's ticks, with what that returned.
void sound_tick(const Playback& playback, bool new_frame);
// Whenever the ticks stop. It costs nothing to say so again.
void hush_sound();

// The player's volume, which the browser remembers.
void recall_volume();
void toggle_mute();
void draw_mute_button(Area area);
void draw_volume_slider(Area area);

}  // namespace scandeck
