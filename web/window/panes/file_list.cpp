#include "web/window/panes/file_list.h"

#include <algorithm>
#include <utility>

#include "sim/inspect/wording.h"
#include "web/window/viewers/viewers.h"

namespace scandeck {
namespace {

float name_width(float row_width) { return row_width - dp(34); }

// A long name wraps. Cut short anywhere, two could look alike.
float row_height(const std::string& name, float row_width) {
  const float width = name_width(row_width);
  const bool fits = name.size() * text_width("0") <= width;
  return std::max(control_dp(24), fits ? 0 : wrapped_height(name, width, Face::kSmall) + dp(4));
}

}  // namespace

void FileList::draw_file(Area row, const ListedFile& file) const {
  const bool selected = file.name == navigation_.file.name;
  if (list_row(file.name, row, selected)) {
    navigation_.show_file(file.name);
    navigation_.code_has_keys = ImGui::GetIO().MouseSource == ImGuiMouseSource_Mouse;
  }
  const bool faulty =
      std::ranges::count(playback_.console().errors(), file.name, &Diagnostic::file) > 0;
  const bool read = game_.open->game->files.contains(file.name);

  Area words = row.cut_right(name_width(row.width) + dp(4));
  words.cut_right(dp(4));
  const FileKind& kind = kind_of_file(file.name);
  const ImU32 icon_colour = faulty ? kRed : read ? kind.colour : kFaintText;
  draw_icon(row, faulty ? Icon::kError : kind.icon, icon_colour, 14);
  const ImU32 colour = faulty ? kRed : selected ? kBrightText : read ? kBodyText : kDimText;
  if (text_width(file.name) > words.width) {
    const float height = wrapped_height(file.name, words.width, Face::kSmall) - dp(3);
    draw_wrapped(words.centred(words.width, height), file.name, {colour, Face::kSmall});
    return;
  }
  const std::string size = size_in_words(file.size_bytes);
  if (text_width(file.name) + text_width(size, Face::kSmall) + dp(8) <= words.width) {
    draw_text(words, size, {kFaintText, Face::kSmall, Align::kRight});
  }
  draw_text(words, file.name, {colour});
}

void FileList::draw(Area area, bool with_heading) {
  fill(area, kPanelFill);
  const Area heading = with_heading ? cut_heading(area, "FILES") : area.cut_top(dp(6));
  if (!game_.open) return;
  const std::vector<ListedFile>& files = game_.open->files;
  if (with_heading) {
    draw_text(heading, grouped(std::ssize(files)), {kFaintText, Face::kSmall, Align::kRight});
  }

  const bool asked = std::exchange(request_, navigation_.file.request) != navigation_.file.request;
  // A scroll bar appears a frame late, and changes where names wrap.
  if (std::exchange(area_, area) != area || asked) frames_to_settle_ = 2;
  const bool reveals = frames_to_settle_ > 0;
  if (reveals) --frames_to_settle_;

  const Pane pane("files", area, {.padding_dp = {6, 0}, .scroll = PaneStyle::Scroll::kDown});
  const float width = next_row(0).width;
  for (const ListedFile& file : files) {
    const Area row = next_row(row_height(file.name, width));
    if (reveals && file.name == navigation_.file.name) scroll_into_view(row);
    if (row.touches(area)) draw_file(row, file);
  }
}

}  // namespace scandeck
