// Text as people save it.
//
//   const std::string text = normalise_text(bytes);
//   for (LineReader lines(text); lines.next();) use(lines.number(), lines.text());
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace scandeck {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
std::string_view without_mark(std::string_view bytes);

// Without a leading BOM, and with each CRLF as LF. The game's hash depends on exactly this.
std::string normalise_text(std::string_view bytes);

// Steps through the lines that are not blank. LF, CRLF and a lone CR each end one.
class LineReader {
 public:
  explicit LineReader(std::string_view text) : rest_(text) {}

  bool next();
  int number() const { return number_; }                // from 1
  std::string_view text() const { return trimmed_; }    // without spaces and tabs at either end
  std::string_view untrimmed() const { return line_; }  // without its line end

 private:
  std::string_view rest_, line_, trimmed_;
  int number_ = 0;
};

std::string_view trim(std::string_view text);

// Takes the next run of characters other than spaces and tabs off the text; empty at its end.
std::string_view take_word(std::string_view& text);

// Empty unless the whole text is one number.
std::optional<std::int64_t> parse_integer(std::string_view text, int base = 10);

bool is_utf8(std::string_view bytes);
bool has_utf16_mark(std::string_view bytes);

// With the capitals of ASCII and Latin-1 made small.
std::string fold_case(std::string_view text);

// An author's text for a message: in double quotes, cut if long, and always printable UTF-8.
std::string in_quotes(std::string_view text);

// Such as "16 x 32".
std::string size_text(std::int64_t width, std::int64_t height);

}  // namespace scandeck
