-- The bars above and below the battle. They have lines of their own, so they take nothing from its budget.
local font = require("font")
local tally = require("tally")

local hud = { TOP = 32, BOTTOM = 464 }

local GROUND, EDGE, EMPTY = 0x0b0720, 0x6f48dc, 0x3d3068
local LAST_MINUTE = 60 * 60

function hud.draw_panel(x, y, width, height)
  gfx.rect(x + 4, y, width - 8, 2, EDGE)
  gfx.rect(x + 2, y + 2, width - 4, height - 4, GROUND)
  gfx.rect(x + 4, y + height - 2, width - 8, 2, EDGE)
  gfx.rect(x, y + 4, 2, height - 8, EDGE)
  gfx.rect(x + width - 2, y + 4, 2, height - 8, EDGE)
end

local function draw_clock(frames_left)
  local urgent, seconds = frames_left <= LAST_MINUTE, (frames_left + 59) // 60
  if urgent and frames_left % 30 < 10 then return end
  font.centre(3, ("%d:%02d"):format(seconds // 60, seconds % 60), urgent and "red" or nil)
end

local function draw_streak()
  local multiplier = tally.multiplier()
  local lit = multiplier == tally.MOST_MULTIPLIER and tally.KILLS_PER_STEP or tally.streak % tally.KILLS_PER_STEP
  for pip = 1, tally.KILLS_PER_STEP do gfx.rect(484 + 6 * pip, 9, 4, 12, pip <= lit and 0xffcf40 or EMPTY) end
  font.draw(584, 3, "x" .. multiplier, multiplier > 1 and "gold" or nil)
end

function hud.draw(frames_left, notice, boss_health)
  gfx.rect(0, 0, 640, hud.TOP - 2, GROUND)
  gfx.rect(0, hud.TOP - 2, 640, 2, EDGE)
  gfx.rect(0, hud.BOTTOM, 640, 480 - hud.BOTTOM, GROUND)
  font.draw(8, 3, ("%04d"):format(tally.score), "gold")
  draw_clock(frames_left)
  draw_streak()
  if not boss_health then return font.caption(29, notice) end
  text.print(1, 29, notice, 0xbccae6)
  for pip = 1, 10 do gfx.rect(526 + 10 * pip, 467, 8, 10, pip <= boss_health and 0xff4a50 or EMPTY) end
end

return hud
