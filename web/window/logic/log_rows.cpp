#include "web/window/logic/log_rows.h"

#include <algorithm>
#include <utility>

namespace scandeck {

std::string_view take_log_row(std::string_view& text, int columns) {
  constexpr int kTabColumns = 4;  // as ImGui draws one
  std::size_t size = 0;
  for (int column = 0; size < text.size() && text[size] != '\n'; ++size) {
    if ((text[size] & 0xC0) == 0x80) continue;
    column += text[size] == '\t' ? kTabColumns : 1;
    if (column > columns && size > 0) break;
  }
  const std::string_view row = text.substr(0, size);
  text.remove_prefix(size);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return row;
}

void LogRows::update(const Log& log, int prints, int columns) {
  if (std::exchange(columns_, columns) != columns) ends_.clear();
  for (; dropped_prints_ < log.dropped_lines() && !ends_.empty(); ++dropped_prints_) {
    dropped_rows_ = ends_.front();
    ends_.pop_front();
  }
  dropped_prints_ = log.dropped_lines();
  if (std::ssize(ends_) > prints) ends_.resize(prints);
  while (std::ssize(ends_) < prints) {
    std::string_view text = log.lines()[ends_.size()].text;
    int rows = 0;
    for (; rows == 0 || !text.empty(); ++rows) take_log_row(text, columns);
    ends_.push_back(dropped_rows_ + count() + rows);
  }
}

int LogRows::print_at(int row) const {
  return static_cast<int>(std::ranges::upper_bound(ends_, dropped_rows_ + row) - ends_.begin());
}

int LogRows::first_row_of(int print) const {
  return print == 0 ? 0 : static_cast<int>(ends_[print - 1] - dropped_rows_);
}

}  // namespace scandeck
