-- Finds the shortest way to serve the garden that is loaded, by Dijkstra's search over where the
-- trolley is, how far the turntables have turned, who is served and what is on the tray.
local flood = require("flood")
local garden = require("garden")
local things = require("things")
local trolley = require("trolley")

local STATES_A_FRAME = 1500
local SHIFTS = { tea = 0, cake = 2, ice = 4 } -- a tray is three counts of two bits

local function count(tray, dish) return tray >> SHIFTS[dish] & 3 end

-- For each turn of the crank, every { thing, cell } from which a thing can be used.
local function list_stops()
  local stops, everyone = {}, 0
  for turn = 0, 3 do
    stops[turn] = {}
    for i, thing in ipairs(things.all) do
      if thing.wants then everyone = everyone | 1 << i end
      local turned = { kind = thing.kind, cell = thing.cell, facing = thing.facing + (thing.turns and turn or 0) }
      for _, cell in ipairs(thing.kind.sides and things.free_sides(turned) or {}) do
        table.insert(stops[turn], { thing = thing, bit = 1 << i, cell = cell, steps = flood.from({ cell }) })
      end
    end
  end
  return stops, everyone
end

local function after(stop, turn, waiting, tray)
  local thing = stop.thing
  if thing.kind.is_crank then return (turn + 1) % 4, waiting, tray end
  local dish = thing.kind.gives
  if not dish then
    if waiting & stop.bit == 0 or count(tray, thing.wants) == 0 then return nil end
    return turn, waiting ~ stop.bit, tray - (1 << SHIFTS[thing.wants])
  end
  if (tray & 3) + (tray >> 2 & 3) + (tray >> 4) == garden.tray_size then return nil end
  local wanted = 0
  for i, guest in ipairs(things.all) do
    if guest.wants == dish and waiting & 1 << i ~= 0 then wanted = wanted + 1 end
  end
  if count(tray, dish) < wanted then return turn, waiting, tray + (1 << SHIFTS[dish]) end
end

-- Gives the steps and the stops. It calls `rest()` now and then, which should let a frame pass.
return function(rest)
  local stops, everyone = list_stops()
  local best, due, seen = {}, { [0] = { { trolley.cell, 0, everyone, 0 } } }, 0
  for steps = 0, 200 do
    for _, state in ipairs(due[steps] or {}) do
      local cell, turn, waiting, tray = table.unpack(state)
      if waiting == 0 then
        local plan = {}
        while state[5] do
          table.insert(plan, 1, state[5])
          state = state[6]
        end
        return steps, plan
      end
      seen = seen + 1
      if seen % STATES_A_FRAME == 0 then rest() end
      for _, stop in ipairs(stops[turn]) do
        local new_turn, new_waiting, new_tray = after(stop, turn, waiting, tray)
        if new_turn and stop.steps[cell] then
          local total = steps + stop.steps[cell]
          local key = new_waiting << 16 | new_tray << 10 | new_turn << 8 | stop.cell.x << 4 | stop.cell.y
          if total < (best[key] or math.huge) then
            best[key], due[total] = total, due[total] or {}
            table.insert(due[total], { stop.cell, new_turn, new_waiting, new_tray, stop, state })
          end
        end
      end
    end
    due[steps] = nil
  end
  error("this garden cannot be served")
end
