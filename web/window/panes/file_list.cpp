#include <algorithm>

#include "web/window/logic/words.h"
#include "web/window/panes/panes.h"
#include "web/window/viewers/viewers.h"

namespace scandeck {
namespace {

void draw_file(Area row, const ListedFile& file, const Game& game) {
  const bool chosen = file.name == shell().file.name;
  if (list_row(file.name, row, chosen)) show_file(file.name);
  const auto named_in = [&](const std::vector<Diagnostic>& list) {
    return std::ranges::count(list, file.name, &Diagnostic::file) > 0;
  };
  const bool faulty = named_in(shell().playback.console().errors());
  const bool read = game.files.contains(file.name);

  row = row.inset(dp(8), 0);
  const FileKind& kind = kind_of_file(file.name);
  draw_icon(row.cut_left(dp(14)), faulty ? Icon::kError : kind.icon,
            faulty ? kRed
            : read ? kind.colour
                   : kFaintText,
            14);
  row.cut_left(dp(8));
  const std::string size = size_in_words(file.size_bytes);
  if (text_width(file.name) + text_width(size, Face::kSmall) + dp(8) <= row.width) {
    draw_text(row, size, {kFaintText, Face::kSmall, Align::kRight});
  }
  draw_text(row, file.name, {faulty ? kRed : chosen ? kBrightText : read ? kBodyText : kDimText});
}

}  // namespace

void draw_file_list(Area area) {
  const std::optional<OpenGame>& open = shell().open;
  fill(area, kPanelFill);
  if (shell().layout.files.empty()) {
    area.cut_top(dp(6));
  } else {
    const Area heading = cut_heading(area, "FILES");
    if (open) {
      draw_text(heading, grouped(std::ssize(open->files)),
                {kFaintText, Face::kSmall, Align::kRight});
    }
  }
  if (!open) return;

  const Pane pane("files", area, {.padding_dp = {6, 0}, .scroll = PaneStyle::Scroll::kDown});
  const RowRange rows =
      next_rows(static_cast<int>(open->files.size()), dp(shell().touch ? 38 : 24));
  for (int i = rows.first; i < rows.end; ++i) draw_file(rows.row(i), open->files[i], *open->game);
}

}  // namespace scandeck
