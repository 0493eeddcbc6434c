#include "lua-api/api.h"

#include "lua-api/bindings/functions.h"

namespace scandeck {
namespace {

template <Binding kBinding, When kWhen>
int enter(lua_State* lua) {
  const Call call(lua);
  const bool drawing = call.devices.phase == Devices::Phase::kDraw;
  if (kWhen == When::kOnlyInDraw && !drawing) call.fail("works only inside _draw()");
  if (kWhen == When::kNotInDraw && drawing) {
    call.fail("_draw() must not change the game; call this from _update()");
  }
  return kBinding(call);
}

template <Binding kBinding, When kWhen = When::kAlways>
constexpr ApiFunction function(std::string_view name, std::string_view parameters,
                               std::string_view results, std::string_view help) {
  return {enter<kBinding, kWhen>, kWhen, name, parameters, results, help};
}

constexpr When kDraw = When::kOnlyInDraw;
constexpr When kNotDraw = When::kNotInDraw;

constexpr ApiModule kModules[] = {
    {"gfx", "Sprites, rectangles and colours."},
    {"bg", "The tiled background."},
    {"text", "Text, in an 8 x 16 font that has all of Latin-1."},
    {"pad", "The two game pads."},
    {"snd", "Music and effects."},
    {"sys", "The score and the time."},
};

constexpr ApiFunction kFunctions[] = {
    function<gfx_bundle>(
        "gfx.bundle", "", "",
        "Installs every palette group, variant and map in the folder; a second call does nothing. "
        "The simulator installs them before `main.lua` runs, so that a bad file is reported at "
        "once, and a game works without this call."),
    function<gfx_id>(
        "gfx.id", "name:string", "id:integer frames:integer",
        "The id of a sprite, such as `\"game/ship\"`, and its number of frames. Frames "
        "have consecutive ids."),
    function<gfx_size>("gfx.size", "id:integer", "width:integer height:integer",
                       "A sprite's size in pixels."),
    function<gfx_frame>(
        "gfx.frame", "id:integer ticks:number", "id:integer",
        "The id to draw `ticks` frames into the looping animation that `id` belongs "
        "to. It follows Aseprite's durations, and else shows each image for 6."),
    function<gfx_preload>(
        "gfx.preload", "id:integer count?:integer", "",
        "Asks for `count` sprites (1) ahead of need, so that none misses a frame. While `main.lua` "
        "first runs they load at once, and those that do not fit in the pool are dropped."),
    function<gfx_sprite, kDraw>(
        "gfx.sprite", "id:integer x:number y:number flags?:integer variant?:string", "",
        "Draws a sprite with its top-left corner at x, y. Flags: `gfx.FLIP_X`, `gfx.FLIP_Y`, "
        "`gfx.BEHIND`. The name of a palette variant recolours this sprite alone."),
    function<gfx_rect, kDraw>(
        "gfx.rect", "x:number y:number w:number h:number colour:integer flags?:integer", "",
        "Draws a filled rectangle; nothing if w or h is below 1. Its one flag is `gfx.BEHIND`."),
    function<gfx_clip, kDraw>(
        "gfx.clip", "x?:number y?:number w?:number h?:number", "",
        "Limits later sprites, rectangles and `text.draw` to a rectangle. No arguments lifts it."),
    function<gfx_backdrop>("gfx.backdrop", "colour:integer", "",
                           "Sets the colour behind everything, which is black at first."),
    function<gfx_palette>("gfx.palette", "group:string variant?:string", "",
                          "Loads a variant (`\"nuit\"` for `game.nuit.pal`), or the group's own "
                          "palette again, over all the group's entries."),
    function<gfx_color>("gfx.color", "group:string index:integer colour:integer", "",
                        "Changes one entry of a group's palette."),
    function<gfx_swatch>("gfx.swatch", "group:string index:integer variant?:string",
                         "colour:integer",
                         "One colour as the group's `.pal` file has it, or a variant's, for a "
                         "backdrop or a rectangle that must match the art."),
    function<gfx_fade>("gfx.fade", "amount:number colour?:integer", "",
                       "Mixes all but the text grid toward a colour (black), from 0 (not at all) "
                       "to 1 (fully)."),

    function<bg_map>("bg.map", "name:string", "map:integer",
                     "The id of a map: `\"game/niveau1\"` for `game-niveau1.map`, or "
                     "`\"game/niveau1.ground\"` for one tile layer of several."),
    function<bg_size>("bg.size", "map:integer", "width:integer height:integer tile_size:integer",
                      "A map's width and height in cells, and the size of its tiles in pixels."),
    function<bg_get>("bg.get", "map:integer cx:number cy:number", "tile?:integer flips?:integer",
                     "A cell's tile and its flips; `nil` if it is empty or outside the map."),
    function<bg_set, kNotDraw>(
        "bg.set", "map:integer cx:number cy:number tile?:integer flips?:integer", "",
        "Changes a cell; a `nil` tile empties it. A cell outside the map is left alone. Flips: "
        "`gfx.FLIP_X`, `gfx.FLIP_Y`, `bg.FLIP_DIAGONAL`."),
    function<bg_reset, kNotDraw>("bg.reset", "map:integer", "", "Undoes every `bg.set` on a map."),
    function<bg_objects>(
        "bg.objects", "map:integer", "objects:table[]",
        "A new list of the map file's Tiled objects, in file order. Each has `name`, `class`, `x`, "
        "`y`, `w`, `h`, `rotation`, `shape` and `properties`. A polygon or polyline also has "
        "`points` (each an `x` and a `y`, from the object's), and a tile object has `tile`."),
    function<bg_show, kDraw>(
        "bg.show", "map:integer|nil x:number y:number line?:number", "",
        "From screen `line` (0) down, screen pixel sx, sy shows map pixel x + sx, y + sy, "
        "wrapping. More calls split the screen, down to one per line, and the last to cover a line "
        "wins. A `nil` map shows none."),

    function<text_print, kDraw>(
        "text.print", "col:number row:number text:string|number colour?:integer", "",
        "Writes UTF-8 into the grid of 80 x 30 cells, over everything else; white by default. A "
        "space empties its cell, and `\\n` goes on under the first character."),
    function<text_draw, kDraw>(
        "text.draw", "x:number y:number text:string|number colour?:integer scale?:number", "",
        "Draws the same font at any pixel and enlarged 1 to 64 times, for titles. Each glyph is "
        "drawn and costed as a keyed sprite, and takes an entry of the display list."),

    function<pad_get>("pad.get", "player?:integer", "buttons:integer",
                      "The held buttons, as bits. Without a player (1 or 2), those of any pad."),
    function<pad_pressed>("pad.pressed", "player?:integer", "buttons:integer",
                          "The held buttons that were not held in the frame before."),

    function<snd_play>(
        "snd.play", "name:string volume?:number pan?:number", "",
        "Plays `name.wav` over the music, at a volume from 0 to 1 (1) and a pan from "
        "-1, left, to 1, right (0). Four play at a time, and the oldest gives way."),
    function<snd_music>(
        "snd.music", "name:string|nil volume?:number loop?:boolean", "",
        "Starts the four-channel `name.mod` from its beginning, looping by default. "
        "`nil` stops the music."),

    function<sys_score, kNotDraw>(
        "sys.score", "score:integer final?:boolean", "",
        "Announces the score; higher is better. `final` ends a run. A play's score is its best "
        "finished run or, with none, the last score announced."),
    function<sys_frame>("sys.frame", "", "frame:integer", "The logical frame's number, from 0."),
};

constexpr ApiConstant kConstants[] = {
    {"gfx.FLIP_X", kFlipX, "Mirrors left and right."},
    {"gfx.FLIP_Y", kFlipY, "Mirrors top and bottom."},
    {"gfx.BEHIND", kBehind, "Draws behind the background, where it shows through the holes."},
    {"bg.FLIP_DIAGONAL", kFlipDiagonal, "Swaps a tile's x and y, before the other flips."},
    {"pad.LEFT", kButtonLeft, "The left arrow."},
    {"pad.RIGHT", kButtonRight, "The right arrow."},
    {"pad.UP", kButtonUp, "The up arrow."},
    {"pad.DOWN", kButtonDown, "The down arrow."},
    {"pad.A", kButtonA, "Space, or Z."},
    {"pad.B", kButtonB, "X."},
    {"pad.START", kButtonStart, "Enter."},
    {"pad.SELECT", kButtonSelect, "Shift."},
};

// Pops a value into the field that a dotted name gives.
void set_member(lua_State* lua, std::string_view name) {
  const std::size_t dot = name.find('.');
  lua_getglobal(lua, std::string(name.substr(0, dot)).c_str());
  lua_insert(lua, -2);
  lua_setfield(lua, -2, std::string(name.substr(dot + 1)).c_str());
  lua_pop(lua, 1);
}

}  // namespace

std::span<const ApiModule> api_modules() { return kModules; }
std::span<const ApiFunction> api_functions() { return kFunctions; }
std::span<const ApiConstant> api_constants() { return kConstants; }

std::vector<ApiParameter> parse_parameters(std::string_view list) {
  std::vector<ApiParameter> parameters;
  while (!list.empty()) {
    const std::string_view item = list.substr(0, list.find(' '));
    const std::size_t colon = item.find(':');
    const bool optional = item[colon - 1] == '?';
    parameters.push_back(
        {item.substr(0, colon - (optional ? 1 : 0)), item.substr(colon + 1), optional});
    list.remove_prefix(std::min(list.size(), item.size() + 1));
  }
  return parameters;
}

void register_api(lua_State* lua) {
  for (const ApiModule& module : kModules) {
    lua_newtable(lua);
    lua_setglobal(lua, std::string(module.name).c_str());
  }
  for (const ApiFunction& function : kFunctions) {
    lua_pushcfunction(lua, function.call);
    set_member(lua, function.name);
  }
  for (const ApiConstant& constant : kConstants) {
    lua_pushinteger(lua, constant.value);
    set_member(lua, constant.name);
  }
}

}  // namespace scandeck
