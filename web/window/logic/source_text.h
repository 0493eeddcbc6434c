// A text file as a monospaced grid of characters. Positions in it are byte offsets.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scandeck {

struct TextRange {
  int begin = 0, end = 0;

  bool operator==(const TextRange&) const = default;
  bool empty() const { return begin == end; }
};

class SourceText {
 public:
  static constexpr int kTabColumns = 4;

  explicit SourceText(std::string_view bytes);

  const std::string& text() const { return text_; }  // without a BOM, and with LF line ends
  std::string_view slice(TextRange range) const;
  int line_count() const { return static_cast<int>(line_starts_.size()) - 1; }
  int widest_line_columns() const { return widest_line_columns_; }

  // Lines and columns count from 0 here.
  TextRange line(int number) const;  // without its line end
  int line_at(int offset) const;
  int column_at(int offset) const;
  // The nearest character boundary; outside the text, its start or its end.
  int offset_at(int line_number, float column) const;
  TextRange word_at(int offset) const;

  // Moves both past one character.
  void step(int& offset, int& column) const;

  // The offset of each case-insensitive match. Matches do not overlap.
  std::vector<int> find_all(std::string_view query) const;

 private:
  std::string text_;
  std::vector<int> line_starts_;  // with one more, past the last line's end
  int widest_line_columns_ = 0;
};

}  // namespace scandeck
