-- An ornament that draws itself. Its map has a blank layer, a finished layer and the pens' paths.
-- Only the pens' tips are sprites: their trail is tiles copied from one layer to the other, and so
-- costs a line nothing however long it grows.
local colour = require("colour")
local sprites = require("sprites")

local ornament = {}

local paper, ink = bg.map("intro/ornament.paper"), bg.map("intro/ornament.ink")
local COLUMNS, ROWS, TILE = bg.size(paper)
local REACH = 5 -- pixels from a path's points to the edge of its glow
local pens = bg.objects(paper)

function ornament.reset()
  bg.reset(paper)
  for _, pen in ipairs(pens) do pen.at = 0 end
end

-- The paths cover one quarter, and the other three are its mirror images.
local function stamp(point)
  for column = (point.x - REACH) // TILE, (point.x + REACH) // TILE do
    for row = (point.y - REACH) // TILE, (point.y + REACH) // TILE do
      local tile, flips = bg.get(ink, column, row)
      if tile and tile ~= bg.get(paper, column, row) then
        local left, above = COLUMNS - 1 - column, ROWS - 1 - row
        bg.set(paper, column, row, tile, flips)
        bg.set(paper, left, row, tile, flips ~ gfx.FLIP_X)
        bg.set(paper, column, above, tile, flips ~ gfx.FLIP_Y)
        bg.set(paper, left, above, tile, flips ~ gfx.FLIP_X ~ gfx.FLIP_Y)
      end
    end
  end
end

-- Moves each pen on to that share of its path.
function ornament.advance(share)
  for _, pen in ipairs(pens) do
    while pen.at < math.min(1, share) * #pen.points do
      pen.at = pen.at + 1
      stamp(pen.points[pen.at])
    end
  end
end

-- intro.pal is five wheels of 16 colours and a highlight. Turning the wheels makes light flow
-- outward, though no pixel changes.
local PHASES, NIGHT, VIOLET = 16, 0x060418, 0x280870
local RAINBOW = { 0xff409c, 0xffc040, 0x30d0ff, 0xff409c }
local WHEELS = {
  { stops = { NIGHT, 0x5418a0, NIGHT }, strength = { 1, 0.9 } },
  { stops = { NIGHT, 0x5418a0, NIGHT }, strength = { 0.62, 0.6 } },
  { stops = { NIGHT, 0x5418a0, NIGHT }, strength = { 0.36, 0.36 } },
  { stops = RAINBOW, strength = { 0.4, 0.16 } },
  { stops = RAINBOW, strength = { 1, 0.5 } },
}
local HIGHLIGHT = { 0xffffff, 0x9c78c0 }

local moods = { {}, {} }
for mood, colours in ipairs(moods) do
  for _, wheel in ipairs(WHEELS) do
    for phase = 0, PHASES - 1 do
      local pure = colour.along(wheel.stops, phase / PHASES)
      colours[#colours + 1] = colour.mix(wheel.stops == RAINBOW and VIOLET or NIGHT, pure, wheel.strength[mood])
    end
  end
end

-- Mood 1 is bright, and mood 2 stands back behind the logo.
function ornament.shine(age, mood)
  local colours, turned = moods[mood], age // 3
  for first = 1, #colours, PHASES do
    for phase = 0, PHASES - 1 do
      gfx.color("intro", first + phase, colours[first + (phase - turned) % PHASES])
    end
  end
  gfx.color("intro", #colours + 1, HIGHLIGHT[mood])
end

function ornament.draw(age, raised)
  bg.show(paper, 0, raised)
  for number, pen in ipairs(pens) do
    local tip = pen.points[pen.at + 1]
    if tip then
      local sparkle = gfx.frame(sprites.sparkle, 2 * age + 6 * number)
      gfx.sprite(sparkle, tip.x - 14, tip.y - 14)
      gfx.sprite(sparkle, 626 - tip.x, tip.y - 14)
      gfx.sprite(sparkle, tip.x - 14, 466 - tip.y)
      gfx.sprite(sparkle, 626 - tip.x, 466 - tip.y)
    end
  end
end

return ornament
