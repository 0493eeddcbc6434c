#include "web/window/panes/message.h"

#include "web/window/ui/widgets.h"

namespace scandeck {

void Message::show(const std::string& text) {
  text_ = text;
  play_number_ = playback_.play_number();
}

void Message::draw(Area screen) {
  if (text().empty()) return;
  const float width = screen.width - dp(16) - control_dp(40);
  Area banner = screen.cut_top(
      std::max(dp(22) + wrapped_height(text_, width, Face::kSmall), control_dp(0) + dp(2)));
  fill(banner, with_alpha(kStageFill, 235));
  fill(banner.cut_bottom(dp(2)), kAmber);
  const bool closed =
      icon_button("Close the message", banner.cut_right(control_dp(40)), Icon::kClose);
  draw_wrapped({banner.x + dp(14), banner.y + dp(10), width, banner.height}, text_,
               {kBrightText, Face::kSmall});
  if (closed) text_.clear();
}

}  // namespace scandeck
