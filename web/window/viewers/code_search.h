#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "web/window/logic/area.h"
#include "web/window/logic/source_text.h"

namespace scandeck {

// The code view's search field, and its matches.
class CodeSearch {
 public:
  // Returns the match to go to, if the reader asked for one. A new query looks from `offset` on.
  std::optional<TextRange> draw(Area toolbar, const SourceText& source, int offset);

  // Where the matches that begin within `range` do so.
  std::span<const int> matches_in(TextRange range) const;
  int match_bytes() const { return static_cast<int>(query_.size()); }

 private:
  std::string query_;
  std::vector<int> matches_;
  int current_ = 0;
};

}  // namespace scandeck
