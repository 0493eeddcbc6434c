// Helpers for text files, with or without a byte order mark and with any line ends.
//
//   for (LineReader lines(without_mark(bytes)); lines.next();) use(lines.number(), lines.text());
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace scandeck {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
std::string_view without_mark(std::string_view bytes);

// Without a leading BOM, and with each CRLF as LF. The game's hash depends on exactly this.
std::string normalise_text(std::string_view bytes);

// Returns the text's first line end, or LF if it has none.
std::string_view first_line_end(std::string_view text);

// Steps through the lines that are not blank. LF, CRLF and a lone CR each end one, and so does the
// CR CR LF of a file that was converted twice.
class LineReader {
 public:
  explicit LineReader(std::string_view text) : rest_(text) {}

  bool next();
  int number() const { return number_; }                // from 1
  std::string_view text() const { return trimmed_; }    // without spaces and tabs at either end
  std::string_view untrimmed() const { return line_; }  // without its line end
  std::string_view line_end() const { return end_; }

 private:
  std::string_view rest_, line_, end_, trimmed_;
  int number_ = 0;
};

std::string_view trim(std::string_view text);

// For copying the text between two parts of one buffer.
inline const char* begin_of(std::string_view part) { return std::to_address(part.begin()); }
inline const char* end_of(std::string_view part) { return std::to_address(part.end()); }

// Removes and returns the next run of characters other than spaces and tabs; empty at the end.
std::string_view take_word(std::string_view& text);

// Returns nullopt unless the whole text is one number.
std::optional<std::int64_t> parse_integer(std::string_view text, int base = 10);

bool is_utf8(std::string_view bytes);
bool has_utf16_mark(std::string_view bytes);

// Converts the letters of ASCII and Latin-1 to lower case.
std::string fold_case(std::string_view text);

// An author's text for a message: in double quotes, cut if long, and always printable UTF-8.
std::string in_quotes(std::string_view text);

// Such as "16 x 32".
std::string size_text(std::int64_t width, std::int64_t height);

}  // namespace scandeck
