-- Sunrise, and the night's figures.
local daylight = require("daylight")
local font = require("font")
local hud = require("hud")
local ranking = require("ranking")
local scenery = require("scenery")
local scenes = require("scenes")
local ship = require("ship")
local tally = require("tally")

local ending = { SUNRISE_FRAMES = 300 }

local function risen(age) return math.min(1, age / ending.SUNRISE_FRAMES) end

function ending.enter()
  scenes.music("dawn")
  scenes.flash(0xfff0c0, 0.9, 60)
  ship.stunned, ship.safe = 0, 0
end

function ending.update(age)
  daylight.follow(daylight.SUNRISE + (daylight.MORNING - daylight.SUNRISE) * risen(age), age)
  ship.vx, ship.vy = (320 - ship.x) / 50, (262 + 14 * math.sin(age / 40) - ship.y) / 30
  ship.x, ship.y = ship.x + ship.vx, ship.y + ship.vy
  -- A thumb that is still on the trigger must not skip the sunrise.
  if age > ending.SUNRISE_FRAMES and scenes.confirmed() then
    scenes.go(ranking.place_for(tally.score) and "initials" or "ranking")
  end
end

function ending.draw(age)
  scenery.draw()
  scenery.draw_sun(320, 400 - 140 * math.sin(risen(age) * math.pi / 2))
  ship.draw(age)
  font.centre(56, ("THE SUN IS UP!"):sub(1, age // 5), "gold")
  if age > 120 then font.centre(104, "SCORE " .. math.min(tally.score, (age - 120) * tally.score // 120)) end
  if age <= ending.SUNRISE_FRAMES then return end
  hud.draw_panel(104, 404, 432, 56)
  font.caption(26, ("Creatures: %d    Eclipses: %d    Hits taken: %d"):format(tally.kills, tally.bosses, tally.hits))
  font.caption(27, "The bay is safe. Press Space.", 0xffcf40)
end

return ending
