// What the inspector's tabs share.
#include "web/window/inspector/views.h"

namespace scandeck {

void draw_no_frame_notice(Area area, const Playback& playback) {
  const bool failed = playback.timeline() != nullptr && playback.console().frames_played() > 0;
  draw_notice(area, Icon::kInspector, kFaintText,
              failed ? "The game has stopped. Step back to look at its last frame."
                     : "No frame has been played yet.");
}

void draw_thumbnail(Area area, int image, int palette, Inspector& inspector) {
  const Texture& texture = inspector.inspection().thumbnails.get(
      inspector.playback().console().game().rom, image, palette);
  const float fitting = std::min(area.width / texture.width(), area.height / texture.height());
  const float scale = fitting >= 1 ? std::floor(fitting) : fitting;
  draw_image(area.centred(std::ceil(texture.width() * scale), std::ceil(texture.height() * scale)),
             texture, fitting >= 1 ? Texture::Filter::kSharp : Texture::Filter::kSmooth);
}

}  // namespace scandeck
