-- Fills every list of the battle to its limit, and piles it all on one line, with each thing that
-- can take the enemies' place and at every height of the boss.
local boss = require("boss")
local bullets = require("bullets")
local effects = require("effects")
local enemies = require("enemies")
local harness = require("harness")
local ship = require("ship")
local shots = require("shots")
local stage = require("stage")
local waves = require("waves")

local LINE = 162 -- the middle of a banner

local function pile_up(frame)
  ship.x, ship.y = 100, LINE
  effects.reset()
  for _ = 1, effects.MOST_BLASTS do effects.explode(300, LINE, 0xffffff) end
  for _ = 1, frame % 24 do effects.update() end
  effects.scatter(300, LINE, 0xffffff, effects.MOST_SPARKS)
  for _ = 1, effects.MOST_POP_UPS do effects.pop_up(300, LINE + 28, "+80", 0xffffff) end
  for _ = 1, shots.MOST do shots.fire(300, LINE) end
  for _ = 1, bullets.MOST do bullets.fire(300, LINE, 0, 0) end
end

return function()
  stage.start_game()
  waves.begin(1, waves.BOSS)
  harness.step(45)
  require("battle").update = function() end
  local function play(frames, arrange)
    for frame = 1, frames do
      pile_up(frame)
      arrange(frame)
      harness.step()
    end
  end

  play(24, function() end)
  waves.draw_banner = function() end
  boss.appear(1)
  play(180, function(frame) boss.x, boss.y, boss.turned = 400, LINE - 90 + frame, frame end)
  boss.reset()
  for _, kind in ipairs({ "moth", "spinner", "jelly", "koi" }) do
    enemies.reset()
    for _ = 1, enemies.MOST do enemies.launch({ kind = kind, round = 1 }) end
    play(200, function(frame)
      for _, enemy in ipairs(enemies.all) do
        enemy.x, enemy.y, enemy.vx, enemy.flown = 300, LINE + frame % 25 - 12, 0, frame // 25 * 12
      end
    end)
  end
end
