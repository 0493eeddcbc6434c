-- Finds routes by flooding outwards from the destination. Every cell learns how far away it is, so a
-- route is just a walk downhill. A flood from several cells at once leads to the nearest of them.
local board = require("board")

local flood = {}

-- Works out once where the trolley can go from each cell: one step up or down, but not two.
function flood.link()
  for _, cell in ipairs(board.cells) do
    cell.exits = {}
    for facing = 0, 3 do
      local other = board.beside(cell, facing)
      if board.is_free(other) and math.abs(other.height - cell.height) <= 1 then table.insert(cell.exits, other) end
    end
  end
end

-- The steps from each cell to the nearest goal. Cells that are cut off have no entry.
function flood.from(goals)
  local steps, queue = {}, {}
  for i, goal in ipairs(goals) do steps[goal], queue[i] = 0, goal end
  for _, cell in ipairs(queue) do
    for _, other in ipairs(cell.exits) do
      if not steps[other] then
        steps[other] = steps[cell] + 1
        queue[#queue + 1] = other
      end
    end
  end
  return steps
end

-- The cells to pass through, without `cell` itself, or nil if there is no way.
function flood.route(cell, goals)
  local steps, route = flood.from(goals), {}
  if not steps[cell] then return nil end
  for left = steps[cell] - 1, 0, -1 do
    for _, other in ipairs(cell.exits) do
      if steps[other] == left then cell = other end
    end
    route[#route + 1] = cell
  end
  return route
end

return flood
