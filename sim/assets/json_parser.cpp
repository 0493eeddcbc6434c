// The loaders' one use of nlohmann/json: its parser's events fill a JsonDocument.
#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

#include "sim/assets/json.h"
#include "sim/assets/limits.h"
#include "sim/assets/problems.h"
#include "sim/assets/text.h"

namespace scandeck {
namespace {

// The events carry no position, so the parser reads through an iterator that shows where it is.
struct WatchedIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char** position;

  reference operator*() const { return **position; }
  WatchedIterator& operator++() {
    ++*position;
    return *this;
  }
  bool operator==(const WatchedIterator& other) const { return *position == *other.position; }
};

}  // namespace

class JsonDocument::Builder {
 public:
  using Type = Json::Type;

  Builder(JsonDocument& document, const char* start)
      : position(start), document_(document), counted_(start) {}

  const char* position;

  bool null() { return add(Type::kAbsent, 0); }
  bool boolean(bool value) { return add(Type::kBoolean, value ? 1 : 0); }
  bool number_integer(std::int64_t value) {
    document_.integers_.push_back(value);
    return add(Type::kInteger, document_.integers_.size() - 1, true);
  }
  bool number_unsigned(std::uint64_t value) {
    if (value <= UINT32_MAX) return add(Type::kInteger, value);
    return value <= INT64_MAX ? number_integer(static_cast<std::int64_t>(value))
                              : number_float(static_cast<double>(value), "");
  }
  bool number_float(double value, const std::string& /*spelling*/) {
    document_.reals_.push_back(value);
    return add(Type::kReal, document_.reals_.size() - 1);
  }
  bool string(const std::string& value) {
    document_.characters_ += value;
    document_.string_starts_.push_back(document_.characters_.size());
    return add(Type::kString, document_.string_starts_.size() - 2);
  }
  bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }  // never in text
  bool key(const std::string& name) { return string(name); }
  bool start_object(std::size_t /*size*/) { return open(Type::kObject); }
  bool start_array(std::size_t /*size*/) { return open(Type::kArray); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t /*offset*/, const std::string& token, const std::exception& error) {
    // The library's text is "[its id] its place - the cause; last read: 'the token'; more".
    std::string_view cause = error.what();
    cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
    if (cause.find("UTF-8") != std::string_view::npos) {
      refuse(line(), "this text is not UTF-8; save the file as UTF-8");
    }
    // The token runs from the last string or number, and spells line ends out.
    const std::size_t last_break = token.rfind("<U+000A>");
    const std::string_view near =
        trim(std::string_view(token).substr(last_break == std::string::npos ? 0 : last_break + 8));
    refuse(line(), "this is not valid JSON: " + std::string(cause) +
                       (near.empty() ? "" : ", at " + in_quotes(near)) +
                       "; correct it, or export the file again");
  }

 private:
  // The parser has read one character past a number, and that may be a line end.
  int line() {
    for (; counted_ + 1 < position; ++counted_) line_ += *counted_ == '\n' ? 1 : 0;
    return line_;
  }
  bool add(Type type, std::uint64_t payload, bool wide = false) {
    document_.nodes_.push_back({static_cast<std::uint32_t>(type), wide,
                                static_cast<std::uint32_t>(line()),
                                static_cast<std::uint32_t>(payload)});
    return true;
  }
  bool open(Type type) {
    if (open_.size() == kMaxJsonDepth) {
      refuse(line(), "this JSON is nested past the limit of " + std::to_string(kMaxJsonDepth) +
                         " levels; flatten it");
    }
    open_.push_back(document_.nodes_.size());
    return add(type, 0);
  }
  bool close() {
    document_.nodes_[open_.back()].payload = document_.nodes_.size();
    open_.pop_back();
    return true;
  }

  JsonDocument& document_;
  std::vector<std::size_t> open_;
  const char* counted_;
  int line_ = 1;
};

JsonDocument::JsonDocument(std::string_view text) {
  if (text.empty())
    refuse(1, "this file is empty, which is not valid JSON; write or export it again");
  const char* end = text.data() + text.size();
  Builder builder(*this, end - text.size());
  // The public sax_parse() would also link the readers of five binary formats.
  using Input = nlohmann::detail::iterator_input_adapter<WatchedIterator>;
  nlohmann::detail::parser<nlohmann::json, Input>(Input({&builder.position}, {&end}))
      .sax_parse(&builder);
  // The parser takes a NUL for the end of the text.
  if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos) {
    refuse(1 + static_cast<int>(std::ranges::count(text.substr(0, nul), '\n')),
           "this is not valid JSON: it holds a NUL byte; export the file again");
  }
}

}  // namespace scandeck
