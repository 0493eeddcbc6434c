-- Plays every garden by its shortest route, with the arrows and A.
local cursor = require("cursor")
local errands = require("errands")
local garden = require("garden")
local scenes = require("scenes")
local solve = require("solver")
local trolley = require("trolley")

local function wait(frames)
  for _ = 1, frames or 1 do coroutine.yield(0) end
end

local function tap(button)
  coroutine.yield(button)
  wait(3)
end

local function pick(goal)
  local taps, queue = { [cursor.cell] = {} }, { cursor.cell }
  for _, cell in ipairs(queue) do
    for facing = 0, 3 do
      local other = cursor.next_cell(cell, facing)
      if not taps[other] then
        taps[other], queue[#queue + 1] = { cursor.ARROWS[facing], table.unpack(taps[cell]) }, other
      end
    end
  end
  for i = #taps[goal], 1, -1 do tap(taps[goal][i]) end
  wait(12)
  tap(pad.A)
  while trolley.busy do wait() end
end

local flight = coroutine.wrap(function()
  wait(120)
  for number = 1, garden.COUNT do
    tap(pad.A)
    wait(40)
    local steps, plan = solve(wait)
    for _, stop in ipairs(plan) do
      local route = errands.plan(stop.thing.cell)
      if (route[#route] or trolley.cell) ~= stop.cell then pick(stop.cell) end
      pick(stop.thing.cell)
    end
    print(("garden %d: frame %d, %d steps, shortest %d"):format(number, sys.frame(), trolley.steps, steps))
    wait(90)
  end
  tap(pad.A)
  wait(180)
  assert(scenes.name == "ending")
end)

return function() return flight() end
