local beat = require("beat")
local demo = require("demo")
local harness = require("harness")
local intro = require("intro")
local ranking = require("ranking")
local scenes = require("scenes")
local stage = require("stage")
local tally = require("tally")
local title = require("title")

local equal = stage.equal
local tests = {}

local function cells_to_ink()
  local paper, ink, count = bg.map("intro/ornament.paper"), bg.map("intro/ornament.ink"), 0
  for cell = 0, 80 * 60 - 1 do
    if bg.get(paper, cell % 80, cell // 80) ~= bg.get(ink, cell % 80, cell // 80) then count = count + 1 end
  end
  return count
end

-- How far apart the logo's pieces put its top edge: 0 when it is whole and flat.
local function logo_spread(draws)
  local least, most = math.huge, -math.huge
  for _, piece in ipairs(stage.sprites(draws, "logo")) do
    least, most = math.min(least, piece[3]), math.max(most, piece[3])
  end
  return most - least
end

tests["the ornament's tips are sprites, and its trail is stamped into the background"] = function()
  local at_first = cells_to_ink()
  equal(#stage.sprites(harness.step(intro.LOGO_AT // 2), "sparkle"), 32)
  local half_way = cells_to_ink()
  assert(half_way > at_first * 0.3 and half_way < at_first * 0.7)
  equal(#stage.sprites(harness.step(intro.LOGO_AT // 2), "sparkle"), 0)
  equal(cells_to_ink(), 0)
end

tests["the logo assembles from blocks and then swings"] = function()
  assert(logo_spread(harness.step(intro.LOGO_AT + 60)) > 200)
  local whole = harness.step(intro.DROP_AT - scenes.age - 1)
  equal(#stage.sprites(whole, "logo"), 96)
  equal(logo_spread(whole), 0)
  local swinging = harness.step(60)
  assert(logo_spread(swinging) > 30 and logo_spread(swinging) <= 36)
  assert(stage.sprites(swinging, "logo")[1][3] ~= stage.sprites(harness.step(20), "logo")[1][3])
end

tests["the scroller has its own split, and lands on every beat"] = function()
  local function first_split(draws)
    for _, split in ipairs(stage.calls(draws, "bg.show")) do
      if split[1] == bg.map("game/scroller") then return split end
    end
  end
  local landed = first_split(harness.step(intro.DROP_AT + beat.BAR))
  local aloft = first_split(harness.step(beat.FRAMES // 2))
  assert(aloft[4] < landed[4] - 20 and aloft[2] > landed[2])
  equal(first_split(harness.step(beat.FRAMES // 2))[4], landed[4])
  equal(bg.get(bg.map("game/scroller"), 20, 2), ("S"):byte() - ("A"):byte())
end

tests["the intro fades in and out, and its palette turns"] = function()
  local fade, colours = nil, {}
  -- luacheck: push ignore 122
  function gfx.fade(amount) fade = amount end
  function gfx.color(_, index, colour) colours[index] = colour end
  -- luacheck: pop
  harness.step()
  assert(fade > 0.5)
  local before = colours[70]
  harness.step(20)
  equal(fade, 0)
  assert(colours[70] ~= before)
  harness.step(intro.FRAMES - scenes.age - 1)
  assert(fade > 0.95)
end

tests["any button skips the intro"] = function()
  for bit = 0, 7 do
    scenes.go("intro")
    harness.step(2)
    harness.step(1, 1 << bit)
    equal(scenes.name, "title")
  end
end

tests["left alone, a pilot plays for no score, and the score table follows"] = function()
  function sys.score() error("the demo announced a score") end -- luacheck: ignore 122
  harness.step(intro.FRAMES + title.FRAMES)
  equal(scenes.name, "demo")
  harness.step(demo.FRAMES)
  assert(tally.kills > 10)
  equal(scenes.name, "ranking")
  harness.step(ranking.FRAMES)
  equal(scenes.name, "title")
end

return tests
