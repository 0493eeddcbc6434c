#include "web/window/logic/source_text.h"

#include <algorithm>

#include "sim/formats/text.h"
#include "web/window/logic/lua_colours.h"
#include "web/window/logic/search_case.h"

namespace scandeck {

SourceText::SourceText(std::string_view bytes) : text_(normalise_text(bytes)), line_starts_{0} {
  std::ranges::replace(text_, '\r', '\n');  // Lua counts a lone CR as a line's end too
  const int size = static_cast<int>(text_.size());
  for (int offset = 0; offset < size; ++offset) {
    if (text_[offset] == '\n') line_starts_.push_back(offset + 1);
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

std::vector<TextRange> SourceText::find_all(std::string_view query) const {
  std::vector<TextRange> matches;
  if (query.empty()) return matches;
  const std::string searched = fold_for_search(text_), wanted = fold_for_search(query);
  for (auto at = searched.find(wanted); at != std::string::npos;
       at = searched.find(wanted, at + wanted.size())) {
    matches.push_back({static_cast<int>(at), static_cast<int>(at + wanted.size())});
  }
  return matches;
}

}  // namespace scandeck
