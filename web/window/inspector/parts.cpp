// What the inspector's tabs share.
#include "web/window/inspector/inspector.h"
#include "web/window/logic/words.h"
#include "web/window/viewers/viewers.h"

namespace scandeck {

bool draw_no_frame_notice(Area area) {
  if (inspecting_frame()) return false;
  const bool failed = shell().open && shell().playback.console().frames_played() > 0;
  draw_notice(area, Icon::kInspector, kFaintText,
              failed ? "The game has stopped. Step back to look at its last frame."
                     : "No frame has been played yet.");
  return true;
}

void draw_thumbnail(Area area, int image, int palette) {
  const Texture& texture =
      inspection().thumbnails.get(shell().playback.console().game().rom, image, palette);
  const float fitting = std::min(area.width / texture.width(), area.height / texture.height());
  const float scale = fitting >= 1 ? std::floor(fitting) : fitting;
  draw_image(area.centred(std::ceil(texture.width() * scale), std::ceil(texture.height() * scale)),
             texture, fitting >= 1 ? Texture::Filter::kSharp : Texture::Filter::kSmooth);
}

void put_origin(Area& row, SourceLine origin) {
  if (origin.file.empty()) return;
  const std::string place = place_of(origin.file, origin.line);
  Area link = row.cut_right(std::min(text_width(place, Face::kSmall), std::floor(row.width / 2)));
  row.cut_right(dp(8));
  if (put_link(link, place, Face::kSmall)) show_file(origin.file, origin.line);
}

}  // namespace scandeck
