#include "web/window/logic/search_case.h"

#include "sim/formats/text.h"

namespace scandeck {
namespace {

// Where `distance` is 1, capitals and small letters alternate.
struct Capitals {
  int first, last, distance;
};

constexpr Capitals kCapitals[] = {
    {0x100, 0x12E, 1},    {0x132, 0x136, 1},  {0x139, 0x147, 1},  {0x14A, 0x176, 1},
    {0x178, 0x178, -121}, {0x179, 0x17D, 1},  {0x1A0, 0x1A4, 1},  {0x1AF, 0x1AF, 1},
    {0x1CD, 0x1DB, 1},    {0x1DE, 0x1EE, 1},  {0x1F8, 0x21E, 1},  {0x386, 0x386, 38},
    {0x388, 0x38A, 37},   {0x38C, 0x38C, 64}, {0x38E, 0x38F, 63}, {0x391, 0x3AB, 32},
    {0x3C2, 0x3C2, 1},    {0x400, 0x40F, 80}, {0x410, 0x42F, 32}, {0x460, 0x480, 1},
    {0x48A, 0x4BE, 1},    {0x4C1, 0x4CD, 1},  {0x4D0, 0x52E, 1},  {0x531, 0x556, 48},
    {0x1E00, 0x1E94, 1},  {0x1EA0, 0x1EFE, 1}};

int small_letter(int code) {
  for (const auto [first, last, distance] : kCapitals) {
    if (code < first || code > last) continue;
    return distance == 1 && (code - first) % 2 == 1 ? code : code + distance;
  }
  return code;
}

}  // namespace

std::string fold_for_search(std::string_view text) {
  std::string folded = fold_case(text);
  for (std::size_t at = 0; at < folded.size(); ++at) {
    const int lead = static_cast<unsigned char>(folded[at]);
    const std::size_t size = lead >= 0xC4 && lead <= 0xD5 ? 2 : lead == 0xE1 ? 3 : 0;
    if (size == 0 || at + size > folded.size() || !is_utf8(text.substr(at, size))) continue;
    int code = lead & 0x1F;
    for (std::size_t i = 1; i < size; ++i) code = code << 6 | (folded[at + i] & 0x3F);
    code = small_letter(code);
    for (std::size_t i = size - 1; i > 0; --i, code >>= 6) {
      folded[at + i] = static_cast<char>(0x80 | (code & 0x3F));
    }
    folded[at] = static_cast<char>((lead & 0xE0) | code);
  }
  return folded;
}

}  // namespace scandeck
