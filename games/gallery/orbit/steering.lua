-- Turns arrows into `body.run`: 1 toward the body's own right, -1 toward its left, or 0.
--
-- 1. A fresh press means what it says on the screen: RIGHT goes right, on a ceiling too, and UP climbs a wall.
-- 2. A held arrow keeps the run going, so one key goes all the way round a planet.
-- 3. After a flip, or on new ground, the held arrow is read afresh.
local steering = {}

local ARROWS = pad.LEFT | pad.RIGHT | pad.UP | pad.DOWN
local CLEARLY = 0.3 -- an arrow that is nearly square to the ground says nothing about which way to go

local function axis(arrows, less, more) return (arrows & more ~= 0 and 1 or 0) - (arrows & less ~= 0 and 1 or 0) end

local function read(body, otherwise)
  local x, y = axis(body.arrows, pad.LEFT, pad.RIGHT), axis(body.arrows, pad.UP, pad.DOWN)
  local along = y * body.up_x - x * body.up_y
  body.run = along > CLEARLY and 1 or along < -CLEARLY and -1 or otherwise
end

function steering.press(body, buttons)
  local arrows = buttons & ARROWS
  if arrows ~= body.arrows or body.run == 0 then
    -- On a wall LEFT and RIGHT still work, as the body's own, and changing one for the other turns back.
    local before, sideways = axis(body.arrows, pad.LEFT, pad.RIGHT), axis(arrows, pad.LEFT, pad.RIGHT)
    body.arrows = arrows
    read(body, before ~= 0 and body.run ~= 0 and before * sideways * body.run or sideways)
  end
  if body.run ~= 0 then body.facing = body.run end
end

function steering.read_afresh(body) read(body, body.run) end

-- Gives the body a new up. A half turn swaps its left and right, so they swap back to keep its way on the screen.
function steering.turn(body, up_x, up_y)
  local agreement = up_x * body.up_x + up_y * body.up_y
  body.up_x, body.up_y = up_x, up_y
  if agreement < 0 then body.run, body.facing = -body.run, -body.facing end
  if agreement < 0.5 then steering.read_afresh(body) end
end

return steering
