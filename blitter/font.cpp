#include "blitter/font.h"

#include <algorithm>
#include <iterator>

namespace scandeck {
namespace {

struct Glyph {
  char32_t code_point;
  GlyphRows rows;
};

constexpr Glyph kGlyphs[] = {
#include "font_glyphs.inc"
};

static_assert(std::ranges::is_sorted(kGlyphs, {}, &Glyph::code_point));
static_assert(kGlyphs[kSpaceGlyph].code_point == U' ' && kGlyphs[U'~' - U' '].code_point == U'~');

}  // namespace

GlyphId glyph_for(char32_t code_point) {
  constexpr char32_t kNoBreakSpace = 0xA0;
  if (code_point > U' ' && code_point <= U'~') return code_point - U' ';
  if (code_point <= kNoBreakSpace) return kSpaceGlyph;
  const Glyph* found = std::ranges::lower_bound(kGlyphs, code_point, {}, &Glyph::code_point);
  if (found == std::end(kGlyphs) || found->code_point != code_point) return U'?' - U' ';
  return found - kGlyphs;
}

const GlyphRows& glyph_rows(GlyphId glyph) { return kGlyphs[glyph].rows; }

}  // namespace scandeck
