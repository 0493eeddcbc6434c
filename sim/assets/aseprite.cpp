#include "sim/assets/aseprite.h"

#include <algorithm>
#include <set>

#include "sim/assets/json.h"
#include "sim/assets/limits.h"
#include "sim/assets/text.h"

namespace scandeck {
namespace {

using Tag = AsepriteExport::Tag;

std::int64_t length(const Json& value) { return value.integer(1, INT32_MAX); }

SheetRect read_rect(const Json& rect) {
  return {rect["x"].integer(0, INT32_MAX), rect["y"].integer(0, INT32_MAX), length(rect["w"]),
          length(rect["h"])};
}

SheetFrame read_frame(const Json& json) {
  SheetFrame frame{.rect = read_rect(json["frame"]), .line = json.line()};
  if (json["rotated"].boolean_or(false)) {
    refuse(frame.line, "this frame is stored rotated; export the sheet without rotation");
  }
  if (const Json duration = json["duration"]; duration.present()) {
    frame.duration_ms = length(duration);
  }
  SheetRect& rect = frame.rect;
  const Json kept_json = json["spriteSourceSize"];
  const SheetRect kept =
      kept_json.present() ? read_rect(kept_json) : SheetRect{0, 0, rect.width, rect.height};
  const Json full = json["sourceSize"];
  frame.width_px = full.present() ? length(full["w"]) : kept.width;
  frame.height_px = full.present() ? length(full["h"]) : kept.height;
  frame.offset_x_px = kept.x;
  frame.offset_y_px = kept.y;

  // Aseprite counts Inner Padding in the frame's rectangle, and nowhere else.
  const std::int64_t padding = (rect.width - kept.width) / 2;
  if (padding < 0 || rect.width != kept.width + 2 * padding ||
      rect.height != kept.height + 2 * padding || kept.x + kept.width > frame.width_px ||
      kept.y + kept.height > frame.height_px) {
    refuse(frame.line,
           "this frame's \"frame\", \"spriteSourceSize\" and \"sourceSize\" do not fit together; "
           "export the sheet again");
  }
  rect = {rect.x + padding, rect.y + padding, kept.width, kept.height};
  return frame;
}

Tag read_tag(const Json& json, std::int64_t frame_count) {
  Tag tag{.name = std::string(json["name"].string()), .line = json.line()};
  check_name(tag.name, tag.line);
  const std::int64_t from = json["from"].integer(0, INT32_MAX);
  const std::int64_t to = json["to"].integer(from, INT32_MAX);
  if (to >= frame_count) {
    refuse(tag.line, "the tag " + in_quotes(tag.name) + " runs to frame " + std::to_string(to) +
                         ", but the export has only " + std::to_string(frame_count) +
                         " frames; export all frames, with Ignore Empty off");
  }
  const std::string_view direction = json["direction"].string_or("forward");
  const bool backward = direction == "reverse" || direction == "pingpong_reverse";
  const bool bounces = direction == "pingpong" || direction == "pingpong_reverse";
  if (!backward && !bounces && direction != "forward") {
    refuse(tag.line, "the direction " + in_quotes(direction) +
                         " is unknown; use forward, reverse, pingpong or pingpong_reverse");
  }
  const auto count = static_cast<int>(to - from + 1);
  const int steps = bounces ? std::max(1, 2 * count - 2) : count;
  for (int step = 0; step < steps; ++step) {
    const int along = step < count ? step : steps - step;
    tag.frames.push_back(static_cast<int>(backward ? to - along : from + along));
  }
  return tag;
}

// A frame's name, split at its last run of digits.
struct NumberedName {
  std::string rest;
  std::optional<std::int64_t> number;

  explicit NumberedName(std::string name) : rest(std::move(name)) {
    constexpr std::string_view kDigits = "0123456789";
    const std::size_t last = rest.find_last_of(kDigits);
    if (last == std::string::npos) return;
    const std::size_t first = rest.find_last_not_of(kDigits, last) + 1;
    number = parse_integer(std::string_view(rest).substr(first, last + 1 - first));
    rest.erase(first, last + 1 - first);
  }
};

// Aseprite counts a tag's range within its own sprite, and does not say where each sprite starts.
// Only the frames' names can show that the sheet is one sprite's frames, all of them, in order.
bool tag_ranges_hold(const AsepriteExport& sheet, const std::vector<std::string>& names) {
  const SheetFrame& first = sheet.frames.front();
  const auto same_size = [&](const SheetFrame& frame) {
    return frame.width_px == first.width_px && frame.height_px == first.height_px;
  };
  if (!std::ranges::all_of(sheet.frames, same_size)) return false;

  // The usual names: "hero 0.aseprite", "hero 1.aseprite" and so on.
  const NumberedName start(names.front());
  bool alike = true;
  bool counts_up = true;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const NumberedName name(names[i]);
    alike = alike && name.rest == start.rest;
    counts_up = counts_up && start.number && name.number &&
                *name.number - *start.number == static_cast<std::int64_t>(i);
  }
  if (alike && counts_up) return true;

