-- Paints the garden from back to front, one diagonal at a time: its ground, and then what stands on it.
local art = require("art")
local board = require("board")
local effects = require("effects")
local things = require("things")
local trolley = require("trolley")

local view = {}

local NO_MARKS = {}
-- The first line of each band of the sky, and its drift in pixels a frame.
local SKY_BANDS = { { 0, 0.04 }, { 120, 0.1 }, { 224, 0.06 }, { 288, 0.12 }, { 336, 0.24 }, { 392, 0.45 } }
local SKY = bg.map("game/sky")

local function draw_sky(ticks)
  for _, band in ipairs(SKY_BANDS) do bg.show(SKY, ticks * band[2], 0, band[1]) end
  gfx.sprite(art.balloon, (ticks / 8 + 90) % 720 - 40, 110 + 8 * math.sin(ticks / 90))
end

local function draw_ground(cell, marks)
  local faces = cell.faces
  for i = 1, #faces do
    local face = faces[i]
    gfx.sprite(face[1], face[2], face[3])
  end
  local own = marks[cell]
  if not own then return end
  for _, mark in ipairs(own) do gfx.sprite(mark[1], mark[2], mark[3]) end
end

-- Until half-way, the trolley's wheels reach over a cell of the next diagonal. Ground there that is no
-- higher than the trolley cannot hide it, so that goes first, and only higher ground goes after.
local function draw_ground_round_trolley(row, marks)
  for _, cell in ipairs(row) do
    if cell.height <= trolley.height then draw_ground(cell, marks) end
  end
  trolley.draw()
  for _, cell in ipairs(row) do
    if cell.height > trolley.height then draw_ground(cell, marks) end
  end
end

local function draw_orders()
  for _, thing in ipairs(things.all) do
    if thing.wants then
      local x, y = thing.cell.screen_x, thing.cell.screen_y - 80 + (sys.frame() // 20 + thing.cell.x) % 2 * 2
      gfx.sprite(art.bubble, x - 16, y)
      gfx.sprite(art.dishes[thing.wants], x - 11, y + 3)
    end
  end
end

-- `marks` gives, for some cells, a list of { id, x, y } to lay on the ground.
function view.draw(marks)
  marks = marks or NO_MARKS
  draw_sky(sys.frame())
  for depth, row in ipairs(board.rows) do
    if depth == trolley.cell.depth + 1 then
      draw_ground_round_trolley(row, marks)
    else
      for i = 1, #row do draw_ground(row[i], marks) end
    end
    for i = 1, #row do
      if row[i].thing then things.draw(row[i].thing) end
    end
  end
  draw_orders()
  effects.draw()
end

return view
