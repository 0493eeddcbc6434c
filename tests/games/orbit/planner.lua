-- Finds the buttons that take a body to a goal unhurt, by trying them on copies of it, nearest first.
local hazards = require("hazards")
local hero = require("hero")
local movement = require("movement")
local world = require("world")

local planner = {}

local MOVE_FRAMES, MOVES_PER_FRAME, MOST_MOVES, CLEARANCE = 12, 120, 40000, 8
local MOVES = { pad.RIGHT, pad.LEFT, pad.UP, pad.DOWN, 0, pad.A | pad.RIGHT, pad.A | pad.LEFT, pad.A }

local function in_danger(body, clock)
  for _, hazard in ipairs(world.hazards) do
    local x, y = hazards.locate(hazard.path, clock)
    if (x - body.x) ^ 2 + (y - body.y) ^ 2 < (hazard.reach + CLEARANCE) ^ 2 then return true end
  end
  return hero.is_lost(body)
end

local function try(node, buttons, goal)
  local body, touched = {}, node.touched
  for key, value in pairs(node.body) do body[key] = value end
  for frame = 1, MOVE_FRAMES do
    movement.step(body, buttons, frame == 1 and buttons & ~node.buttons or 0)
    if frame % 2 == 0 and in_danger(body, node.clock + frame) then return nil end
    touched = touched or world.within(body, goal, 26)
  end
  local distance = touched and 0 or math.sqrt((body.x - goal.x) ^ 2 + (body.y - goal.y) ^ 2) + 50
  local clock = node.clock + MOVE_FRAMES
  local effort = (node.effort or 0) + (buttons & pad.A ~= 0 and 14 or 8) + (buttons ~= node.buttons and 4 or 0)
  return { body = body, clock = clock, buttons = buttons, touched = touched, before = node, effort = effort,
    rank = distance + effort }
end

local function insert(open, node)
  local low, high = 1, #open + 1
  while low < high do
    local middle = (low + high) // 2
    if open[middle].rank > node.rank then low = middle + 1 else high = middle end
  end
  table.insert(open, low, node)
end

-- `from` is a body, a clock and the held buttons. Appends each frame's buttons to `script`, and gives where they
-- end. It calls `rest()` now and then, to stay within a frame's instructions.
function planner.reach(from, goal, script, rest)
  local open, seen, tried = { { body = from.body, clock = from.clock, buttons = from.buttons } }, {}, 0
  local node = table.remove(open)
  while not (node.touched and node.body.ground) do
    for _, buttons in ipairs(MOVES) do
      local after = try(node, buttons, goal)
      local body = after and after.body
      local key = body
        and ("%d %d %d %d %s"):format(body.x // 20, body.y // 20, body.vx // 3, body.vy // 3, after.touched)
      if key and not seen[key] then
        seen[key] = true
        insert(open, after)
      end
      tried = tried + 1
      if tried % MOVES_PER_FRAME == 0 then rest() end
    end
    node = table.remove(open)
    assert(node and tried < MOST_MOVES, ("no way to %.0f, %.0f in stage %d"):format(goal.x, goal.y, world.stage))
  end
  local step = node
  while step.before do
    for frame = step.clock - MOVE_FRAMES + 1, step.clock do script[frame] = step.buttons end
    step = step.before
  end
  return { body = node.body, clock = node.clock, buttons = node.buttons }
end

return planner
