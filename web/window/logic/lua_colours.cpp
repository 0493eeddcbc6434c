#include "web/window/logic/lua_colours.h"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "lua-api/api.h"

namespace scandeck {
namespace {

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

bool among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {}

  std::size_t position() const { return std::min(at_, text_.size()); }

  Token next() {
    const char first = peek();
    if (first == '-' && peek(1) == '-') {
      at_ += 2;
      if (!skip_long_bracket()) at_ = text_.find('\n', at_);
      return Token::kComment;
    }
    if (skip_long_bracket()) return Token::kString;
    if (first == '"' || first == '\'') return skip_quoted();
    if (is_digit(first) || (first == '.' && is_digit(peek(1)))) return skip_number();
    if (is_name_byte(first)) return skip_name();
    at_ += first == '.' && peek(1) == '.' ? 2 : 1;
    return first > ' ' ? Token::kPunctuation : Token::kPlain;
  }

 private:
  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }

  bool skip_long_bracket() {
    if (peek() != '[') return false;
    std::size_t level = 0;
    while (peek(1 + level) == '=') ++level;
    if (peek(1 + level) != '[') return false;
    const std::size_t end = text_.find("]" + std::string(level, '=') + "]", at_);
    at_ = end == std::string_view::npos ? end : end + level + 2;
    return true;
  }

  Token skip_quoted() {
    const char quote = text_[at_++];
    while (at_ < text_.size() && peek() != quote && peek() != '\n') {
      const bool skips_space = peek() == '\\' && peek(1) == 'z';
      at_ += peek() == '\\' ? 2 : 1;
      if (skips_space) at_ = std::min(text_.find_first_not_of(" \t\n", at_), text_.size());
    }
    if (peek() == quote) ++at_;
    return Token::kString;
  }

  Token skip_number() {
    const char exponent = peek() == '0' && (peek(1) | 0x20) == 'x' ? 'p' : 'e';
    while (is_name_byte(peek()) || peek() == '.') {
      const bool has_sign = (peek() | 0x20) == exponent && (peek(1) == '-' || peek(1) == '+');
      at_ += has_sign ? 2 : 1;
    }
    return Token::kConstant;
  }

  Token skip_name() {
    const std::size_t begin = at_;
    while (is_name_byte(peek())) ++at_;
    const std::string_view name = text_.substr(begin, at_ - begin);
    if (among(name, {"true", "false", "nil"})) return Token::kConstant;
    if (among(name, {"and", "break", "do", "else", "elseif", "end", "for", "function", "goto", "if",
                     "in", "local", "not", "or", "repeat", "return", "then", "until", "while"})) {
      return Token::kKeyword;
    }
    const bool is_field = begin > 1 && text_[begin - 1] == '.' && text_[begin - 2] != '.';
    if (peek() == '.' && !is_field &&
        std::ranges::count(api_modules(), name, &ApiModule::name) > 0) {
      return Token::kApi;
    }
    return peek() == '(' ? Token::kCall : Token::kPlain;
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

bool is_name_byte(char byte) {
  return is_digit(byte) || byte == '_' || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

std::vector<Token> colour_lua(std::string_view text) {
  std::vector<Token> tokens;
  tokens.reserve(text.size());
  for (Lexer lexer(text); tokens.size() < text.size();) {
    const Token token = lexer.next();
    tokens.resize(lexer.position(), token);
  }
  return tokens;
}

}  // namespace scandeck
