-- The cells of a garden, read from a Tiled map that shows it from above. Tiles 0 to 6 are ground,
-- 1 to 7 high, and the next seven are water. On the screen, x runs down-right and y down-left.
local board = { COURSE_PX = 12, HEIGHTS = 7 }

-- Facings are quarter turns, clockwise from +x.
board.DX = { [0] = 1, 0, -1, 0 }
board.DY = { [0] = 0, 1, 0, -1 }

local grid

function board.at(x, y)
  return grid[y] and grid[y][x]
end

function board.beside(cell, facing)
  return board.at(cell.x + board.DX[facing], cell.y + board.DY[facing])
end

function board.is_free(cell)
  return cell ~= nil and not cell.water and not cell.thing
end

-- Cells on one diagonal share a depth, and never overlap on the screen. `board.rows` lists the
-- diagonals from back to front.
function board.load(map)
  local width, height = bg.size(map)
  local top_y = 216 - 4 * (width + height)
  grid, board.cells, board.rows = {}, {}, {}
  for depth = 1, width + height do board.rows[depth] = {} end
  for y = 0, height - 1 do
    grid[y] = {}
    for x = 0, width - 1 do
      local tile = bg.get(map, x, y)
      if tile then
        local cell = { x = x, y = y, depth = x + y + 1, height = tile % board.HEIGHTS + 1 }
        cell.water = tile >= board.HEIGHTS
        cell.screen_x = 320 + 32 * (x - y)
        cell.screen_y = top_y + 16 * (x + y) - board.COURSE_PX * cell.height
        grid[y][x] = cell
        table.insert(board.cells, cell)
        table.insert(board.rows[cell.depth], cell)
      end
    end
  end
end

return board
