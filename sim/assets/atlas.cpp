#include "sim/assets/atlas.h"

#include <algorithm>

#include "sim/assets/folder.h"
#include "sim/assets/problems.h"

namespace scandeck {
namespace {

constexpr std::size_t kMostFields = 7;

}  // namespace

std::vector<std::string_view> split_atlas_fields(std::string_view line) {
  std::vector<std::string_view> fields;
  while (!line.empty() && line[0] != '#' && fields.size() <= kMostFields) {
    const std::size_t close = line[0] == '"' ? line.find('"', 1) : std::string_view::npos;
    if (close != std::string_view::npos) {
      fields.push_back(line.substr(1, close - 1));
      line.remove_prefix(close + 1);
    } else {
      fields.push_back(line.substr(0, line.find_first_of(" \t#")));
      line.remove_prefix(fields.back().size());
    }
    line = trim(line);
  }
  return fields;
}

std::optional<AtlasLine> parse_atlas_line(const LineReader& line) {
  const std::vector<std::string_view> fields = split_atlas_fields(line.text());
  if (fields.empty()) return std::nullopt;
  const int number = line.number();
  if (std::ranges::any_of(fields, [](auto field) { return field.starts_with('"'); })) {
    refuse(number, "a double quote is not closed; add one after the name");
  }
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
