// The banner along the top of the screen.
#include <utility>

#include "web/window/panes/panes.h"

namespace scandeck {
namespace {

std::string banner_text;
std::uint32_t banner_play_number = 0;

}  // namespace

void show_message(std::string text) {
  banner_text = std::move(text);
  banner_play_number = shell().playback.play_number();
  request_redraw();
}

const std::string& shown_message() {
  if (banner_play_number != shell().playback.play_number()) banner_text.clear();
  return banner_text;
}

void draw_message(Area screen) {
  const std::string& text = shown_message();
  if (text.empty()) return;
  const float width = screen.width - dp(56);
  Area banner = screen.cut_top(dp(22) + wrapped_height(text, width, Face::kSmall));
  fill(banner, with_alpha(kStageFill, 235));
  fill(banner.cut_bottom(dp(2)), kAmber);
  const bool closed = icon_button("Close the message", banner.cut_right(dp(40)), Icon::kClose);
  draw_wrapped({banner.x + dp(14), banner.y + dp(10), width, banner.height}, text,
               {kBrightText, Face::kSmall});
  if (closed) show_message("");
}

}  // namespace scandeck
