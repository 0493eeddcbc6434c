local boss = require("boss")
local bullets = require("bullets")
local harness = require("harness")
local ship = require("ship")
local stage = require("stage")
local tally = require("tally")

local equal = stage.equal
local tests = {}

local function meet_boss()
  stage.empty_sky()
  ship.safe = 100000
  boss.appear(1)
  harness.step(80)
end

local function variant_of(draws) return stage.sprites(draws, "boss")[1][5] end

tests["the boss falls to ten hits on its open eye"] = function()
  meet_boss()
  stage.shoot_at(boss.x, boss.y + 50)
  equal(boss.health, 10)
  for hits = 1, 10 do
    stage.shoot_at(boss.x, boss.y)
    stage.shoot_at(boss.x, boss.y) -- the eye has shut
    equal(boss.health, 10 - hits)
    harness.step(110)
  end
  equal(boss.state, nil)
  equal(tally.score, 20)
end

tests["the boss's rays spin faster before it fires"] = function()
  meet_boss()
  local moved, last_id = {}, nil
  while #bullets.all == 0 do
    local id = stage.sprites(harness.step(), "ray")[1][1]
    moved[#moved + 1], last_id = id ~= last_id and 1 or 0, id
  end
  local calm, agitated = 0, 0
  for i = 1, 20 do calm, agitated = calm + moved[1 + i], agitated + moved[#moved - i] end
  assert(calm <= 3 and agitated >= 15)
end

tests["the boss flashes when it is hit, and keeps flashing when it is weak"] = function()
  meet_boss()
  local function red_frames()
    local count = 0
    for _ = 1, 48 do count = count + (variant_of(harness.step()) == "weak" and 1 or 0) end
    return count
  end
  equal(variant_of(stage.shoot_at(boss.x, boss.y)), "flash")
  equal(variant_of(harness.step(10)), nil)
  boss.health = 4
  equal(red_frames(), 0)
  boss.health = 3
  equal(red_frames(), 20)
end

tests["the boss heals by one when it hits the ship, but never above ten"] = function()
  meet_boss()
  for _, health in ipairs({ { 5, 6 }, { 10, 10 } }) do
    bullets.reset()
    while #bullets.all == 0 do harness.step() end
    boss.health, ship.safe = health[1], 0
    bullets.all[1].x, bullets.all[1].y = ship.x, ship.y
    harness.step()
    assert(ship.stunned > 0)
    equal(boss.health, health[2])
  end
end

tests["a boss that is never beaten leaves"] = function()
  meet_boss()
  harness.step(3000)
  equal(boss.state, nil)
end

return tests
