---@meta
-- Scandeck's API, for the Lua language server. The console does not read this file.

---Sprites, rectangles and colours.
gfx = {}

---Mirrors left and right.
gfx.FLIP_X = 1

---Mirrors top and bottom.
gfx.FLIP_Y = 2

---Draws behind the background, where it shows through the holes.
gfx.BEHIND = 4

---Installs every palette group, variant and map in the folder; a second call does nothing. The simulator installs them before `main.lua` runs, so that a bad file is reported at once, and a game works without this call.
function gfx.bundle() end

---The id of a sprite, such as `"game/ship"`, and its number of frames. Frames have consecutive ids.
---@param name string
---@return integer id
---@return integer frames
function gfx.id(name) end

---A sprite's size in pixels.
---@param id integer
---@return integer width
---@return integer height
function gfx.size(id) end

---The id to draw `ticks` frames into the looping animation that `id` belongs to. It follows Aseprite's durations, and else shows each image for 6.
---@param id integer
---@param ticks number
---@return integer id
function gfx.frame(id, ticks) end

---Asks for `count` sprites (1) ahead of need, so that none misses a frame. While `main.lua` first runs they load at once, and those that do not fit in the pool are dropped.
---@param id integer
---@param count? integer
function gfx.preload(id, count) end

---Draws a sprite with its top-left corner at x, y. Flags: `gfx.FLIP_X`, `gfx.FLIP_Y`, `gfx.BEHIND`. The name of a palette variant recolours this sprite alone. Only inside `_draw()`, and lasts one frame.
---@param id integer
---@param x number
---@param y number
---@param flags? integer
---@param variant? string
function gfx.sprite(id, x, y, flags, variant) end

---Draws a filled rectangle; nothing if w or h is below 1. Its one flag is `gfx.BEHIND`. Only inside `_draw()`, and lasts one frame.
---@param x number
---@param y number
---@param w number
---@param h number
---@param colour integer
---@param flags? integer
function gfx.rect(x, y, w, h, colour, flags) end

---Limits later sprites, rectangles and `text.draw` to a rectangle. No arguments lifts it. Only inside `_draw()`, and lasts one frame.
---@param x? number
---@param y? number
---@param w? number
---@param h? number
function gfx.clip(x, y, w, h) end

---Sets the colour behind everything, which is black at first.
---@param colour integer
function gfx.backdrop(colour) end

---Loads a variant (`"nuit"` for `game.nuit.pal`), or the group's own palette again, over all the group's entries.
---@param group string
---@param variant? string
function gfx.palette(group, variant) end

---Changes one entry of a group's palette.
---@param group string
---@param index integer
---@param colour integer
function gfx.color(group, index, colour) end

---One colour as the group's `.pal` file has it, or a variant's, for a backdrop or a rectangle that must match the art.
---@param group string
---@param index integer
---@param variant? string
---@return integer colour
function gfx.swatch(group, index, variant) end

---Mixes all but the text grid toward a colour (black), from 0 (not at all) to 1 (fully).
---@param amount number
---@param colour? integer
function gfx.fade(amount, colour) end

---The tiled background.
bg = {}

---Swaps a tile's x and y, before the other flips.
bg.FLIP_DIAGONAL = 8

---The id of a map: `"game/niveau1"` for `game-niveau1.map`, or `"game/niveau1.ground"` for one tile layer of several.
---@param name string
---@return integer map
function bg.map(name) end

---A map's width and height in cells, and the size of its tiles in pixels.
---@param map integer
---@return integer width
---@return integer height
---@return integer tile_size
function bg.size(map) end

---A cell's tile and its flips; `nil` if it is empty or outside the map.
---@param map integer
---@param cx number
---@param cy number
---@return integer? tile
---@return integer? flips
function bg.get(map, cx, cy) end

---Changes a cell; a `nil` tile empties it. A cell outside the map is left alone. Flips: `gfx.FLIP_X`, `gfx.FLIP_Y`, `bg.FLIP_DIAGONAL`. Not inside `_draw()`.
---@param map integer
---@param cx number
---@param cy number
---@param tile? integer
---@param flips? integer
function bg.set(map, cx, cy, tile, flips) end

---Undoes every `bg.set` on a map. Not inside `_draw()`.
---@param map integer
function bg.reset(map) end

---A new list of the map file's Tiled objects, in file order. Each has `name`, `class`, `x`, `y`, `w`, `h`, `rotation`, `shape` and `properties`. A polygon or polyline also has `points` (each an `x` and a `y`, from the object's), and a tile object has `tile`.
---@param map integer
---@return table[] objects
function bg.objects(map) end

---From screen `line` (0) down, screen pixel sx, sy shows map pixel x + sx, y + sy, wrapping. More calls split the screen, down to one per line, and the last to cover a line wins. A `nil` map shows none. Only inside `_draw()`, and lasts one frame.
---@param map integer|nil
---@param x number
---@param y number
---@param line? number
function bg.show(map, x, y, line) end

---Text, in an 8 x 16 font that has all of Latin-1.
text = {}

---Writes UTF-8 into the grid of 80 x 30 cells, over everything else; white by default. A space empties its cell, and `\n` goes on under the first character. Only inside `_draw()`, and lasts one frame.
---@param col number
---@param row number
---@param text string|number
---@param colour? integer
function text.print(col, row, text, colour) end

---Draws the same font at any pixel and enlarged 1 to 64 times, for titles. Each glyph is drawn and costed as a keyed sprite, and takes an entry of the display list. Only inside `_draw()`, and lasts one frame.
---@param x number
---@param y number
---@param text string|number
---@param colour? integer
---@param scale? number
function text.draw(x, y, text, colour, scale) end

---The two game pads.
pad = {}

---The left arrow.
pad.LEFT = 1

---The right arrow.
pad.RIGHT = 2

---The up arrow.
pad.UP = 4

---The down arrow.
pad.DOWN = 8

---Space, or Z.
pad.A = 16

---X.
pad.B = 32

---Enter.
pad.START = 64

---Shift.
pad.SELECT = 128

---The held buttons, as bits. Without a player (1 or 2), those of any pad.
---@param player? integer
---@return integer buttons
function pad.get(player) end

---The held buttons that were not held in the frame before.
---@param player? integer
---@return integer buttons
function pad.pressed(player) end

---Music and effects.
snd = {}

---Plays `name.wav` over the music, at a volume from 0 to 1 (1) and a pan from -1, left, to 1, right (0). Four play at a time, and the oldest gives way.
---@param name string
---@param volume? number
---@param pan? number
function snd.play(name, volume, pan) end

---Starts the four-channel `name.mod` from its beginning, looping by default. `nil` stops the music.
---@param name string|nil
---@param volume? number
---@param loop? boolean
function snd.music(name, volume, loop) end

---The score and the time.
sys = {}

---Announces the score; higher is better. `final` ends a run. A play's score is its best finished run or, with none, the last score announced. Not inside `_draw()`.
---@param score integer
---@param final? boolean
function sys.score(score, final) end

---The logical frame's number, from 0.
---@return integer frame
function sys.frame() end
