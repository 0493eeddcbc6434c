local board = require("board")
local cursor = require("cursor")
local errands = require("errands")
local garden = require("garden")
local harness = require("harness")
local play = require("play")
local scenes = require("scenes")
local solve = require("solver")
local stage = require("stage")
local things = require("things")
local trolley = require("trolley")

local at, pick = board.at, stage.pick
local tests = {}

local function sides_of(x, y)
  local names = {}
  for i, cell in ipairs(things.free_sides(at(x, y).thing)) do names[i] = cell.x .. "," .. cell.y end
  return table.concat(names, " ")
end

tests["access sides turn with their thing, and the crank turns only turntables"] = function()
  stage.open(3)
  assert(sides_of(4, 2) == "", "the spout faces a wall")
  pick(4, 2)
  assert(trolley.steps == 0 and #trolley.tray == 0)
  for _, expected in ipairs({ "5,2", "4,3", "", "" }) do
    pick(2, 6)
    assert(sides_of(4, 2) == expected and sides_of(0, 5) == "0,4")
  end
end

tests["picking a thing sends the trolley to its nearest free side, facing it"] = function()
  for _, case in ipairs({ { 3, 1, side = 4, facing = 0 }, { 6, 3, side = 6, facing = 2 } }) do
    stage.open(2)
    trolley.place(at(case[1], case[2]), 1)
    pick(5, 1)
    assert(stage.is_at(case.side, 1) and trolley.facing == case.facing and trolley.tray[1] == "cake")
  end
  stage.open(2)
  things.add("cat", at(4, 1), 0, {})
  pick(5, 1)
  assert(stage.is_at(6, 1), "the nearer side is taken")
end

tests["the tray takes only what fits and is wanted, and a guest only what was ordered"] = function()
  stage.open(2)
  pick(0, 2)
  pick(0, 2)
  pick(2, 0)
  assert(table.concat(trolley.tray, " ") == "tea" and errands.waiting() == 3)
  pick(5, 1)
  pick(5, 1)
  assert(table.concat(trolley.tray, " ") == "tea cake")
  pick(2, 0)
  assert(table.concat(trolley.tray, " ") == "tea" and errands.waiting() == 2 and play.earned == errands.TIP)
end

tests["a pick made on the move waits its turn"] = function()
  stage.open(1)
  cursor.cell = at(2, 0)
  stage.tap(pad.A)
  pick(0, 4)
  assert(errands.waiting() == 1 and not at(0, 4).thing.wants)
end

tests["a shorter route scores more, and trying again keeps nothing of the first try"] = function()
  local function serve(visits)
    for i = 1, #visits, 2 do pick(visits[i], visits[i + 1]) end
    harness.step(60)
    return play.earned, scenes.run.stars[1]
  end
  stage.open(1)
  local long, few_stars = serve({ 2, 0, 0, 4, 2, 0, 5, 1 })
  stage.tap(pad.B)
  harness.step(30)
  assert(trolley.steps == 0 and play.earned == 0 and scenes.run.score == 0)
  local short, stars = serve({ 2, 0, 2, 0, 5, 1, 0, 4 })
  assert(short > long and stars > few_stars)
  stage.tap(pad.A)
  harness.step(30)
  assert(scenes.run.score == short and scenes.run.number == 2)
end

tests["each garden's par is its shortest route, and its crank can always be reached"] = function()
  for number = 1, garden.COUNT do
    stage.open(number)
    assert(solve(coroutine.yield) == garden.par, "garden " .. number)
    for _, thing in ipairs(things.all) do
      assert(not thing.kind.is_crank or #thing.kind.sides == 4 and errands.plan(thing.cell))
    end
  end
end

tests["picking at random finishes every garden: there is no dead end"] = function()
  for number = 1, garden.COUNT do
    stage.open(number)
    for _ = 1, 3000 do
      local thing = things.all[math.random(#things.all)]
      local route = errands.plan(thing.cell)
      if route then
        trolley.cell = route[#route] or trolley.cell
        errands.use(thing)
      end
      if errands.waiting() == 0 then break end
    end
    assert(errands.waiting() == 0 and #trolley.tray == 0, "garden " .. number)
  end
end

return tests
