#include "web/window/logic/text_rows.h"

#include <algorithm>

namespace scandeck {

TextRows::TextRows(const SourceText& source, int columns)
    : source_(&source), wrap_columns_(columns) {
  for (int line = 0; line < source.line_count(); ++line) add_line(source.line(line));
}

void TextRows::add_line(TextRange line) {
  const std::string& text = source_->text();
  const auto is_blank = [&](int at) { return text[at] == ' ' || text[at] == '\t'; };
  int code_begin = line.begin, indent = 0;
  while (code_begin < line.end && is_blank(code_begin)) source_->step(code_begin, indent);
  indent = std::min(indent + 2, wrap_columns_ / 3);

  Row row = {line};
  int last_break = 0;
  for (int offset = line.begin, column = 0; offset < line.end;) {
    const int char_offset = offset;
    source_->step(offset, column);
    if (column <= wrap_columns_ || char_offset == row.range.begin) {
      widest_columns_ = std::max(widest_columns_, column);
      if (offset > code_begin && (is_blank(char_offset) || text[char_offset] == ','))
        last_break = offset;
      continue;
    }
    // A blank hangs past the edge, so that no row starts with one.
    if (!is_blank(char_offset)) offset = last_break > row.range.begin ? last_break : char_offset;
    if (offset == line.end) break;
    rows_.push_back({{row.range.begin, offset}, row.first_column});
    row = {{offset, line.end}, indent};
    column = indent;
  }
  rows_.push_back(row);
}

int TextRows::row_at(int offset) const {
  const auto after =
      std::ranges::upper_bound(rows_, offset, {}, [](const Row& row) { return row.range.begin; });
  return static_cast<int>(after - rows_.begin()) - 1;
}

int TextRows::column_at(int offset) const {
  auto [range, column] = rows_[row_at(offset)];
  while (range.begin < std::min(offset, range.end)) source_->step(range.begin, column);
  return column;
}

int TextRows::offset_at(int row, float column) const {
  if (row < 0) return 0;
  if (row >= count()) return static_cast<int>(source_->text().size());
  auto [range, right] = rows_[row];
  while (range.begin < range.end) {
    const int char_offset = range.begin, left = right;
    source_->step(range.begin, right);
    if (2 * column < static_cast<float>(left + right)) return char_offset;
  }
  return range.end;
}

}  // namespace scandeck
