-- The demoscene intro, cut to the bars of its tune. Each part is a function of the intro's age.
local beads = require("beads")
local beat = require("beat")
local logo = require("logo")
local ornament = require("ornament")
local scenes = require("scenes")
local scroller = require("scroller")
local sprites = require("sprites")

local intro = { LOGO_AT = 2 * beat.BAR, DROP_AT = 4 * beat.BAR, FRAMES = 16 * beat.BAR }

local FADE_OUT_FRAMES = 40

-- 0 before `from`, 1 after `frames` more, and gentle at both ends.
local function ease(age, from, frames)
  local part = math.max(0, math.min(1, (age - from) / frames))
  return part * part * (3 - 2 * part)
end

-- Every fourth bar, the ship chases a few of the cast along the top of the scroller.
local function draw_chase(age)
  local x = (age - beat.BAR) % (4 * beat.BAR) * 4 - 400
  local function height(at) return 330 + 14 * math.sin(at / 60) end
  for i, name in ipairs({ "moth", "spinner", "jelly", "moth" }) do
    local at = x + 110 + 58 * i
    gfx.sprite(gfx.frame(sprites[name], age), at, height(at), gfx.FLIP_X)
  end
  gfx.sprite(gfx.frame(sprites.flame, 2 * age), x - 20, height(x) + 16)
  gfx.sprite(sprites.ship + 2 + (2 * math.cos(x / 60) + 0.5) // 1, x, height(x))
  gfx.sprite(sprites.shot, x + 56 + age % 12 * 7, height(x) + 19)
end

function intro.enter()
  scenes.music("theme")
  scenes.flash(0x000000, 0.6, 12)
  gfx.backdrop(0x060418)
  ornament.reset()
end

function intro.update(age)
  if pad.pressed() ~= 0 or age >= intro.FRAMES then return scenes.go("title") end

  ornament.advance(age / intro.LOGO_AT)
  ornament.shine(age, age < intro.LOGO_AT + beat.FRAMES and 1 or 2)
  scroller.update(age - intro.DROP_AT)

  if age == intro.LOGO_AT then scenes.flash(0xffd8a0, 0.5, 20) end
  if age == intro.DROP_AT then scenes.flash(0xffffff, 0.85, 28) end
  local leaving = ease(age, intro.FRAMES - FADE_OUT_FRAMES, FADE_OUT_FRAMES)
  if leaving > 0 then scenes.flash(0x000000, leaving, 1) end
end

function intro.draw(age)
  local opened = ease(age, intro.DROP_AT, 40)
  local middle = 240 - 44 * opened
  ornament.draw(age, 240 - middle)

  if age >= intro.DROP_AT then
    local since = age - intro.DROP_AT
    scroller.draw(since, math.floor(480 - scroller.HEIGHT * opened))
    beads.draw(since, middle, opened, "far")
    draw_chase(since)
    logo.draw_swinging(since, middle - 48, 18 * opened)
    beads.draw(since, middle, opened, "near")
  elseif age >= intro.LOGO_AT then
    logo.draw_assembling(age - intro.LOGO_AT, middle - 48)
  end
  text.print(68, 0, "Space skips", 0xcdc0e8)
end

return intro
