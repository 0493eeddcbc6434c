// Every format in this folder has a plain document, a reader and a writer:
//
//   PaletteFile palette = read_palette(bytes, problems);
//   palette.entries[3].colour = 0xFF8000;
//   save(write_palette(palette));
//
// A document and its parts each have a `source` member, which holds how the file spelled them. The
// writer goes through the values, and reuses the spelling of each that has not changed. So an
// unchanged document gives the same bytes, and an edit keeps all that it did not touch. A part may
// be moved, copied or erased, and a new one needs no source.
//
// Readers report as problems.h describes. Writers throw std::invalid_argument for a document that
// the format cannot hold.
#pragma once

#include <stdexcept>

namespace scandeck {

// The base of every `source` member. It makes documents compare by content alone.
struct SourceForm {
  friend bool operator==(const SourceForm&, const SourceForm&) { return true; }
};

inline void require_writable(bool holds, const char* rule) {
  if (!holds) throw std::invalid_argument(rule);
}

}  // namespace scandeck
