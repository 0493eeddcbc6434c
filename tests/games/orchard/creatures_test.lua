local harness = require("harness")
local hero = require("hero")
local machine = require("machine")
local scenes = require("scenes")
local stage = require("stage")
local terrain = require("terrain")
local world = require("world")

local step, await, await_state = harness.step, stage.await, stage.await_state
local tests = {}

tests["the first transition whose signal and guard match wins, and no other runs"] = function()
  local log = {}
  local function note(word) return function(_, detail) log[#log + 1] = word .. " " .. tostring(detail) end end
  local actor = machine.start({}, { start = "a", states = {
    a = {
      { on = "fail", action = note("wrong signal") },
      { on = "event", guard = machine.is("other"), action = note("wrong guard") },
      { on = "event", guard = machine.is("go"), action = note("first"), to = "b" },
      { on = "event", action = note("second"), to = "a" },
    },
    b = { run = { function() return "fail", "wall" end, note("ran on") },
      { on = "fail", action = note("fail"), to = "c" },
    },
    c = { frames = 2, { on = "done", action = note("done"), to = "d" } },
    d = { { on = "hit", action = note("hit") } },
  } })
  machine.signal(actor, "event", "go")
  for _ = 1, 3 do machine.update(actor) end
  machine.signal(actor, "hit", "stone")
  assert(table.concat(log, ", ") == "first go, fail wall, done nil, hit stone", table.concat(log, ", "))
end

tests["a walker falls to the ground, and turns at walls and ledges"] = function()
  stage.empty(20)
  stage.fill(stage.CRATE, 8, 9, 12)
  stage.fill(stage.CRATE, 12, 8)
  local worm = stage.add("worm", 320, { y = 200 })
  await(function() return worm.grounded end)
  await(function() return worm.facing == 1 end)
  assert(worm.y == 288 and worm.x < 280)
  await(function() return worm.facing == -1 end)
  assert(worm.y == 288 and worm.x > 360)
end

tests["a worm hurts from the side; a stomp stuns it, and it shakes before it wakes"] = function()
  stage.empty(200)
  local worm = stage.add("worm", 240)
  await(function() return hero.hearts == 3 end)
  stage.stomp(worm, worm.x)
  local x = worm.x
  assert(await_state(worm, "waking") > 150 and worm.x == x and hero.hearts == 3)
  assert(stage.drawn("worm.waking", step())[2] ~= stage.drawn("worm.waking", step(2))[2])
  await_state(worm, "walk")
end

tests["an apple is stunned, carried and thrown"] = function()
  stage.empty(20)
  local apple = stage.add("apple", 200)
  stage.stomp(apple, 150)
  assert(apple.state_name == "stunned")
  await_state(apple, "carried", pad.RIGHT)
  step(20, pad.RIGHT)
  assert(math.abs(apple.x - hero.x) < 5 and apple.y < hero.y - 30)
  step(1, pad.B)
  step(30)
  assert(apple.state_name == "rolling" and apple.x > hero.x + 120 and apple.y == stage.GROUND_Y)
end

tests["a rolling apple passes through worms and knocks them out for good"] = function()
  stage.empty(20)
  local near, far = stage.add("worm", 300), stage.add("worm", 400)
  local apple = stage.bowl(100)
  await_state(far, "out")
  assert(near.beaten and apple.facing == 1 and world.score == 200)
  hero.place(20, 600)
  step(400)
  assert(hero.y == stage.GROUND_Y and near.state_name == "gone" and far.state_name == "gone")
end

tests["a rolling apple bounces off a heavy guard"] = function()
  stage.empty(20)
  local guard = stage.add("guard", 400)
  local apple = stage.bowl(100)
  await(function() return apple.facing == -1 end)
  assert(apple.x < guard.x and not guard.beaten)
end

tests["a kicked shell slides, rebounds from a wall, and hurts on its way back"] = function()
  stage.empty(20)
  stage.fill(stage.CRATE, 12, 11)
  local snail = stage.add("snail", 200)
  stage.stomp(snail, 140)
  await_state(snail, "sliding", pad.RIGHT)
  assert(snail.facing == 1 and hero.hearts == 4)
  await(function() return snail.facing == -1 end)
  assert(math.abs(snail.x + snail.r - 384) < 1 and snail.state_name == "sliding")
  await(function() return hero.hearts == 3 end)
end

tests["a guard patrols, follows Pip on sight, and gives up out of range"] = function()
  stage.empty(200)
  local guard = stage.add("guard", 500)
  step(60)
  assert(guard.state_name == "patrol" and guard.x < 460)
  await_state(guard, "chase")
  local x = guard.x
  step(20)
  assert(x - guard.x == 40)
  hero.place(20, stage.GROUND_Y)
  step()
  assert(guard.state_name == "patrol")
end

local function slip_behind(guard, pause)
  await_state(guard, "chase")
  for _ = 1, pause do
    guard.x = 320
    hero.place(320 + 100 * guard.facing, stage.GROUND_Y)
    step()
  end
  hero.place(guard.x - 100 * guard.facing, stage.GROUND_Y)
  step()
end

tests["three quick turns make a guard dizzy, and only then does a stomp open his gate"] = function()
  stage.empty(200)
  stage.fill(terrain.TILE.gate, 18, 11)
  local guard = stage.add("guard", 320, { properties = { keeps_gate = true } })
  stage.stomp(guard, 200)
  for _ = 1, 4 do
    slip_behind(guard, 200)
    assert(guard.state_name == "skid", "slow turns must not count")
  end
  slip_behind(guard, 10)
  assert(guard.state_name == "skid")
  slip_behind(guard, 10)
  assert(guard.state_name == "dizzy" and bg.get(terrain.map, 18, 11))
  stage.stomp(guard, 20)
  step(60)
  assert(guard.beaten and not bg.get(terrain.map, 18, 11))
end

tests["a spring absorbs a fall, and throws back harder after a longer one"] = function()
  stage.empty(20)
  local spring = stage.add("spring", 320)
  local function bounce(height)
    stage.drop(320, height)
    await_state(spring, "squashed")
    local lowest = hero.y
    await(function()
      lowest = math.max(lowest, hero.y)
      return hero.vy < 0
    end)
    return lowest - (stage.GROUND_Y - 32), -hero.vy
  end
  local short_depth, short_speed = bounce(40)
  local long_depth, long_speed = bounce(250)
  assert(short_depth > 5 and long_depth > short_depth + 5)
  assert(short_speed > 12 and long_speed > short_speed + 1)
end

local function weak_spots(grub)
  local found = {}
  for _, segment in ipairs(grub.segments) do
    if segment.state_name == "weak" then found[#found + 1] = segment end
  end
  return found
end

local function meet_boss()
  scenes.start_stage(5)
  hero.place(590, 288)
  hero.safe = 9999
  await(function() return world.boss.x > 500 end)
  return world.boss
end

tests["the boss's segments trail its head, and its one weak spot moves"] = function()
  local grub = meet_boss()
  for i, segment in ipairs(grub.segments) do
    local ahead = grub.segments[i - 1] or grub
    local distance = math.sqrt((ahead.x - segment.x) ^ 2 + (ahead.y - segment.y) ^ 2)
    assert(ahead.x > segment.x and distance > 30 and distance < 55)
  end
  local first = weak_spots(grub)[1]
  await(function()
    assert(#weak_spots(grub) == 1)
    return weak_spots(grub)[1] ~= first
  end)
end

tests["only the weak spot wounds the boss, which sheds its tail"] = function()
  local grub = meet_boss()
  assert(grub.segments[1].state_name == "armoured")
  stage.stomp(grub.segments[1], 620)
  assert(grub.health == 6)
  local tail = grub.segments[8]
  grub.weak, grub.weak_age = 7, math.huge
  await_state(tail, "weak")
  stage.stomp(tail, 620)
  assert(grub.health == 5 and #grub.segments == 7 and tail.state_name == "gone")
end

tests["an apple in the face holds the boss still"] = function()
  scenes.start_stage(5)
  await_state(world.boss, "travel")
  await(function() return world.boss.x > 150 end)
  local apple = stage.add("apple", 400)
  stage.stomp(apple, 400)
  hero.facing = -1
  await_state(apple, "carried")
  step(1, pad.B)
  await_state(world.boss, "dazed")
  local x = world.boss.x
  step(100)
  assert(world.boss.x == x)
end

return tests
