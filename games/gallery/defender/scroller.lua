-- A message on its own split of the screen. The map is a little wider than the screen and wraps,
-- so each letter is set just before it comes into view.
local beat = require("beat")
local colour = require("colour")
local font = require("font")

local scroller = { HEIGHT = 88 }

local MESSAGE = "SIX MINUTES TO SUNRISE, AND ONE SHIP TO HOLD THE SKY!    "
  .. "NO FRAME BUFFER HERE: EVERY LINE RACES THE BEAM...    PRESS SPACE!"
local SPEED, HOP = 4, 26
local strip = bg.map("game/scroller")
local COLUMNS, _, TILE = bg.size(strip)
local LETTERS_ROW, AHEAD = 2, 640 // TILE

function scroller.update(age)
  if age < 0 then return end
  local letter = age * SPEED // TILE
  bg.set(strip, (letter + AHEAD) % COLUMNS, LETTERS_ROW, font.index(MESSAGE, letter + 1))
end

local RAIL = { 0x8f1868, 0xff5c9c, 0xffeef0, 0xd82a7e }
local GLOW = {}
for i = 0, 19 do GLOW[i] = colour.along({ 0x060418, 0x140a38, 0x43279a, 0xd82a7e }, i / 19) end

function scroller.draw(age, top)
  -- Copper bars show through the holes between the letters.
  for i, shade in ipairs(RAIL) do gfx.rect(0, top + 2 * i - 2, 640, 2, shade) end
  for i = 0, 19 do gfx.rect(0, top + 8 + 4 * i, 640, 4, GLOW[i], gfx.BEHIND) end
  bg.show(nil, 0, 0, top)

  -- A split on every other line leans the letters over as they hop.
  local hop = beat.hop(age)
  local letters_top = top + 46 - math.floor(HOP * hop)
  for line = 0, TILE - 1, 2 do
    local lean = (line - TILE) * (0.1 + 0.3 * hop)
    bg.show(strip, age * SPEED + lean, LETTERS_ROW * TILE - letters_top, letters_top + line)
  end
end

return scroller
