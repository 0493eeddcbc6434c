-- What is laid on the ground: an arrow on each free side, the route's dots and the cursor.
local art = require("art")
local board = require("board")
local things = require("things")

local marks = {}

local function add(laid, cell, id, x, y)
  laid[cell] = laid[cell] or {}
  table.insert(laid[cell], { id, cell.screen_x + x, cell.screen_y + y })
end

local function add_arrows(laid, thing)
  for _, cell in ipairs(things.free_sides(thing)) do
    for facing = 0, 3 do
      if board.beside(cell, facing) == thing.cell then
        local dx, dy = board.DX[facing], board.DY[facing]
        add(laid, cell, art.arrow + facing, 4 * (dx - dy) - 14, 2 * (dx + dy) - 8)
      end
    end
  end
end

function marks.lay(cursor_cell, route, refused)
  local laid = {}
  for _, thing in ipairs(things.all) do
    if thing.wants or thing.kind.gives or thing.kind.is_crank then add_arrows(laid, thing) end
  end
  for _, cell in ipairs(route) do add(laid, cell, art.dot, -6, -4) end
  add(laid, cursor_cell, art.cursor + (refused and 1 or 0), -32, -16)
  return laid
end

return marks
