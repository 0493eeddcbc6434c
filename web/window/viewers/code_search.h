#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "web/window/logic/area.h"
#include "web/window/logic/source_text.h"
#include "web/window/ui/text_field.h"

namespace scandeck {

// The code view's search field, and its matches.
class CodeSearch {
 public:
  explicit CodeSearch(TextFields& fields) : fields_(fields) {}

  // Returns the match to go to, if the user asked for one. A new query starts at `offset`.
  std::optional<TextRange> draw(Area toolbar, const SourceText& source, int offset);

  // The start offsets of the matches that begin within `range`.
  std::span<const int> matches_in(TextRange range) const;
  int match_bytes() const { return static_cast<int>(query_.size()); }

 private:
  TextFields& fields_;
  std::string query_;
  std::vector<int> matches_;
  int current_ = 0;
};

}  // namespace scandeck
