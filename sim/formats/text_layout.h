// The lossless part of a format with one item a line: the byte order mark, header, comments, blank
// lines and line ends around the items' own lines.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/formats/source_form.h"
#include "sim/formats/text.h"

namespace scandeck {

// The line that an item was read from.
struct TextLine : SourceForm {
  std::optional<std::size_t> index;  // among the file's items; none for a new one
  int number = 0;                    // from 1
  std::string text, end;
};

struct TextLayout : SourceForm {
  std::string head;                // above the first item
  std::vector<std::string> above;  // by item: the lines between it and the one before
  std::string below;               // the comments after the last item
  std::string tail;                // the blank lines that end the file
  std::string line_end = "\n";     // for new lines: the file's first

  // Joins the items' lines into a file. A comment stays above its item or, if that was erased,
  // above the next. New items at the end go after the last line that is not blank.
  std::string join(std::span<const TextLine> lines) const;
};

// Builds a TextLayout as a reader goes through a file.
class TextLayoutReader {
 public:
  explicit TextLayoutReader(std::string_view bytes) : bytes_(bytes) {}

  // `line` is reading the same bytes, and stands on an item.
  TextLine take(const LineReader& line);
  TextLayout finish();

 private:
  std::string_view bytes_;
  std::size_t taken_bytes_ = 0;
  TextLayout layout_;
};

}  // namespace scandeck
