#include "sim/formats/game_info.h"

#include "sim/formats/json_value.h"
#include "sim/formats/text.h"

namespace scandeck {
namespace {

// Returns nullopt unless it is a list of strings.
std::optional<std::vector<std::string>> read_strings(const Json& list) {
  if (list.type() != Json::Type::kArray) return std::nullopt;
  std::vector<std::string> strings;
  for (const Json item : list.items()) {
    if (item.type() != Json::Type::kString) return std::nullopt;
    strings.emplace_back(item.string());
  }
  return strings;
}

}  // namespace

GameInfo read_game_info(std::string_view bytes, FileProblems& problems) {
  const auto document = read_json(bytes);
  const Json root = document->root();
  if (root.type() != Json::Type::kObject) {
    refuse(root.line(), R"(this must be one object, such as {"title": "My game"})");
  }
  GameInfo info{.source = JsonSource(root)};
  for (const Json member : root.items()) {
    std::string* const field = member.key() == "title"         ? &info.title
                               : member.key() == "description" ? &info.description
                               : member.key() == "controls"    ? &info.controls
                                                               : nullptr;
    if (field != nullptr) {
      problems.attempt([&] { *field = member.string_or(""); });
    } else if (member.key() == "thumbnail_frame") {
      problems.attempt(
          [&] { info.thumbnail_frame = static_cast<int>(member.integer(0, INT32_MAX)); });
    } else if (member.key() == "publish") {
      auto patterns = read_strings(member);
      if (!patterns) {  // only a warning, since the list has no bearing on play
        problems.warn(member.line(),
                      R"("publish" is not used; make it a list, such as ["notes.txt"])");
      }
      info.publish_patterns = std::move(patterns).value_or(std::vector<std::string>());
    } else {
      problems.warn(member.line(), in_quotes(member.key()) +
                                       " is not used; the keys are title, description, controls, "
                                       "thumbnail_frame and publish");
    }
  }
  return info;
}

std::string write_game_info(const GameInfo& info) {
  JsonValue root(info.source, parse_json_value("{\n  \"title\": \"\"\n}\n"));
  root.set("title", info.title, "");
  root.set("description", info.description, "");
  root.set("controls", info.controls, "");
  if (info.thumbnail_frame) {
    root.set("thumbnail_frame", *info.thumbnail_frame);
  } else {
    root.erase("thumbnail_frame");
  }
  const auto old = info.source ? read_strings(info.source.json()["publish"]) : std::nullopt;
  if (old ? *old != info.publish_patterns : !info.publish_patterns.empty()) {
    if (!old) root["publish"] = {};
    root.set_list("publish", info.publish_patterns,
                  [](const std::string& pattern) { return JsonValue(pattern); });
  }
  return write_json(root);
}

}  // namespace scandeck
