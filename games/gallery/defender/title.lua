-- The title, with all the rules.
local daylight = require("daylight")
local font = require("font")
local hud = require("hud")
local logo = require("logo")
local scenery = require("scenery")
local scenes = require("scenes")
local sprites = require("sprites")

local title = { FRAMES = 720 }

local CAST = {
  { "moth", "1 point" }, { "spinner", "1 point" }, { "jelly", "2 points" }, { "koi", "triple shot" },
}

function title.enter()
  scenes.music("theme")
  daylight.set(daylight.DUSK)
end

function title.update(age)
  daylight.follow(daylight.DUSK, age)
  if scenes.confirmed() then
    scenes.go("play")
  elseif age >= title.FRAMES then
    scenes.go("demo")
  end
end

function title.draw(age)
  scenery.draw()
  scenery.draw_sun(320, 322)
  logo.draw_swinging(age, 76, 8)
  font.centre(212, "PRESS SPACE", age % 48 < 32 and "gold" or nil)

  for i, member in ipairs(CAST) do
    local x = 148 * i - 124
    gfx.sprite(gfx.frame(sprites[member[1]], age), x, 394 + 2 * math.sin(age / 12 + i))
    text.draw(x + 54, 413, member[2], 0x0b0720)
    text.draw(x + 53, 412, member[2], 0xfff08c)
  end
  hud.draw_panel(-8, 444, 656, 44)
  font.caption(28, "Arrows fly. Hold Space (A) to fire. Score all you can before sunrise!", 0xffffff)
  font.caption(29, "A hit costs a point, stuns you and ends your streak.")
end

return title
