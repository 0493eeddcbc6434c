-- Lists the sprites that make up the ground. The console pays for a covered pixel as for any other,
-- so a stack of whole blocks on each cell would blow the line budget. A cell gets its top, and only
-- those courses of its two near walls that stand above the neighbour on that side.
local art = require("art")
local board = require("board")

local faces = {}

local WATER_TOP, WATERFALL = art.top + 2 * board.HEIGHTS, art.side + 2 * board.HEIGHTS
local LAWNS = { [2] = true, [4] = true } -- by height
-- The neighbour that can hide a wall, and the wall's left edge.
local WALLS = { [0] = { facing = 1, x = -32 }, { facing = 0, x = 0 } }

-- Adds { id, x, y } for each face that shows to `list`.
function faces.add_column(list, cell)
  for side = 0, 1 do
    local neighbour = board.beside(cell, WALLS[side].facing)
    for level = (neighbour and neighbour.height or 0) + 1, cell.height do
      local id = cell.water and WATERFALL or art.side + 2 * (level - 1)
      local y = cell.screen_y + board.COURSE_PX * (cell.height - level)
      list[#list + 1] = { id + side, cell.screen_x + WALLS[side].x, y }
    end
  end
  local id = cell.water and WATER_TOP or art.top + 2 * (cell.height - 1) + cell.depth % 2
  list[#list + 1] = { id, cell.screen_x - 32, cell.screen_y - 16 }
end

local function add_roots(list, cell)
  for side = 0, 1 do
    if not board.beside(cell, WALLS[side].facing) then
      local id = art.root + cell.depth % 3 * 2 + side
      list[#list + 1] = { id, cell.screen_x + WALLS[side].x, cell.screen_y + board.COURSE_PX * cell.height }
    end
  end
end

local function add_flowers(list, cell)
  local dice = (7 * cell.x + 11 * cell.y + cell.x * cell.y) % 9
  if dice > 2 or not (cell.water or LAWNS[cell.height]) then return end
  local id = art.flowers + (cell.water and 3 or dice)
  list[#list + 1] = { id, cell.screen_x - 20 + 10 * dice, cell.screen_y - 7 }
end

local ripples, falls

-- The ground never moves, so this runs once for a garden and not once a frame.
function faces.build()
  ripples, falls = {}, {}
  for _, cell in ipairs(board.cells) do
    cell.faces = {}
    add_roots(cell.faces, cell)
    faces.add_column(cell.faces, cell)
    add_flowers(cell.faces, cell)
    for _, face in ipairs(cell.faces) do
      if face[1] == WATER_TOP then table.insert(ripples, face) end
      if face[1] == WATERFALL or face[1] == WATERFALL + 1 then table.insert(falls, face) end
    end
  end
end

function faces.animate_water(ticks)
  if ticks % 6 ~= 0 then return end
  for i, face in ipairs(ripples) do face[1] = WATER_TOP + (ticks // 6 + i) // 4 % 2 end
  for _, face in ipairs(falls) do face[1] = WATERFALL + ticks // 6 % 3 * 2 + (face[1] - WATERFALL) % 2 end
end

return faces
