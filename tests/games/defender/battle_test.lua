local battle = require("battle")
local boss = require("boss")
local bullets = require("bullets")
local enemies = require("enemies")
local harness = require("harness")
local ranking = require("ranking")
local scenes = require("scenes")
local ship = require("ship")
local shots = require("shots")
local spline = require("spline")
local stage = require("stage")
local tally = require("tally")
local waves = require("waves")

local equal = stage.equal
local tests = {}

local function down_one(kind, squadron_size)
  local path = spline.through({ { x = 400, y = 100 }, { x = 0, y = 100 } })
  enemies.launch({ kind = kind, path = path, count = squadron_size, round = 1, downed = 0 })
  stage.shoot_at(400, 100)
end

local function hit_ship()
  bullets.fire(ship.x, ship.y, 0, 0)
  harness.step()
end

tests["the ship gathers speed, and coasts to a stop"] = function()
  stage.empty_sky()
  harness.step(1, pad.RIGHT)
  local at_first = ship.vx
  harness.step(30, pad.RIGHT)
  assert(ship.vx > 5 * at_first)
  local released_at = ship.x
  harness.step(60)
  assert(ship.x > released_at + 25 and ship.vx < 0.01)
end

tests["a hit costs a point and stuns the ship, which is then safe for a while"] = function()
  stage.empty_sky()
  tally.score = 5
  hit_ship()
  equal(tally.score, 4)
  harness.step(ship.STUN_FRAMES, pad.A | pad.UP)
  assert(#shots.all == 0 and math.abs(ship.vy) < 0.1)
  harness.step(5, pad.A | pad.UP)
  assert(#shots.all == 1 and ship.vy < -2)
  hit_ship()
  equal(tally.score, 4)
end

tests["a spline passes through its points at an even speed, and bends between them"] = function()
  local path = spline.through({ { x = 0, y = 0 }, { x = 200, y = 200 }, { x = 400, y = 0 } })
  local nearest, widest, last_x, last_y = math.huge, 0, 0, 0
  for distance = 4, 560, 4 do
    local x, y = spline.at(path, distance)
    assert(math.abs(math.sqrt((x - last_x) ^ 2 + (y - last_y) ^ 2) - 4) < 0.1)
    nearest = math.min(nearest, math.abs(x - 200) + math.abs(y - 200))
    widest, last_x, last_y = math.max(widest, y - x), x, y
  end
  assert(nearest < 3 and widest > 20)
  equal(spline.at(path, 700), nil)
end

tests["three waves and the boss go round for six minutes, with a rare bonus fish"] = function()
  stage.start_game()
  _draw = nil -- pictures would only slow these six minutes down
  local final
  function sys.score(_, is_final) final = is_final end -- luacheck: ignore 122
  local order, seen, fish, others = "", {}, 0, 0
  for _ = 1, 6 * 60 * 60 - 1 do
    assert(not final)
    harness.step()
    if order:sub(-1) ~= tostring(waves.wave) then order = order .. waves.wave end
    assert(not boss.state or (waves.wave == 4 and #enemies.all == 0))
    local newest = enemies.all[#enemies.all]
    if newest and not seen[newest] then
      seen[newest] = true
      if newest.kind.gift then fish = fish + 1 else others = others + 1 end
    end
  end
  equal(order:sub(1, 12), "123412341234")
  assert(fish > 0 and fish * 20 < others)
  assert(final)
  equal(scenes.name, "ending")
end

tests["the bonus fish gives triple shot for a time, or until a hit"] = function()
  stage.empty_sky()
  down_one("koi", 1)
  equal(tally.score, 5)
  local function volley_after(frames)
    harness.step(frames)
    harness.step(1, pad.A)
    return #shots.all
  end
  equal(volley_after(ship.TRIPLE_FRAMES - 60), 3)
  equal(volley_after(60), 1)
  down_one("koi", 1)
  equal(volley_after(60), 3)
  hit_ship()
  equal(volley_after(60), 1)
end

tests["a whole squadron gives a bonus, and a streak multiplies points until a hit"] = function()
  stage.empty_sky()
  down_one("moth", 1)
  equal(tally.score, 4)
  for _ = 2, 16 do down_one("moth", 9) end
  equal(tally.score, 4 + 14 + 2)
  hit_ship()
  equal(tally.multiplier(), 1)
end

tests["the timer blinks in the last minute, and not before"] = function()
  stage.empty_sky()
  local function frames_hidden(from_frames_left)
    battle.frames_left = from_frames_left
    local hidden = 60
    for _ = 1, 60 do
      for _, letter in ipairs(stage.sprites(harness.step(), "font")) do
        if letter[2] == 272 and letter[3] == 3 then hidden = hidden - 1 end
      end
    end
    return hidden
  end
  equal(frames_hidden(3661), 0)
  equal(frames_hidden(3600), 20)
end

tests["initials go into the attract mode's score table"] = function()
  stage.empty_sky()
  tally.score, battle.frames_left = 2222, 1
  harness.step(320)
  for _, button in ipairs({ "A", "UP", "UP", "A", "DOWN", "A", "A" }) do
    harness.step(1, pad[button])
    harness.step()
  end
  equal(scenes.name, "ranking")
  equal(#ranking.entries, 6)
  equal(ranking.entries[3].name .. ranking.entries[3].score, "CZA2222")
  local third_line = {}
  for _, letter in ipairs(stage.sprites(harness.step(60), "font")) do
    if letter[3] == 224 then third_line[#third_line + 1] = letter[1] - gfx.id("game/font") end
  end
  equal(table.concat(third_line, " ", 2, 4), "2 25 0")
end

return tests
