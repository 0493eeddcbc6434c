local harness = require("harness")
local hero = require("hero")
local level = require("level")
local scenes = require("scenes")
local stage = require("stage")
local terrain = require("terrain")
local world = require("world")

local step, await, TILE = harness.step, stage.await, terrain.TILE
local tests = {}

tests["pick-ups edit the map: a cherry goes, a seed grows a bridge, and a new run undoes both"] = function()
  scenes.start_stage(1)
  local function tile(column, row) return bg.get(terrain.map, column, row) end
  assert(tile(8, 11) == TILE.cherry and tile(110, 12) == TILE.bud)
  await(function() return world.cherries == 1 end, pad.RIGHT)
  assert(tile(8, 11) == nil and world.score == 10)
  hero.place(104.5 * 32, 300)
  step(70)
  hero.place(110.5 * 32, 380)
  step(20)
  assert(tile(110, 12) == TILE.leaf and hero.y == stage.GROUND_Y)
  scenes.start_stage(1)
  assert(tile(8, 11) == TILE.cherry and tile(110, 12) == TILE.bud)
end

tests["a pit costs a heart and leads back to the last lantern; the last heart costs points"] = function()
  scenes.start_stage(1)
  world.add_score(1000)
  hero.place(40.5 * 32, stage.GROUND_Y)
  for _, hearts in ipairs({ 3, 2, 1, 4 }) do
    await(function() return hero.lost end, pad.RIGHT)
    await(function() return not hero.lost end)
    assert(hero.hearts == hearts and hero.x == 40.5 * 32)
  end
  assert(world.score == 700)
end

tests["the distance and the burrowing boss are BEHIND the map, and Pip is not"] = function()
  scenes.start_stage(5)
  stage.await_state(world.boss, "travel")
  local draws = step()
  for _, name in ipairs({ "hills", "trees", "grub.head", "grub.armour" }) do
    assert(stage.drawn(name, draws)[4] & gfx.BEHIND ~= 0, name)
  end
  assert(stage.drawn("pip.stand", draws)[4] & gfx.BEHIND == 0)
end

tests["the last two levels load the night palette, and the first the day's again"] = function()
  local real, loaded = gfx.palette, {}
  function gfx.palette(group, variant) -- luacheck: ignore 122
    loaded[#loaded + 1] = variant or "day"
    real(group, variant)
  end
  for _, number in ipairs({ 3, 4, 5, 1 }) do scenes.start_stage(number) end
  assert(table.concat(loaded, " ") == "dusk night night day")
end

tests["every sign is shown whole where it stands"] = function()
  local count = 0
  for number, entry in ipairs(level.STAGES) do
    scenes.start_stage(number)
    step(100)
    for _, sign in ipairs(bg.objects(bg.map(entry.map))) do
      if sign.class == "sign" then
        hero.place(sign.x + 100, 100)
        local draws, shown = step(), ""
        for _, draw in ipairs(draws) do
          if draw.call == "text.print" and draw[1] >= 4 then shown = shown .. draw[3] end
        end
        assert(shown ~= "" and shown == sign.properties.first .. sign.properties.second)
        count = count + 1
      end
    end
  end
  assert(count == 15, count)
end

tests["a basket ends its level with a bonus, and the next begins with full hearts"] = function()
  scenes.start_stage(1)
  hero.place(132 * 32, stage.GROUND_Y)
  hero.hearts = 2
  await(function() return scenes.name == "cleared" end, pad.RIGHT)
  assert(world.score == 100 * 10 + 2 * 100, world.score)
  await(function() return world.stage == 2 end)
  assert(hero.hearts == 4)
end

tests["SELECT on the title picks the level to start from"] = function()
  step(1, pad.SELECT)
  step(1, pad.START)
  await(function() return scenes.name == "play" end)
  assert(world.stage == 2)
end

return tests
