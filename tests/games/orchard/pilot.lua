-- Plays Orchard from the title to the ending. The route is a coroutine that yields each frame's buttons.
local hero = require("hero")
local scenes = require("scenes")
local terrain = require("terrain")
local world = require("world")

local A, B, LEFT, RIGHT, UP, DOWN = pad.A, pad.B, pad.LEFT, pad.RIGHT, pad.UP, pad.DOWN
local abs = math.abs

local function press(buttons)
  coroutine.yield(buttons)
  if hero.lost or world.clock > 6000 then
    error(("lost in stage %d at column %.1f, frame %d"):format(world.stage, hero.x / 32, sys.frame()))
  end
end

local function wait(frames) for _ = 1, frames do press(0) end end
local function hold(buttons, done) repeat press(buttons) until done() end
local function landed() return hero.grounded or hero.swimming end
local function at(column) return (column + 0.5) * 32 end

-- Lets go in time to stop at x.
local function towards(x)
  local gap = x - (hero.x + hero.vx * abs(hero.vx) / 0.9)
  return gap > 3 and RIGHT or gap < -3 and LEFT or 0
end

-- A is held on the way up, and on the way down only to glide to somewhere far.
local function soar(x)
  return towards(x) | ((hero.vy < 1 or abs(x - hero.x) > 40) and A or 0)
end

local function walk(column, extra)
  while abs(hero.x - at(column)) > 6 or not landed() do press(towards(at(column)) | (extra or 0)) end
end

local function leap(column)
  press(0)
  press(A | towards(at(column)))
  repeat press(soar(at(column))) until hero.grounded or hero.swimming and hero.vy > 0
end

local function hops(...)
  for _, column in ipairs({ ... }) do leap(column) end
end

local function nearest(class)
  local found
  for _, actor in ipairs(world.actors) do
    local closer = not found or abs(actor.x - hero.x) < abs(found.x - hero.x)
    if actor.home.class == class and not actor.beaten and closer then found = actor end
  end
  return found
end

local HARMFUL = { walk = true, patrol = true, alert = true, chase = true, skid = true, sliding = true }

local function danger_ahead()
  for _, actor in ipairs(world.awake) do
    local ahead = actor.x - hero.x
    if HARMFUL[actor.state_name] and ahead > 0 and ahead < 85 and abs(actor.y - hero.y) < 40 then return true end
  end
end

-- Runs right, over walls, gaps and creatures.
local function run(column)
  while hero.x < at(column) - 14 and not world.cleared do
    local wall = terrain.kind_at(hero.x + 40, hero.y - 8) == "solid"
    local gap = not terrain.is_floor(hero.x + 4, hero.y) and not terrain.is_floor(hero.x + 4, hero.y + 32)
    if hero.grounded and (wall or gap or danger_ahead()) then
      press(RIGHT)
      press(RIGHT | A)
      repeat press(towards(at(column)) | (hero.vy < 1 and A or 0)) until landed()
    else
      press(RIGHT)
    end
  end
  while not landed() do press(towards(at(column))) end
end

local function stomp(class)
  local actor = nearest(class)
  local before = actor.state_name
  while actor.state_name == before do
    while abs(actor.x - hero.x) > 85 do press(towards(actor.x)) end
    press(0)
    repeat press((hero.vy <= 0 and A or 0) | towards(actor.x)) until actor.state_name ~= before or hero.grounded
  end
  return actor
end

local function fetch_apple()
  local apple = nearest("apple")
  if apple.state_name == "walk" then stomp("apple") end
  while not hero.carrying do press(towards(apple.x)) end
  hold(0, landed)
end

local function bowl(column)
  fetch_apple()
  walk(column)
  press(RIGHT)
  press(B)
  wait(70)
end

local function spring_to(spring_column, column)
  leap(spring_column)
  hold(0, function() return hero.vy < 0 end)
  repeat press(soar(at(column))) until hero.grounded
end

local function board_lift()
  local lift = nearest("lift")
  hold(0, function() return abs(lift.x - lift.home.x) + abs(lift.y - lift.home.y) < 12 end)
  press(A | towards(lift.x))
  repeat press(A | towards(lift.x)) until hero.grounded
  return lift
