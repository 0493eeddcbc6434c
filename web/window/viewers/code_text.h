#pragma once

#include <span>
#include <vector>

#include "web/window/logic/lua_colours.h"
#include "web/window/logic/requires.h"
#include "web/window/logic/text_rows.h"
#include "web/window/viewers/viewers.h"

namespace scandeck {

// A file's text with its colours and links, drawn a row at a time.
class CodeText {
 public:
  struct Highlights {
    TextRange selection;
    std::span<const TextRange> matches;  // from the first that the row can show
  };

  explicit CodeText(const ViewedFile& file);

  const SourceText& source() const { return source_; }
  const Require* link_at(int offset) const;  // null if there is none

  // `left` is where column 0 lies, once scrolled.
  void draw_row(TextRows::Row row, Area area, float left, Face face, Highlights highlights) const;

 private:
  SourceText source_;
  std::vector<Token> tokens_;   // empty unless it is Lua
  std::vector<Require> links_;  // to files that exist
};

}  // namespace scandeck
