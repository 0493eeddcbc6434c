#include "web/window/viewers/code_text.h"

#include <imgui_internal.h>

#include <algorithm>

#include "web/window/ui/probe.h"

namespace scandeck {
namespace {

// In the order of Token.
constexpr ImU32 kTokenColours[] = {kBodyText,          kViolet, kAmber,  kGreen,
                                   to_pixel(0x76829B), kBlue,   kAccent, kDimText};

}  // namespace

CodeText::CodeText(const ViewedFile& file) : source_(file.bytes) {
  if (!file.name.ends_with(".lua")) return;
  tokens_ = colour_lua(source_.text());
  links_ = find_requires(source_.text(), tokens_);
  std::erase_if(links_, [&](const Require& link) { return !file.game.files.contains(link.file); });
}

const Require* CodeText::link_at(int offset) const {
  const auto link = std::ranges::upper_bound(links_, offset, {},
                                             [](const Require& each) { return each.range.end; });
  return link != links_.end() && link->range.contains(offset) ? &*link : nullptr;
}

void CodeText::draw_row(TextRows::Row row, Area area, float left, Face face,
                        Highlights highlights) const {
  ImDrawList* list = ImGui::GetWindowDrawList();
  const ImFont& font = *font_of(face);
  const char* text = source_.text().data();
  const float width = text_width("0", face), y = area.centred(0, font.FontSize).y;
  const float start = left + row.first_column * width;
  auto& [selection, matches] = highlights;
  int offset = row.range.begin, column = row.first_column;
  float x = start;
  while (offset < row.range.end && x < area.right()) {
    const int char_offset = offset;
    source_.step(offset, column);
    const Area cell = {x, area.y, left + column * width - x, area.height};
    x = cell.right();
    if (cell.x < area.x) continue;

    while (!matches.empty() && matches.front().end <= char_offset) matches = matches.subspan(1);
    if (selection.contains(char_offset)) {
      fill(cell, with_alpha(kBlue, 90));
    } else if (!matches.empty() && matches.front().contains(char_offset)) {
      fill(cell, with_alpha(kAmber, 60));
    }
    unsigned code = static_cast<unsigned char>(text[char_offset]);
    if (code == ' ') continue;
    if (code >= 0x80) ImTextCharFromUtf8(&code, text + char_offset, text + offset);
    const Token token = tokens_.empty() ? Token::kPlain : tokens_[char_offset];
    const ImU32 colour = kTokenColours[static_cast<int>(token)];
    font.RenderChar(list, font.FontSize, {cell.x, y}, colour, code);
    if (token == Token::kString && link_at(char_offset) != nullptr) {
      fill({cell.x, y + font.FontSize, cell.width, dp(1)}, with_alpha(colour, 130));
    }
  }
  if (text[offset] == '\n' && selection.contains(offset) && x >= area.x) {
    fill({x, area.y, width / 2, area.height}, with_alpha(kBlue, 90));
  }
  probe_text(source_.slice(row.range), {start, area.y, x - start, area.height});
}

}  // namespace scandeck
