local art = require("art")
local board = require("board")
local cursor = require("cursor")
local flood = require("flood")
local harness = require("harness")
local stage = require("stage")
local trolley = require("trolley")

local at = board.at
local tests = {}

-- Where the trolley, and a cell's top, come among a frame's draw calls.
local function places(draws, cell)
  local top, of_trolley, of_top = cell.faces[#cell.faces], nil, nil
  for i, draw in ipairs(draws) do
    if draw.call == "gfx.sprite" then
      if draw[1] == art.trolley + trolley.facing then of_trolley = i end
      if draw[1] == top[1] and draw[2] == top[2] and draw[3] == top[3] then of_top = i end
    end
  end
  return of_trolley, of_top
end

tests["the arrows move the cursor, repeat and stop at the rim; B jumps to an errand; A sends"] = function()
  stage.open(1)
  stage.tap(pad.UP)
  stage.tap(pad.LEFT)
  assert(cursor.cell == at(2, 2) and stage.is_at(3, 3))
  stage.tap(pad.A)
  harness.step(60)
  assert(stage.is_at(2, 2) and trolley.steps == 2)
  harness.step(60, pad.RIGHT)
  assert(cursor.cell == at(5, 2))
  stage.tap(pad.B)
  assert(cursor.cell == at(2, 0))
end

tests["a flood counts steps from the destination, round things and water"] = function()
  stage.open(2)
  local steps = flood.from({ at(5, 6) })
  assert(steps[at(5, 6)] == 0 and steps[at(3, 6)] == 2 and steps[at(3, 3)] == 5 and steps[at(5, 3)] == 7)
  assert(not steps[at(4, 5)] and not steps[at(2, 5)])
  require("things").add("cat", at(5, 5), 0, {})
  flood.link()
  assert(flood.route(trolley.cell, { at(6, 5) }) == nil, "a guest and a cat cut this cell off")
  stage.pick(6, 5)
  assert(trolley.steps == 0)
  stage.pick(5, 6)
  assert(stage.is_at(5, 6) and trolley.steps == 5)
end

tests["the trolley hops one step of height, and goes round a wall of two"] = function()
  stage.open(2)
  trolley.place(at(2, 3), 0)
  assert(at(1, 3).height == at(2, 3).height + 2)
  local heights = { 2 }
  stage.pick(1, 3, function()
    if trolley.cell.height ~= heights[#heights] then heights[#heights + 1] = trolley.cell.height end
  end)
  assert(trolley.steps == 3 and table.concat(heights) == "234")
end

tests["the trolley glides with each of four facings, and changes depth half-way"] = function()
  stage.open(1)
  for _, facing in ipairs({ 0, 2, 3, 1 }) do
    local from, to = trolley.cell, board.beside(trolley.cell, facing)
    local last_x, moves = trolley.x, 0
    stage.pick(to.x, to.y, function(draws)
      if trolley.x == last_x then return end
      assert(math.abs(trolley.x - last_x) < 3 and trolley.facing == facing and places(draws, to))
      assert(trolley.cell == (math.abs(trolley.x - from.screen_x) < 16 and from or to))
      last_x, moves = trolley.x, moves + 1
    end)
    assert(moves == trolley.GLIDE_FRAMES)
  end
end

tests["the trolley is never under the ground that it rolls on, nor over a block in front"] = function()
  stage.open(6)
  for _, move in ipairs({ { 4, 3, 5, 3 }, { 5, 3, 4, 3 }, { 6, 2, 6, 3 }, { 6, 3, 6, 4 }, { 6, 4, 6, 3 } }) do
    local from, to = at(move[1], move[2]), at(move[3], move[4])
    trolley.place(from, 0)
    stage.pick(to.x, to.y, function(draws)
      for _, cell in ipairs({ from, to }) do
        local of_trolley, of_top = places(draws, cell)
        local wheels_reach_it = math.abs(trolley.x - cell.screen_x) < 23
        assert(of_trolley > of_top or not wheels_reach_it)
      end
    end)
  end
  local dais = at(6, 4)
  trolley.place(at(6, 2), 1)
  stage.pick(6, 3, function(draws)
    local of_trolley, of_top = places(draws, dais)
    assert(of_trolley < of_top)
  end)
end

return tests
