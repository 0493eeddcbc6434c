#include "sim/inspect/wording.h"
#include "web/window/panes/panes.h"

namespace scandeck {
namespace {

void draw_fact(std::string_view label, std::string_view text, ImU32 colour) {
  if (text.empty()) return;
  Area row = next_row(0);
  row.height = text_height();
  draw_text(row.cut_left(dp(84)), label, {kFaintText, Face::kSmall});
  next_row(draw_wrapped(row, text, {colour}) + dp(6));
}

std::string contents_of(const Game& game) {
  std::int64_t bytes = 0;
  for (const auto& [name, content] : game.files) bytes += std::ssize(content);
  std::string text;
  const auto add = [&](std::size_t count, std::string_view noun) {
    if (count > 0) text += counted(count, noun) + " · ";
  };
  add(game.rom.sprites.size(), "sprite");
  add(game.rom.maps.size(), "map");
  add(game.rom.palettes.size(), "palette");
  add(game.names.effects.size(), "sound");
  add(game.names.songs.size(), "song");
  return text + size_in_words(bytes);
}

}  // namespace

void draw_about(Area area, const OpenGame& open) {
  const Pane pane("about", area, {.padding_dp = {2, 14}, .scroll = PaneStyle::Scroll::kDown});
  if (area.height > dp(220)) {
    Area row = next_row(dp(32));
    put_text(row, open.listing.title, {kBrightText, Face::kTitle}, dp(10));
    put_text(row, "by " + open.listing.author, {kDimText});
    next_row(dp(8));
  }
  draw_fact("ABOUT", open.description, kBodyText);
  draw_fact("CONTROLS", open.controls, kBodyText);
  draw_fact("INSIDE", contents_of(*open.game), kDimText);
}

}  // namespace scandeck
