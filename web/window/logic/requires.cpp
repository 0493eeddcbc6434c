#include "web/window/logic/requires.h"

namespace scandeck {

std::vector<Require> find_requires(std::string_view text, std::span<const Token> tokens) {
  constexpr std::string_view kWord = "require";
  constexpr auto kNone = std::string_view::npos;
  std::vector<Require> found;
  for (auto at = text.find(kWord); at != kNone; at = text.find(kWord, at + 1)) {
    if (tokens[at] == Token::kComment || tokens[at] == Token::kString) continue;
    const char before = at > 0 ? text[at - 1] : ' ';
    if (is_name_byte(before) || before == '.' || before == ':') continue;
    const auto open = text.find_first_not_of(" \t(", at + kWord.size());
    if (open == kNone || (text[open] != '"' && text[open] != '\'')) continue;
    const auto close = text.find_first_of("\"'\n", open + 1);
    if (close == kNone || text[close] != text[open]) continue;
    found.push_back({{static_cast<int>(at), static_cast<int>(close + 1)},
                     std::string(text.substr(open + 1, close - open - 1)) + ".lua"});
  }
  return found;
}

}  // namespace scandeck
