-- The trolley follows a route, gliding from cell to cell. It belongs to the cell that it leaves until
-- half-way, and then to the one that it enters: `trolley.cell` is what gives it its depth order.
local art = require("art")
local board = require("board")
local effects = require("effects")

local trolley = { GLIDE_FRAMES = 12 }

local TURN_FRAMES = 3
local from, to, glided, pause

local function stand_on(cell)
  trolley.cell, trolley.height = cell, cell.height
  trolley.x, trolley.ground_y, trolley.y = cell.screen_x, cell.screen_y, cell.screen_y
end

function trolley.place(cell, facing)
  stand_on(cell)
  trolley.facing, trolley.route, trolley.tray, trolley.steps = facing, {}, {}, 0
  trolley.busy, trolley.target, to, pause = false, nil, nil, 0
end

-- At the end of the route it turns to face `thing`, if there is one.
function trolley.send(route, thing)
  trolley.route, trolley.target, trolley.busy = route, thing, true
end

-- Makes a quarter turn towards a neighbouring cell. True once there is none left to make.
local function faces(cell)
  if board.beside(trolley.cell, trolley.facing) == cell then return true end
  local left = (trolley.facing - 1) % 4
  trolley.facing = board.beside(trolley.cell, left) == cell and left or (trolley.facing + 1) % 4
  pause = TURN_FRAMES
  return false
end

local function glide()
  glided = glided + 1
  local t = glided / trolley.GLIDE_FRAMES
  local climb = to.height - from.height
  -- A hop is over the higher cell's level for all the time that the wheels are above that cell.
  local on_high = math.min(1, 4 * (climb > 0 and t or 1 - t))
  local arc = climb == 0 and 0 or 2.4 * t * (1 - t)
  trolley.height = math.min(from.height, to.height) + math.abs(climb) * on_high + arc
  trolley.cell = t < 0.5 and from or to
  trolley.x = from.screen_x + (to.screen_x - from.screen_x) * t
  local start_y = from.screen_y + 16 * (to.depth - from.depth) * t
  trolley.y = start_y - board.COURSE_PX * (trolley.height - from.height)
  trolley.ground_y = start_y - board.COURSE_PX * (trolley.cell.height - from.height)
  if t < 1 then return end
  stand_on(to)
  if climb ~= 0 then effects.burst(art.puff, trolley.x, trolley.y + 4, 3) end
  to, trolley.steps = nil, trolley.steps + 1
end

-- Gives the thing that it was sent to, in the frame in which it is ready to use it.
function trolley.update()
  if pause > 0 then
    pause = pause - 1
  elseif to then
    glide()
  elseif trolley.route[1] then
    if not faces(trolley.route[1]) then return nil end
    from, to, glided = trolley.cell, table.remove(trolley.route, 1), 0
    snd.play(to.height == from.height and "roll" or "hop", 1, (trolley.x - 320) / 480)
    glide()
  elseif trolley.busy and (not trolley.target or faces(trolley.target.cell)) then
    trolley.busy = false
    return trolley.target
  end
end

function trolley.draw()
  local x, y, facing, tray = trolley.x, trolley.y, trolley.facing, trolley.tray
  gfx.sprite(art.shadow, x - 20, trolley.ground_y - 9)
  if to then y = y - glided // 3 % 2 end
  art.stand(art.trolley + facing, x, y)
  local slope = facing % 2 == 0 and 1 or -1
  for i, dish in ipairs(tray) do
    local along = 2 * i - #tray - 1
    gfx.sprite(art.dishes[dish], x - 11 + 5 * along * slope, y - 39 + 2.5 * along)
  end
end

return trolley
