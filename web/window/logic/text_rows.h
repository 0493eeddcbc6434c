// A SourceText as the rows that show it: one for each line, or several for a line that wraps.
#pragma once

#include <limits>
#include <vector>

#include "web/window/logic/source_text.h"

namespace scandeck {

class TextRows {
 public:
  static constexpr int kNoWrap = std::numeric_limits<int>::max();

  struct Row {
    TextRange range;
    int first_column = 0;  // a line's further rows are indented
  };

  // Wraps after a space or a comma where it can. `source` must outlive the rows.
  TextRows(const SourceText& source, int columns);

  int count() const { return static_cast<int>(rows_.size()); }
  const Row& operator[](int index) const { return rows_[index]; }
  int wrap_columns() const { return wrap_columns_; }
  int widest_columns() const { return widest_columns_; }

  int row_at(int offset) const;
  int column_at(int offset) const;
  // The nearest character boundary; outside the text, its start or its end.
  int offset_at(int row, float column) const;

 private:
  void add_line(TextRange line);

  const SourceText* source_;
  int wrap_columns_, widest_columns_ = 0;
  std::vector<Row> rows_;
};

}  // namespace scandeck
