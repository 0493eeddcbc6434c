#include "web/window/logic/game_search.h"

#include <algorithm>

#include "sim/formats/text.h"

namespace scandeck {
namespace {

// From a little before the match, so that a narrow list still shows it.
std::string excerpt_of(const SourceText& source, TextRange line, TextRange match) {
  constexpr int kBytesBefore = 16, kBytesAfter = 160;
  int begin = std::max(line.begin, match.begin - kBytesBefore);
  while (begin > line.begin && (source.text()[begin] & 0xC0) == 0x80) --begin;
  const bool cut = !trim(source.slice({line.begin, begin})).empty();
  return (cut ? "…" : "") +
         std::string(trim(source.slice({begin, std::min(line.end, match.end + kBytesAfter)})));
}

}  // namespace

bool is_text_file(std::string_view name, std::string_view bytes) {
  return name.ends_with(".lua") || bytes.find('\0') == std::string_view::npos;
}

std::vector<GameMatch> search_files(const GameFiles& files, std::string_view query) {
  std::vector<GameMatch> matches;
  if (query.empty()) return matches;
  for (const bool lua : {true, false}) {
    for (const auto& [name, bytes] : files) {
      if (name.ends_with(".lua") != lua || !is_text_file(name, bytes)) continue;
      const SourceText source(bytes);
      for (const TextRange range : source.find_all(query)) {
        const int line = source.line_at(range.begin);
        matches.push_back({name, range, line + 1, excerpt_of(source, source.line(line), range)});
        if (matches.size() == kMaxGameMatches) return matches;
      }
    }
  }
  return matches;
}

}  // namespace scandeck
