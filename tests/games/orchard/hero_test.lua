local harness = require("harness")
local hero = require("hero")
local stage = require("stage")
local terrain = require("terrain")

local step, await, GROUND_Y = harness.step, stage.await, stage.GROUND_Y
local A, RIGHT = pad.A, pad.RIGHT
local tests = {}

local function grounded() return hero.grounded end

tests["coyote time: a jump works just after leaving a ledge, but not long after"] = function()
  stage.empty(20)
  stage.fill(stage.CRATE, 0, 6, 3)
  local function jumps_after(frames)
    hero.place(100, 192)
    step()
    await(function() return not hero.grounded end, RIGHT)
    step(frames, RIGHT)
    step(1, A)
    return hero.vy < 0
  end
  assert(jumps_after(5) and not jumps_after(8))
end

tests["jump buffering: a press just before landing is kept, but an early one is not"] = function()
  stage.empty(20)
  stage.drop(100, 150)
  local fall = await(grounded)
  local function jumps_if_early_by(frames)
    stage.drop(100, 150)
    step(fall - frames)
    step(frames + 2, A)
    return hero.vy < 0
  end
  assert(jumps_if_early_by(6) and not jumps_if_early_by(10))
end

tests["gravity is halved at the peak while A is held"] = function()
  stage.empty(100)
  local function pull(buttons)
    local before = hero.vy
    step(1, buttons)
    return hero.vy - before
  end
  step(2, A)
  local rising = pull(A)
  await(function() return hero.vy > -1 end, A)
  assert(math.abs(pull(A) - rising / 2) < 1e-9)
  assert(math.abs(pull(0) - rising) < 1e-9)
end

tests["corner correction: a head that clips a corner slides round it, and a square hit stops"] = function()
  stage.empty(20)
  stage.fill(stage.CRATE, 10, 9)
  local function jump_with_overlap(pixels)
    hero.place(320 - hero.r + pixels, GROUND_Y)
    step()
    step(15, A)
    return GROUND_Y - hero.y
  end
  assert(jump_with_overlap(8) > 90 and hero.x + hero.r < 320)
  assert(jump_with_overlap(14) < 30)
end

tests["a jump keeps the momentum of a lift, sideways and upward"] = function()
  local function jump_from_lift(reach)
    stage.empty(20)
    local lift = stage.add("lift", 150, { y = 360, points = { { x = 0, y = 0 }, reach } })
    stage.drop(150, 46)
    await(function() return math.abs(lift.vx + lift.vy) > 1.5 end)
    assert(hero.riding == lift and math.abs(hero.x - lift.x) < 4)
    local x, y = hero.x, hero.y
    step(18, A)
    return hero.x - x, y - hero.y
  end
  local across, plain_height = jump_from_lift({ x = 300, y = 0 })
  local none, lifted_height = jump_from_lift({ x = 0, y = -180 })
  assert(across > 25 and none == 0 and lifted_height > plain_height + 20)
end

tests["a plank lets Pip up through it, holds from above, and Down drops through"] = function()
  stage.empty(100)
  stage.fill(stage.PLANK, 2, 10, 4)
  step(2, A)
  await(grounded, A)
  assert(hero.y == 320)
  step(1, pad.DOWN)
  await(grounded)
  assert(hero.y == GROUND_Y)
end

tests["in water Pip sinks slowly, swims up, and leaps out at the surface"] = function()
  stage.empty(20)
  stage.fill(terrain.TILE.water, 5, 7, 15, 11)
  stage.drop(320, 100)
  step(30)
  assert(hero.swimming and hero.vy > 0 and hero.vy < 1.5)
  assert(stage.drawn("pip.swim", step())[5] == "wet")
  step(1, A)
  assert(hero.vy < 0 and hero.vy > -4)
  await(function() return hero.y < 260 end, pad.UP)
  step(18, A)
  assert(not hero.swimming and hero.y < 224 - 40)
end

tests["honey gives the bee costume, which glides and takes one hit"] = function()
  stage.empty(100)
  stage.add("honey", 100)
  assert(stage.drawn("bee.stand", step(2)))
  stage.drop(300, 200)
  step(60, A)
  assert(hero.y < GROUND_Y - 120)
  stage.fill(31, 9, 11)
  await(function() return hero.costume == "pip" end)
  assert(hero.hearts == 4 and stage.drawn("pip.hurt", step()))
end

return tests
