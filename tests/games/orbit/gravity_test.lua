local gravity = require("gravity")
local harness = require("harness")
local hero = require("hero")
local stage = require("stage")

local tests = {}

local function zones(...)
  gravity.clear()
  for _, zone in ipairs({ ... }) do
    gravity.add({
      class = zone[1], shape = zone[1] == "round" and "ellipse" or "rectangle", properties = { angle = zone[2] },
      x = 0, y = 0, w = 400, h = 400, rotation = 0,
    })
  end
end

local function pulls(x, y, expected_x, expected_y)
  local pull_x, pull_y = gravity.at(x, y)
  stage.near(pull_x, expected_x)
  stage.near(pull_y, expected_y)
end

tests["a straight zone pulls at its angle, and a round one toward its centre"] = function()
  zones({ "straight", 30 })
  pulls(10, 10, math.sqrt(3) / 2, 0.5)
  pulls(390, 200, math.sqrt(3) / 2, 0.5)
  pulls(410, 200, 0, 0)
  zones({ "round" })
  pulls(230, 240, -0.6, -0.8)
  pulls(100, 200, 1, 0)
  pulls(10, 10, 0, 0)
end

tests["overlapping zones are summed"] = function()
  zones({ "straight", 90 }, { "straight", 0 })
  pulls(50, 50, 1, 1)
  zones({ "straight", 90 }, { "round" })
  pulls(300, 200, -1, 1)
end

tests["an override gives the half turn that a sum would cancel, both ways and in any order"] = function()
  zones({ "straight", 90 }, { "straight", 270 })
  pulls(50, 50, 0, 0)
  zones({ "straight", 90 }, { "override", 270 })
  pulls(50, 50, 0, -1)
  zones({ "override", 90 }, { "straight", 270 })
  pulls(50, 50, 0, 1)
end

tests["a jump into an override lands on the ceiling, and another comes back"] = function()
  stage.enter(2)
  stage.stand(960, 340)
  for _, up_y in ipairs({ 1, -1 }) do
    harness.step(2, pad.A)
    stage.await(stage.landed, pad.A)
    stage.near(hero.body.up_y, up_y)
    harness.step()
  end
end

tests["RIGHT goes right through every flip of the corridor"] = function()
  stage.enter(2)
  local flips, up_y = 0, -1
  stage.await(function()
    assert(hero.body.vx >= 0)
    if hero.body.up_y * up_y < 0 then flips, up_y = flips + 1, -up_y end
    return hero.body.x > 2300
  end, pad.RIGHT)
  assert(flips == 6 and hero.hearts == 3, flips)
end

tests["summed corners take one held arrow up a wall, along the ceiling and down again"] = function()
  stage.enter(4)
  for _, up in ipairs({ { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } }) do
    stage.await(function()
      return hero.body.ground and hero.body.up_x * up[1] + hero.body.up_y * up[2] > 0.99
    end, pad.RIGHT)
  end
end

return tests
