-- Draws the ground the plain way instead: a whole block for each step of each cell's height.
local board = require("board")
local faces = require("faces")

local BLOCK, count = gfx.id("game/block")
gfx.preload(BLOCK, count)

function faces.add_column(list, cell)
  for level = 1, cell.height do
    local id = BLOCK + (cell.water and count - 1 or 2 * (level - 1) + cell.depth % 2)
    list[#list + 1] = { id, cell.screen_x - 32, cell.screen_y - 16 + board.COURSE_PX * (cell.height - level) }
  end
end
