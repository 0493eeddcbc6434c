-- Sets scenes up for the tests.
local board = require("board")
local cursor = require("cursor")
local harness = require("harness")
local scenes = require("scenes")
local trolley = require("trolley")

local stage = {}

function stage.open(number)
  scenes.run.next_number = number
  scenes.enter("play")
  harness.step()
end

function stage.tap(button)
  harness.step(1, button)
  return harness.step()
end

-- Picks a cell and waits for the trolley, calling `watch(draws)` on each frame of the way.
function stage.pick(x, y, watch)
  cursor.cell = board.at(x, y)
  harness.step(1, pad.A)
  while trolley.busy do
    local draws = harness.step()
    if watch then watch(draws) end
  end
  harness.step()
end

function stage.is_at(x, y)
  return trolley.cell == board.at(x, y)
end

return stage