  // Else they must differ only by a number and by a tag that does cover the frame.
  std::vector<std::set<std::string>> readings(names.size());
  for (const Tag& tag : sheet.tags) {
    for (const int frame : tag.frames) {
      std::string name = names[frame];
      if (const std::size_t at = name.rfind(tag.name); at != std::string::npos) {
        readings[frame].insert(NumberedName(name.erase(at, tag.name.size())).rest);
      }
    }
  }
  const bool names_hold_tags = !std::ranges::all_of(readings, &std::set<std::string>::empty);
  if (!names_hold_tags && start.number) return false;
  ByName<std::size_t> frames_by_reading;
  for (std::size_t i = 0; i < names.size(); ++i) {
    readings[i].insert(NumberedName(names[i]).rest);
    for (const std::string& reading : readings[i]) ++frames_by_reading[reading];
  }
  // One sprite lists its tags by their first frames.
  const auto first_frame = [](const Tag& tag) { return std::ranges::min(tag.frames); };
  return std::ranges::is_sorted(sheet.tags, {}, first_frame) &&
         std::ranges::any_of(frames_by_reading,
                             [&](const auto& entry) { return entry.second == names.size(); });
}

}  // namespace

AsepriteExport parse_aseprite_export(std::string_view text, FileProblems& problems) {
  const JsonDocument document(text);
  const Json root = document.root();
  if (root.type() != Json::Type::kObject || !root["frames"].present() || !root["meta"].present()) {
    refuse(root.line(),
           "this is not an Aseprite sheet export, which has \"frames\" and \"meta\"; in Aseprite "
           "choose File > Export Sprite Sheet and tick JSON Data");
  }
  const Json meta = root["meta"];
  const Json image = meta["image"];
  if (!image.present()) {
    refuse(meta.line(), "this export names no image; export it again with Output File ticked");
  }
  AsepriteExport sheet;
  sheet.image = image.string().substr(image.string().find_last_of("/\\") + 1);
  sheet.image_line = image.line();
  if (const Json size = meta["size"]; size.present()) {
    sheet.image_width_px = length(size["w"]);
    sheet.image_height_px = length(size["h"]);
  }

  const Json frames = root["frames"];
  const auto frame_count = static_cast<std::int64_t>(frames.items().count());
  if (frame_count == 0) refuse(frames.line(), "this export has no frames; export it again");
  std::int64_t sprite_count = 0;
  const auto count_sprites = [&](std::int64_t more, int line) {
    sprite_count += more;
    if (sprite_count <= kMaxSprites) return;
    refuse(line, "these frames and tags are past the limit of " + std::to_string(kMaxSprites) +
                     " sprites; export fewer");
  };
  count_sprites(frame_count, frames.line());

  std::vector<std::string> names;
  for (const Json frame : frames.items()) {
    problems.attempt([&] {
      sheet.frames.push_back(read_frame(frame));
      const std::string_view name =
          frames.type() == Json::Type::kObject ? frame.key() : frame["filename"].string_or("");
      names.emplace_back(name.substr(0, 2 * kMaxNameBytes));
    });
  }
  const Json tags = meta["frameTags"];
  for (const Json tag : tags.items()) {
    if (problems.attempt([&] { sheet.tags.push_back(read_tag(tag, frame_count)); })) {
      count_sprites(std::ssize(sheet.tags.back().frames), tag.line());
    }
  }
  if (problems.failed() || sheet.tags.empty()) return sheet;

  if (!tag_ranges_hold(sheet, names)) {
    problems.error(tags.line(),
                   "this export packs several sprites or layers, or leaves frames out, so its tag "
                   "ranges cannot be trusted; export each tagged sprite whole to a sheet of its "
                   "own, or export without tags");
    return sheet;
  }
  std::set<std::string_view> tag_names;
  for (const Tag& tag : sheet.tags) {
    if (tag_names.insert(tag.name).second) continue;
    problems.error(tag.line, "two tags are named " + in_quotes(tag.name) + "; rename one");
  }
  return sheet;
}

}  // namespace scandeck
