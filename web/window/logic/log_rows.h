// The log as the rows that show it. A print takes several if it has line ends or is too wide.
#pragma once

#include <cstdint>
#include <deque>
#include <string_view>

#include "sim/console/log.h"

namespace scandeck {

// Removes a row from the start of `text`, and returns it.
std::string_view take_log_row(std::string_view& text, int columns);

class LogRows {
 public:
  // Covers the log's first `prints`. It measures only new ones, so it must see every rewind.
  void update(const Log& log, int prints, int columns);

  int count() const { return first_row_of(static_cast<int>(ends_.size())); }
  int print_at(int row) const;
  int first_row_of(int print) const;

 private:
  std::deque<std::int64_t> ends_;  // of each print, in rows since the first that was measured
  std::int64_t dropped_rows_ = 0, dropped_prints_ = 0;
  int columns_ = 0;
};

}  // namespace scandeck
