#include <algorithm>

#include "sim/inspect/wording.h"
#include "web/window/panes/panes.h"
#include "web/window/viewers/viewers.h"

namespace scandeck {

void FileList::draw_file(Area row, const ListedFile& file) const {
  const bool selected = file.name == navigation.file.name;
  if (list_row(file.name, row, selected)) navigation.show_file(file.name);
  const bool faulty =
      std::ranges::count(playback.console().errors(), file.name, &Diagnostic::file) > 0;
  const bool read = open->game->files.contains(file.name);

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
  draw_text(row, file.name, {faulty ? kRed : selected ? kBrightText : read ? kBodyText : kDimText});
}

void FileList::draw(Area area, bool with_heading) const {
  fill(area, kPanelFill);
  if (!with_heading) {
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
  const RowRange rows = next_rows(static_cast<int>(open->files.size()), dp(device.touch ? 38 : 24));
  for (int i = rows.first; i < rows.end; ++i) draw_file(rows.row(i), open->files[i]);
}

}  // namespace scandeck
