#include "sim/assets/atlas.h"

#include <vector>

#include "sim/assets/folder.h"
#include "sim/assets/problems.h"

namespace scandeck {
namespace {

constexpr std::size_t kMostFields = 7;

std::vector<std::string_view> split_fields(const LineReader& line) {
  std::vector<std::string_view> fields;
  std::string_view rest = line.text();
  while (!rest.empty() && rest[0] != '#' && fields.size() <= kMostFields) {
    if (rest[0] == '"') {
      const std::size_t close = rest.find('"', 1);
      if (close == std::string_view::npos) {
        refuse(line.number(), "a double quote is not closed; add one after the name");
      }
      fields.push_back(rest.substr(1, close - 1));
      rest.remove_prefix(close + 1);
    } else {
      fields.push_back(rest.substr(0, rest.find_first_of(" \t#")));
      rest.remove_prefix(fields.back().size());
    }
    rest = trim(rest);
  }
  return fields;
}

}  // namespace

std::optional<AtlasLine> parse_atlas_line(const LineReader& line) {
  const std::vector<std::string_view> fields = split_fields(line);
  if (fields.empty()) return std::nullopt;
  const int number = line.number();
  if (fields.size() == 1 || fields[0].empty()) {
    refuse(number, in_quotes(line.text()) +
                       " is not a sprite; write a name, then its file, as in `ship ship.png`");
  }
  AtlasLine parsed{fields[0], fields[1]};
  check_name(parsed.name, number);
  check_name(parsed.file, number);

  const std::string extension = fold_case(extension_of(parsed.file));
  parsed.is_export = extension == ".json";
  if (!parsed.is_export && extension != ".png") {
    refuse(number, in_quotes(parsed.file) +
                       " is neither a .png nor an Aseprite .json export; name one of those, in "
                       "double quotes if it has spaces");
  }
  if (fields.size() == 2) return parsed;
  if (parsed.is_export) {
    refuse(number, "an Aseprite export brings its own frames; write nothing after its name");
  }
  if (fields.size() != 6 && fields.size() != kMostFields) {
    refuse(number, "after the file, write x y w h and perhaps a number of frames, or nothing");
  }
  const auto field = [&](std::size_t at, const char* what, int lowest) {
    const auto value = parse_integer(fields[at]);
    if (!value || *value < lowest || *value > INT32_MAX) {
      refuse(number, std::string(what) + " must be a whole number from " + std::to_string(lowest) +
                         ", not " + in_quotes(fields[at]));
    }
    return *value;
  };
  parsed.rect = {field(2, "x", 0), field(3, "y", 0), field(4, "w", 1), field(5, "h", 1)};
  if (fields.size() == kMostFields) parsed.frames = field(6, "frames", 1);
  return parsed;
}

}  // namespace scandeck
