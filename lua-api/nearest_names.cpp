#include "lua-api/nearest_names.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>

namespace scandeck {
namespace {

// Edits that turn one name into the other, whatever the case of their letters. Only the start of
// a long name counts, which bounds the time.
int edit_distance(std::string_view a, std::string_view b) {
  constexpr std::size_t kComparedBytes = 48;
  a = a.substr(0, kComparedBytes);
  b = b.substr(0, kComparedBytes);
  const auto fold = [](unsigned char letter) { return std::tolower(letter); };
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    int diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const int replaced = diagonal + int{fold(letter) != fold(b[j - 1])};
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string suggest_nearest(std::string_view name, const std::vector<std::string>& known) {
  constexpr std::size_t kMostSuggestions = 3;
  std::vector<std::pair<int, std::string_view>> ranked;
  ranked.reserve(known.size());
  for (const std::string& candidate : known) {
    // A name given without its group is as good as found.
    const bool lacks_group = candidate.ends_with("/" + std::string(name.substr(0, 256)));
    ranked.emplace_back(lacks_group ? 0 : edit_distance(name, candidate), candidate);
  }
  if (ranked.empty()) return "";
  std::ranges::sort(ranked);
  const int worst_distance = ranked.front().first + 1;
  std::string text = "; did you mean ";
  for (std::size_t i = 0; i < std::min(ranked.size(), kMostSuggestions); ++i) {
    if (ranked[i].first > worst_distance) break;
    text += (i == 0 ? "\"" : " or \"") + std::string(ranked[i].second) + "\"";
  }
  return text + "?";
}

}  // namespace scandeck
