-- One night's fight, which takes its buttons as an argument and so serves player and demo alike.
--
-- No line can be late, because every list has a limit (MOST) and all the limits together fit one
-- line. A banner or the boss only comes when the enemies have gone, and spends their share.
local boss = require("boss")
local bullets = require("bullets")
local daylight = require("daylight")
local effects = require("effects")
local enemies = require("enemies")
local hud = require("hud")
local scenery = require("scenery")
local ship = require("ship")
local shots = require("shots")
local tally = require("tally")
local waves = require("waves")

local battle = { FRAMES = 6 * 60 * 60, frames_left = 0 }

local function hour() return daylight.SUNRISE * (1 - battle.frames_left / battle.FRAMES) end

function battle.start(from)
  battle.frames_left = battle.FRAMES - from.elapsed
  for _, part in ipairs({ tally, ship, shots, enemies, bullets, boss, effects }) do part.reset() end
  waves.begin(from.round, from.wave)
  daylight.set(hour())
end

function battle.update(buttons)
  battle.frames_left = battle.frames_left - 1
  if battle.frames_left <= 600 and battle.frames_left % 60 == 0 then snd.play("tick") end
  daylight.follow(hour(), battle.frames_left)
  ship.update(buttons)
  shots.update()
  waves.update()
  enemies.update()
  boss.update()
  bullets.update()
  effects.update()
end

function battle.draw(notice)
  local age = sys.frame()
  scenery.draw(effects.shake_offset())
  gfx.clip(0, hud.TOP, 640, hud.BOTTOM - hud.TOP)
  waves.draw_banner()
  boss.draw()
  enemies.draw()
  shots.draw()
  effects.draw()
  ship.draw(age)
  bullets.draw(age) -- last, so that nothing hides a danger
  gfx.clip()
  hud.draw(battle.frames_left, notice or waves.hint(), boss.state and boss.health)
end

return battle
