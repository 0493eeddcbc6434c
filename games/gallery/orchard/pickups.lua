-- Pick-ups are tiles, so a level may hold any number at no cost. Taking one edits the map.
local effects = require("effects")
local terrain = require("terrain")
local world = require("world")

local pickups = {}

local SIZE, TILE = terrain.SIZE, terrain.TILE
local WAVE_COLUMNS, WAVE_FRAMES_PER_COLUMN = 20, 3
local waves = {}

-- Turns one tile into another, a column at a time, over the screenful to the right of x.
local function start_wave(x, from, to)
  waves[#waves + 1] = { column = x // SIZE, age = 0, from = from, to = to }
end

function pickups.open_gate(x)
  start_wave(x, TILE.gate, nil)
  snd.play("grow")
end

local function take_cherry()
  world.cherries = world.cherries + 1
  world.add_score(10)
  snd.play("cherry")
end

local PICKUPS = {
  [TILE.cherry] = { take = take_cherry },
  [TILE.wet_cherry] = { take = take_cherry, leaves = TILE.water },
  [TILE.heart] = { take = function(hero)
    hero.hearts = math.min(hero.hearts + 1, hero.MOST_HEARTS)
    effects.reward(50, hero.x, hero.y - hero.h)
    snd.play("power")
  end },
  [TILE.seed] = { take = function(hero)
    start_wave(hero.x, TILE.bud, TILE.leaf)
    snd.play("grow")
  end },
}

function pickups.clear()
  waves = {}
end

local function advance(wave)
  local column = wave.column + wave.age // WAVE_FRAMES_PER_COLUMN
  for row = 0, 14 do
    if bg.get(terrain.map, column, row) == wave.from then
      bg.set(terrain.map, column, row, wave.to)
      effects.burst("leaf", (column + 0.5) * SIZE, row * SIZE, 2, 2.5)
    end
  end
end

function pickups.update(hero)
  for column = (hero.x - hero.r) // SIZE, (hero.x + hero.r) // SIZE do
    for row = (hero.y - hero.h) // SIZE, (hero.y - 1) // SIZE do
      local pickup = PICKUPS[bg.get(terrain.map, column, row)]
      if pickup then
        bg.set(terrain.map, column, row, pickup.leaves)
        effects.burst("star", (column + 0.5) * SIZE, (row + 0.5) * SIZE, 3, 2)
        pickup.take(hero)
      end
    end
  end
  for i = #waves, 1, -1 do
    local wave = waves[i]
    if wave.age % WAVE_FRAMES_PER_COLUMN == 0 then advance(wave) end
    wave.age = wave.age + 1
    if wave.age == WAVE_COLUMNS * WAVE_FRAMES_PER_COLUMN then table.remove(waves, i) end
  end
end

return pickups
