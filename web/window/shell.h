// The simulator's window. All of its state that panes share is the one Shell.
//
//   web/page (TypeScript) --events--> input.cpp, opening.cpp --> Shell <-- panes/, viewers/
//                         <--calls--- page.h                       ^
//                         --frames--> frame.cpp: tick, paint, draw_window(), render
//
//   logic/     what needs neither ImGui nor a browser, with unit tests
//   ui/        the theme, text and controls that panes are made of
//   panes/     one file for each part of the window; panes/window.cpp places them
//   viewers/   one file for each kind of game file
//   inspector/ the line bars, the timeline, the Line and Pool tabs, and downloads
//
// Where things attach:
//
//   each 60 Hz tick, and silence       tick() and on_browser_frame() in frame.cpp
//   pausing, stepping, watching        Shell::playback
//   on, beside and under the screen    panes/stage.cpp; ask for room in panes/window.cpp
//   a tab beside the code              kTabs in panes/tabs.cpp
//   a file at a line; the gutter       show_file(); viewers/code_view.cpp
//   buttons and links                  panes/top_bar.cpp
//   preferences                        recall_number() and the like, in page.h
//   the address, and opening a game    web/page/games.ts, then open_game() in opening.cpp
//   calls from TypeScript              an EMSCRIPTEN_BINDINGS block beside the code, with its types
//                                      in web/page/shell.ts; it should end with request_redraw()
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/window/logic/controls.h"
#include "web/window/logic/game_catalog.h"
#include "web/window/logic/layout.h"
#include "web/window/logic/pacer.h"
#include "web/window/logic/playback.h"
#include "web/window/logic/status.h"
#include "web/window/screen.h"

namespace scandeck {

struct ListedFile {
  std::string name, hash;
  int size_bytes = 0;
};

// A published version, with the files that the console reads loaded.
struct OpenGame : ListedGame {
  std::string description, controls;
  std::vector<ListedFile> files;
  std::shared_ptr<const Game> game;
};

// What stands in for the screen while no game is open.
struct Notice {
  std::string text;
  std::optional<float> progress;  // 0 to 1 while loading; none after a failure
};

struct ShownFile {
  std::string name;
  int line = 0;     // to scroll to and mark; 0 for none
  int request = 0;  // counts the calls to show_file()
};

struct Shell {
  GameCatalog catalog;
  std::string picked;  // "author/project" of the game that is open or on its way
  std::optional<OpenGame> open;
  Notice notice;

  Playback playback;
  Controls controls;
  Pacer pacer;
  RecentFrames recent_frames;
  Screen screen;

  // The browser.
  bool embedded = false, full_screen = false, can_go_full_screen = false, hidden = false;
  bool touch = false;  // the player uses fingers
  float pixel_ratio = 1;
  int gamepads = 0;

  PaneSizes sizes;
  Layout layout;
  std::string tab;  // a name in kTabs
  ShownFile file;
  bool help_open = false;
};

Shell& shell();

// Nothing is drawn while nothing changes. Input and ticks call this themselves.
void request_redraw();
// Lets the panes act on input now, without drawing: a browser allows full screen, the clipboard
// and new tabs only within the player's gesture.
void update_window();

void restart_game();
// Replays a trace of the open game. Returns why it cannot, or nothing.
std::string watch_trace(const std::string& bytes);
// Over the screen, until it is closed or another play begins. An empty text closes it.
void show_message(std::string text);
// Brings up the file's tab.
void show_file(std::string_view name, int line = 0);

}  // namespace scandeck
