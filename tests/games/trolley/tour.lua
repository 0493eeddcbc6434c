-- Shows every garden with the trolley and a full tray on each free cell in turn, a route across the
-- board, and as many particles as there can be, all on one of the trolley's lines.
local art = require("art")
local board = require("board")
local cursor = require("cursor")
local effects = require("effects")
local garden = require("garden")
local harness = require("harness")
local stage = require("stage")
local trolley = require("trolley")

return function()
  for number = 1, garden.COUNT do
    stage.open(number)
    for _, cell in ipairs(board.cells) do
      if board.is_free(cell) then
        trolley.place(cell, 0)
        for i = 1, garden.tray_size do trolley.tray[i] = "tea" end
        cursor.cell = board.at(cell.y, cell.x) or cell
        for rise = 0, 32, 8 do
          for _ = 1, effects.MOST do effects.burst(art.heart, 320, trolley.y - rise, 1) end
          effects.pop_up("+50", 320, trolley.y - rise - 12)
          harness.step(1, rise == 0 and pad.RIGHT or 0)
        end
      end
    end
  end
end
