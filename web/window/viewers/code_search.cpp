#include "web/window/viewers/code_search.h"

#include <algorithm>

#include "sim/inspect/wording.h"
#include "web/window/ui/widgets.h"

namespace scandeck {

std::optional<TextRange> CodeSearch::draw(Area toolbar, const SourceText& source, int offset) {
  constexpr std::string_view kField = "Find";
  if (command_shortcut(ImGuiKey_F)) fields_.focus(kField);
  const float width = std::clamp(toolbar.width - dp(130), dp(96), dp(220));
  const Area field = toolbar.cut_right(width + dp(4)).centred(width, dp(26));
  const FieldEvent event = fields_.draw(kField, field, query_, true);
  if (event == FieldEvent::kEscape) query_.clear();
  if (event == FieldEvent::kChanged || event == FieldEvent::kEscape) {
    matches_ = source.find_all(query_);
    current_ = std::ranges::lower_bound(matches_, offset) - matches_.begin();
  }
  if (query_.empty()) return std::nullopt;

  int move = event == FieldEvent::kEnter ? 1 : event == FieldEvent::kShiftEnter ? -1 : 0;
  if (toolbar.width >= dp(110)) {
    if (icon_button("Next match", toolbar.cut_right(dp(26)), Icon::kDown, "Enter")) move = 1;
    if (icon_button("Previous match", toolbar.cut_right(dp(26)), Icon::kUp, "Shift+Enter"))
      move = -1;
  }
  toolbar.cut_right(dp(4));
  const int count = static_cast<int>(matches_.size());
  if (count == 0) {
    draw_text(toolbar, "no match", {kRed, Face::kSmall, Align::kRight});
    return std::nullopt;
  }
  current_ = (current_ + move + count) % count;
  draw_text(toolbar, grouped(current_ + 1) + "/" + grouped(count),
            {kDimText, Face::kSmall, Align::kRight});
  if (move == 0 && event != FieldEvent::kChanged) return std::nullopt;
  return TextRange{matches_[current_], matches_[current_] + match_bytes()};
}

std::span<const int> CodeSearch::matches_in(TextRange range) const {
  return {std::ranges::lower_bound(matches_, range.begin),
          std::ranges::lower_bound(matches_, range.end)};
}

}  // namespace scandeck
