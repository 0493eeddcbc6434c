-- Plays Orbit from the title to the ending. It plans each level during the flight there, while the clock stands still.
local hero = require("hero")
local planner = require("planner")
local scenes = require("scenes")
local world = require("world")

local function rest() coroutine.yield(0) end

local function confirm(not_before)
  local name = scenes.name
  while scenes.age < not_before do rest() end
  coroutine.yield(pad.A)
  while scenes.name == name do rest() end
end

local function play_level()
  local script, at = {}, { body = hero.body, clock = 0, buttons = 0 }
  for _, star in ipairs(world.stars_left) do at = planner.reach(at, star, script, rest) end
  planner.reach(at, { x = world.rocket.x, y = world.rocket.y + 20 }, script, rest)
  confirm(90)
  while scenes.name == "play" do coroutine.yield((assert(script[world.clock + 1], "the plan ran out"))) end
  print("stage", world.stage, "frame", sys.frame(), "took", world.clock)
  while scenes.name == "lift_off" do rest() end
end

return coroutine.wrap(function()
  confirm(90)
  while scenes.name == "flight" do play_level() end
  for _ = 1, 180 do rest() end
end)
