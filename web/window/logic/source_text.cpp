#include "web/window/logic/source_text.h"

#include <algorithm>

#include "sim/formats/text.h"
#include "web/window/logic/lua_colours.h"

namespace scandeck {

SourceText::SourceText(std::string_view bytes) : text_(normalise_text(bytes)), line_starts_{0} {
  std::ranges::replace(text_, '\r', '\n');  // Lua counts a lone CR as a line's end too
  const int size = static_cast<int>(text_.size());
  for (int offset = 0, column = 0; offset < size;) {
    if (text_[offset] == '\n') {
      line_starts_.push_back(++offset);
      column = 0;
    } else {
      step(offset, column);
      widest_line_columns_ = std::max(widest_line_columns_, column);
    }
  }
  if (!text_.ends_with('\n')) line_starts_.push_back(size + 1);
}

std::string_view SourceText::slice(TextRange range) const {
  return std::string_view(text_).substr(range.begin, range.end - range.begin);
}

TextRange SourceText::line(int number) const {
  return {line_starts_[number], line_starts_[number + 1] - 1};
}

int SourceText::line_at(int offset) const {
  const auto after = std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin();
  return std::min(static_cast<int>(after), line_count()) - 1;
}

int SourceText::column_at(int offset) const {
  int column = 0;
  for (int at = line(line_at(offset)).begin; at < offset;) step(at, column);
  return column;
}

int SourceText::offset_at(int line_number, float column) const {
  if (line_number < 0) return 0;
  if (line_number >= line_count()) return static_cast<int>(text_.size());
  const TextRange range = line(line_number);
  for (int offset = range.begin, right = 0; offset < range.end;) {
    const int char_offset = offset, left = right;
    step(offset, right);
    if (2 * column < static_cast<float>(left + right)) return char_offset;
  }
  return range.end;
}

TextRange SourceText::word_at(int offset) const {
  const auto in_word = [&](int at) { return is_name_byte(text_[at]) || (text_[at] & 0x80) != 0; };
  TextRange word{offset, offset};
  while (word.begin > 0 && in_word(word.begin - 1)) --word.begin;
  while (in_word(word.end)) ++word.end;  // a std::string ends with a zero
  return word;
}

void SourceText::step(int& offset, int& column) const {
  const char first = text_[offset++];
  column += first == '\t' ? kTabColumns - column % kTabColumns : 1;
  while ((first & 0x80) != 0 && (text_[offset] & 0xC0) == 0x80) ++offset;
}

std::vector<int> SourceText::find_all(std::string_view query) const {
  std::vector<int> matches;
  if (query.empty()) return matches;
  const std::string searched = fold_case(text_), wanted = fold_case(query);
  for (auto at = searched.find(wanted); at != std::string::npos;
       at = searched.find(wanted, at + wanted.size())) {
    matches.push_back(static_cast<int>(at));
  }
  return matches;
}

}  // namespace scandeck
