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
  bool contains(int offset) const { return offset >= begin && offset < end; }
};

class SourceText {
 public:
  static constexpr int kTabColumns = 4;

  explicit SourceText(std::string_view bytes);

  const std::string& text() const { return text_; }  // without a BOM, and with LF line ends
  std::string_view slice(TextRange range) const;
  int line_count() const { return static_cast<int>(line_starts_.size()) - 1; }

  // Lines count from 0 here.
  TextRange line(int number) const;  // without its line end
  int line_at(int offset) const;
  TextRange word_at(int offset) const;

  // Moves both past one character.
  void step(int& offset, int& column) const;

  // Case-insensitive. Matches do not overlap.
  std::vector<TextRange> find_all(std::string_view query) const;

 private:
  std::string text_;
  std::vector<int> line_starts_;  // with one more, past the last line's end
};

}  // namespace scandeck
