-- The rules: what picking a cell would do, what using a thing does, and what a route is worth.
local art = require("art")
local board = require("board")
local effects = require("effects")
local flood = require("flood")
local garden = require("garden")
local things = require("things")
local trolley = require("trolley")

local errands = { TIP = 50 }

local DISH_NAMES = { tea = "a cup of tea", cake = "a cake", ice = "an ice" }

local function place_on_tray(dish)
  for i, carried in ipairs(trolley.tray) do
    if carried == dish then return i end
  end
end

-- How many guests are waiting, for this dish or for any.
function errands.waiting(dish)
  local count = 0
  for _, thing in ipairs(things.all) do
    if thing.wants and (not dish or thing.wants == dish) then count = count + 1 end
  end
  return count
end

-- Whether a visit would do anything, and the words that say so. Nothing can be loaded that nobody
-- wants, so a full tray can always be emptied.
function errands.purpose(thing)
  local kind = thing.kind
  if kind.is_crank then return true, "Turn the turntables" end
  if kind.gives then
    local carried = 0
    for _, dish in ipairs(trolley.tray) do carried = carried + (dish == kind.gives and 1 or 0) end
    if carried == errands.waiting(kind.gives) then return false, "Nobody needs another from here." end
    if #trolley.tray == garden.tray_size then return false, "The tray is full: serve a guest first." end
    return true, "Fetch " .. DISH_NAMES[kind.gives]
  end
  if not thing.wants then return false, kind.remark or thing.name .. " is quite content." end
  if place_on_tray(thing.wants) then return true, "Serve " .. thing.name end
  return false, thing.name .. " would like " .. DISH_NAMES[thing.wants] .. ". Fetch one first."
end

-- The route that picking a cell would start, or nil, and the words for it.
function errands.plan(cell)
  local goals, words = { cell }, "Roll here"
  if cell.thing then
    local useful
    useful, words = errands.purpose(cell.thing)
    if not useful then return nil, words end
    goals = things.free_sides(cell.thing)
    if #goals == 0 then return nil, cell.thing.name .. " is facing the wrong way. Try the crank." end
  elseif not board.is_free(cell) then
    return nil, "Trolleys cannot swim."
  end
  local route = flood.route(trolley.cell, goals)
  if not route then return nil, "There is no way there." end
  return route, ("A: %s (%d step%s)"):format(words, #route, #route == 1 and "" or "s")
end

-- Gives the points earned.
function errands.use(thing)
  local x, y = thing.cell.screen_x, thing.cell.screen_y - 36
  things.nudge(thing)
  if thing.kind.is_crank then
    things.turn_turntables()
    snd.play("crank")
  elseif thing.kind.gives then
    table.insert(trolley.tray, thing.kind.gives)
    effects.burst(art.spark, x, y, 5)
    snd.play("load")
  else
    table.remove(trolley.tray, place_on_tray(thing.wants))
    thing.wants = nil
    effects.burst(art.heart, x, y, 6)
    effects.pop_up("+" .. errands.TIP, x, y - 36)
    snd.play("serve")
    return errands.TIP
  end
  return 0
end

-- The bonus and the stars for a finished garden. Par is the shortest route that there is.
function errands.rate(steps, par)
  local stars = steps * 10 <= par * 11 and 3 or steps * 10 <= par * 15 and 2 or 1
  return 1000 * par // steps, stars
end

return errands
