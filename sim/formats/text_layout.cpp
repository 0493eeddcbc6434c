#include "sim/formats/text_layout.h"

#include <algorithm>
#include <utility>

namespace scandeck {

std::string TextLayout::join(std::span<const TextLine> lines) const {
  const auto is_old = [&](const TextLine& line) {
    return line.index && *line.index < above.size();
  };
  std::vector<bool> kept(above.size());
  std::size_t old_end = 0;  // only new lines follow
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!is_old(lines[i])) continue;
    kept[*lines[i].index] = true;
    old_end = i + 1;
  }

  std::string text = head;
  const auto add = [&](std::string_view more) {
    const bool at_line_start =
        without_mark(text).empty() || text.ends_with('\n') || text.ends_with('\r');
    if (!more.empty() && !at_line_start) text += line_end;
    text += more;
  };
  // Adds the comments of the erased items just before `index`.
  const auto add_orphans = [&](std::size_t index) {
    std::size_t first = index;
    while (first > 0 && !kept[first - 1]) --first;
    for (; first < index; ++first) add(above[first]);
  };
  std::vector<bool> written(above.size());
  for (const TextLine& line : lines.first(old_end)) {
    if (is_old(line) && !written[*line.index]) {
      written[*line.index] = true;
      add_orphans(*line.index);
      add(above[*line.index]);
    }
    add(line.text + (is_old(line) ? line.end : line_end));
  }
  add_orphans(above.size());
  add(below);
  for (const TextLine& line : lines.subspan(old_end)) add(line.text + line_end);
  add(tail);
  return text;
}

TextLine TextLayoutReader::take(const LineReader& line) {
  const std::size_t start = line.untrimmed().data() - bytes_.data();
  TextLine taken{{},
                 layout_.above.size(),
                 line.number(),
                 std::string(line.untrimmed()),
                 std::string(line.line_end())};
  std::string& above = layout_.above.emplace_back();
  (taken.index == 0U ? layout_.head : above) = bytes_.substr(taken_bytes_, start - taken_bytes_);
  taken_bytes_ = start + taken.text.size() + taken.end.size();
  return taken;
}

TextLayout TextLayoutReader::finish() {
  const std::string_view rest = bytes_.substr(taken_bytes_);
  const std::string_view text = taken_bytes_ == 0 ? without_mark(rest) : rest;
  std::size_t tail_start = rest.size() - text.size();
  if (const std::size_t last = text.find_last_not_of(" \t\r\n"); last != std::string_view::npos) {
    LineReader last_line(text.substr(last));
    last_line.next();
    tail_start += last + last_line.untrimmed().size() + last_line.line_end().size();
  }
  (layout_.above.empty() ? layout_.head : layout_.below) = rest.substr(0, tail_start);
  layout_.tail = rest.substr(tail_start);
  layout_.line_end = first_line_end(bytes_);
  return std::move(layout_);
}

}  // namespace scandeck
