// The API's functions. Their arguments and help are in the table of api.cpp.
#pragma once

#include "lua-api/bindings/call.h"

namespace scandeck {

// A map cell's third flip, beside kFlipX and kFlipY.
inline constexpr unsigned kFlipDiagonal = 8;

using Binding = int(const Call&);

Binding gfx_bundle, gfx_id, gfx_size, gfx_frame, gfx_preload, gfx_sprite, gfx_rect, gfx_clip;
Binding gfx_backdrop, gfx_palette, gfx_color, gfx_swatch, gfx_fade;
Binding bg_map, bg_size, bg_get, bg_set, bg_reset, bg_objects, bg_show;
Binding text_print, text_draw;
Binding pad_get, pad_pressed;
Binding snd_play, snd_music;
Binding sys_score, sys_frame;

}  // namespace scandeck
