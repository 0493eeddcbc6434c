local art = require("art")
local harness = require("harness")
local hero = require("hero")
local movement = require("movement")
local planner = require("planner")
local rotated = require("rotated")
local scenes = require("scenes")
local stage = require("stage")
local world = require("world")

local tests = {}

local function on_planet(planet, degrees)
  local distance, angle = planet.radius + 21, math.rad(degrees)
  return planet.x + distance * math.cos(angle), planet.y + distance * math.sin(angle)
end

tests["one held arrow runs round a planet, through all 32 pre-rotated angles"] = function()
  stage.enter(1)
  local seen, angles = {}, 0
  for _ = 1, 260 do
    for _, draw in ipairs(harness.step(1, pad.RIGHT)) do
      local frame = draw.call == "gfx.sprite" and draw[1] - art.nova or -1
      if frame >= 0 and frame < 5 * rotated.STORED then
        local angle = frame % rotated.STORED + (draw[4] == gfx.FLIP_X | gfx.FLIP_Y and rotated.STORED or 0)
        assert(math.cos(angle * math.pi / 16 - rotated.angle_of(hero.body.up_x, hero.body.up_y)) > 0.99)
        if not seen[angle] then seen[angle], angles = true, angles + 1 end
      end
    end
    assert(hero.body.ground)
  end
  assert(angles == 32, angles)
end

tests["facing left mirrors the opposite angle"] = function()
  local id, flags = rotated.frame(0, 1, -math.pi / 2, -1)
  assert(id == 24 and flags == gfx.FLIP_X)
  id, flags = rotated.frame(0, 0, math.pi, -1)
  assert(id == 0 and flags == gfx.FLIP_Y)
end

tests["a fresh press goes its way on the screen, on every side of a planet"] = function()
  stage.enter(1)
  local planet = hero.body.ground
  for _, case in ipairs({
    { -90, pad.RIGHT, 1, 0 }, { 90, pad.RIGHT, 1, 0 }, { 90, pad.LEFT, -1, 0 },
    { 0, pad.UP, 0, -1 }, { 180, pad.UP, 0, -1 }, { 180, pad.DOWN, 0, 1 },
  }) do
    stage.stand(on_planet(planet, case[1]))
    harness.step(8, case[2])
    assert(hero.body.vx * case[3] + hero.body.vy * case[4] > 2, case[1])
  end
end

tests["on a wall, the opposite arrow turns back"] = function()
  stage.enter(4)
  stage.await(function() return hero.body.y < 450 end, pad.RIGHT)
  harness.step(20, pad.LEFT)
  assert(hero.body.vy > 2)
end

tests["a jump crosses to the next planet from a wide arc, and never hangs between them"] = function()
  stage.enter(1)
  local home = hero.body.ground
  for _, arrow in ipairs({ 0, pad.LEFT, pad.RIGHT }) do
    local crossings = 0
    for degrees = -180, 175, 5 do
      local body = movement.body(on_planet(home, degrees))
      for _ = 1, 12 do movement.step(body, arrow, 0) end
      movement.step(body, arrow | pad.A, pad.A)
      while not body.ground do
        movement.step(body, arrow | pad.A, 0)
        assert(body.air_frames < 150, degrees)
      end
      if body.ground ~= home then crossings = crossings + 1 end
      coroutine.yield()
    end
    assert(crossings * 5 >= 40, crossings)
  end
end

tests["a crawler is stomped from its own above, and hurts from the side"] = function()
  stage.enter(2, true)
  local crawler, count = world.hazards[#world.hazards], #world.hazards
  hero.place(crawler.x - 50, crawler.y + 8)
  stage.await(function() return hero.hearts == 2 end)
  assert(#world.hazards == count)
  hero.place(crawler.x, crawler.y + 50)
  stage.await(function() return #world.hazards < count end)
  assert(hero.hearts == 2 and hero.body.vy > 0)
end

tests["a fall costs a heart and goes back to the beacon"] = function()
  stage.enter(5)
  stage.await(function() return hero.hearts == 2 end, pad.LEFT)
  assert(world.within(hero.body, world.beacon, 4))
end

tests["the rocket waits for three stars"] = function()
  stage.enter(1)
  stage.stand(world.rocket.x, world.rocket.y)
  assert(scenes.name == "play")
  while world.stars_left[1] do
    hero.place(world.stars_left[1].x, world.stars_left[1].y)
    harness.step(2)
  end
  hero.place(world.rocket.x, world.rocket.y)
  harness.step()
  assert(scenes.name == "lift_off")
end

tests["from each rocket there is a way back to every star"] = function()
  for number = 1, 6 do
    stage.enter(number)
    stage.stand(world.rocket.x, world.rocket.y + 20)
    local at = { body = hero.body, clock = 0, buttons = 0 }
    for i = 3, 1, -1 do at = planner.reach(at, world.stars_left[i], {}, coroutine.yield) end
  end
end

return tests
