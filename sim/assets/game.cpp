#include "sim/assets/game.h"

#include "sim/assets/inflate_allowance.h"
#include "sim/assets/json.h"
#include "sim/assets/loading.h"
#include "sim/assets/sheets.h"
#include "sim/assets/text.h"
#include "sim/audio/mod.h"
#include "sim/audio/wav.h"

namespace scandeck {
namespace {

void load_code(Loading& loading) {
  FileProblems(loading.problems, "main.lua").attempt([&] {
    loading.folder.require("main.lua", 0, "every game starts there, and `scandeck new` writes one");
  });
  for (const std::string& file : loading.folder.names_ending(".lua")) {
    FileProblems(loading.problems, file).attempt([&] {
      loading.game.names.sources.emplace(file, loading.folder.read_text(file));
    });
  }
}

// Only a warning, since the list has no bearing on play.
std::vector<std::string> read_patterns(const Json& list, FileProblems& problems) {
  std::vector<std::string> patterns;
  if (list.type() == Json::Type::kArray) {
    for (const Json item : list.items()) {
      if (item.type() == Json::Type::kString) patterns.emplace_back(item.string());
    }
    if (patterns.size() == list.items().count()) return patterns;
  }
  problems.warn(list.line(), R"("publish" is not used; make it a list, such as ["notes.txt"])");
  return {};
}

void load_description(Loading& loading) {
  if (!loading.folder.has("game.json")) return;
  FileProblems problems(loading.problems, "game.json");
  problems.attempt([&] {
    const JsonDocument document(loading.folder.read_text("game.json"));
    const Json root = document.root();
    if (root.type() != Json::Type::kObject) {
      refuse(root.line(), R"(this must be one object, such as {"title": "My game"})");
    }
    Game& game = loading.game;
    for (const Json member : root.items()) {
      std::string* const field = member.key() == "title"         ? &game.title
                                 : member.key() == "description" ? &game.description
                                 : member.key() == "controls"    ? &game.controls
                                                                 : nullptr;
      if (field != nullptr) {
        problems.attempt([&] { *field = member.string_or(""); });
      } else if (member.key() == "thumbnail_frame") {
        problems.attempt(
            [&] { game.thumbnail_frame = static_cast<int>(member.integer(0, INT32_MAX)); });
      } else if (member.key() == "publish") {
        game.publish_patterns = read_patterns(member, problems);
      } else {
        problems.warn(member.line(), in_quotes(member.key()) +
                                         " is not used; the keys are title, description, controls, "
                                         "thumbnail_frame and publish");
      }
    }
  });
}

ByName<int> load_sounds(Loading& loading, std::string_view extension,
                        void (*check)(std::string_view)) {
  ByName<int> numbers;
  for (const std::string& file : loading.folder.names_ending(extension)) {
    const std::string_view bytes = loading.folder.read_bytes(file);
    FileProblems(loading.problems, file).attempt([&] { check(bytes); });
    numbers.emplace(stem_of(file), 0);
  }
  int next = 0;
  for (auto& [name, number] : numbers) number = next++;
  return numbers;
}

}  // namespace

std::shared_ptr<const Game> load_game(GameFiles files) {
  auto game = std::make_shared<Game>();
  game->files = std::move(files);
  Problems problems;
  SourceFolder folder(game->files, problems);
  if (folder.within_limits()) {
    Loading loading{*game, problems, folder};
    load_code(loading);
    load_description(loading);
    load_groups(loading);
    {
      const InflateAllowance for_all_files;
      Sheets sheets(loading);
      load_sprites(loading, sheets);
      load_maps(loading, sheets);
    }
    game->names.effects = load_sounds(loading, ".wav", check_wav);
    game->names.songs = load_sounds(loading, ".mod", check_mod);
    folder.report_case_twins();
  }
  game->files_read = folder.names_read();
  game->hash = folder.hash();
  game->errors = problems.errors.take();
  game->warnings = problems.warnings.take();
  return game;
}

}  // namespace scandeck
