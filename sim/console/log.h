#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace scandeck {

// What a game printed: the latest lines, within fixed bounds.
class Log {
 public:
  static constexpr int kAtStart = -1;  // the frame of what main.lua printed as it first ran
  static constexpr std::size_t kMostLines = 100'000;
  static constexpr std::size_t kMostBytes = 4 * 1024 * 1024;
  static constexpr std::size_t kMostLineBytes = 64 * 1024;  // a longer line is cut

  struct Line {
    int frame = 0;
    std::string text;  // any bytes, so not always UTF-8
  };

  void add(int frame, std::string_view text);
  void erase_from(int frame);

  const std::deque<Line>& lines() const { return lines_; }
  std::int64_t dropped_lines() const { return dropped_lines_; }

 private:
  std::deque<Line> lines_;
  std::size_t bytes_ = 0;
  std::int64_t dropped_lines_ = 0;
};

}  // namespace scandeck