end

local function ride_past(lift, column) hold(0, function() return lift.x > at(column) end) end

local function outwit_guard()
  local guard = nearest("guard")
  while guard.state_name == "patrol" do press(abs(guard.x - hero.x) > 150 and towards(guard.x) or 0) end
  while guard.state_name ~= "dizzy" do
    if abs(guard.x - hero.x) < 80 and guard.state_name == "chase" then
      leap((guard.x + (hero.x < guard.x and 50 or -50)) / 32 - 0.5)
    else
      press(0)
    end
  end
  stomp("guard")
  wait(60)
end

local function meadow()
  run(26)
  stomp("worm")
  run(65)
  hops(67, 71, 74, 77)
  walk(81)
  bowl(87)
  run(102)
  leap(104)
  hold(A, landed)
  wait(20)
  walk(118)
end

local function pond()
  local snail = stomp("snail")
  while not landed() do press(towards(snail.x - 50)) end
  hold(RIGHT, function() return snail.state_name == "sliding" end)
  hold(0, function() return not nearest("worm") end)
  run(24)
  walk(27)
  hold(DOWN, function() return hero.y > 440 end)
  walk(34, DOWN)
  walk(36, UP)
  hold(UP, function() return hero.y < 330 end)
  leap(38)
  walk(46)
  spring_to(49, 54)
  walk(63)
  ride_past(board_lift(), 70.5)
  leap(77)
  walk(81)
  local lift = board_lift()
  hold(0, function() return lift.y < 230 end)
  leap(88)
  walk(92)
  hops(93, 99)
  walk(102)
  ride_past(board_lift(), 111)
  leap(117)
end

local function garden()
  walk(5)
  outwit_guard()
  run(22)
  bowl(26)
  run(42)
  walk(45)
  leap(55)
  run(65)
  hops(67, 72, 75)
  run(81)
  spring_to(83, 86)
  wait(50)
  walk(87)
  hops(92, 98)
  walk(102)
  leap(106)
end

local function moonlight()
  walk(6)
  leap(9.5)
  hold(0, function() return nearest("worm").x > at(15.5) end)
  leap(13)
  stomp("worm")
  walk(15.5)
  leap(19)
  walk(22)
  leap(25)
  spring_to(26, 31)
  spring_to(32, 37)
  walk(41)
  bowl(44)
  run(61)
  ride_past(board_lift(), 68)
  local lift, upward = hero.riding, nil
  for _, actor in ipairs(world.actors) do
    if actor.home.class == "lift" and actor ~= lift then upward = actor end
  end
  hold(0, function() return lift.x > at(69.5) and upward.y > 340 end)
  leap(76)
  hold(0, function() return hero.y < 300 end)
  leap(80)
  walk(84)
  leap(97)
  walk(100)
  bowl(105)
  outwit_guard()
end

local function lair()
  local grub = world.boss
  while grub.health > 0 do
    local spot = grub.segments[grub.weak]
    local threat
    for _, part in ipairs(world.awake) do
      if part.kind.heavy and part.state.show and part.y < 430 and part.y > 300 and abs(part.x - hero.x) < 95 then
        threat = part
      end
    end
    local exposed = spot and spot.state_name == "weak" and spot.y < 400 and spot.y > 340
    local steer = exposed and towards(spot.x + spot.facing * 8) or towards(320)
    if hero.grounded then
      if threat or exposed and abs(spot.x - hero.x) < 110 then
        press(0)
        press(A | steer)
      else
        press(towards(320))
      end
    else
      press((hero.vy < 1 and A or 0) | steer)
    end
  end
  while not world.cleared do press(towards(nearest("prize").x)) end
end

local route = coroutine.wrap(function()
  wait(90)
  press(A)
  for stage, play in ipairs({ meadow, pond, garden, moonlight, lair }) do
    hold(0, function() return scenes.name == "play" and world.stage == stage and scenes.fade == 0 end)
    play()
    run(999)
    print(("stage %d: frame %d, %d hearts, score %d"):format(stage, sys.frame(), hero.hearts, world.score))
  end
  hold(0, function() return scenes.name == "ending" end)
  wait(180)
end)

return function() return route() end
