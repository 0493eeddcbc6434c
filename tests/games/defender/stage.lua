-- What the tests share: a way into the battle, and ways to look at a frame's draw calls.
local harness = require("harness")
local shots = require("shots")
local waves = require("waves")

local stage = {}

function stage.start_game()
  for _ = 1, 2 do
    harness.step(1, pad.START)
    harness.step()
  end
end

-- A battle in which only what the test adds is in the sky.
function stage.empty_sky()
  stage.start_game()
  waves.update, waves.draw_banner = function() end, function() end
  harness.step(60)
end

-- Puts a shot where it will be at x, y in the next frame.
function stage.shoot_at(x, y)
  shots.fire(x - shots.SPEED, y)
  return harness.step()
end

function stage.calls(draws, name)
  local found = {}
  for _, draw in ipairs(draws) do
    if draw.call == name then found[#found + 1] = draw end
  end
  return found
end

-- The draws of any frame of that sprite, each { id, x, y, flags, variant }.
function stage.sprites(draws, name)
  local first, count = gfx.id("game/" .. name)
  local found = {}
  for _, draw in ipairs(stage.calls(draws, "gfx.sprite")) do
    if draw[1] >= first and draw[1] < first + count then found[#found + 1] = draw end
  end
  return found
end

function stage.equal(actual, expected)
  if actual ~= expected then error(("expected %s, got %s"):format(expected, actual), 2) end
end

return stage
