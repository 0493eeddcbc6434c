-- Depth and the time of day. A line shows one map, so the top of the screen, where no level reaches,
-- is split among maps that scroll at their own speeds. Lower down the level has the map, and the
-- distance is BEHIND sprites seen through its holes. Those strips meet on a flat colour and never
-- overlap, so a line pays for only one of them.
local art = require("art")

local scenery = { BANDS = bg.map("game/bands") }

local CLOUDS_LINE, LEVEL_LINE, HILLS_LINE, TREES_LINE, DEPTHS_LINE = 48, 96, 190, 254, 382
local DEPTH_H = 25

-- Entries of game.pal that are used from here.
local RIPPLE, GLINT, HORIZON = 1, 5, 9

-- `depths` darken downward, so that a pit looks like one.
local TIMES = {
  day = {
    depths = { 0x4c9478, 0x387464, 0x26504c, 0x162c34 },
    ripple = 0x58b4e8, orb = "sun", orb_y = 176,
  },
  dusk = {
    depths = { 0x645c78, 0x4c4464, 0x342c4c, 0x1c1830 },
    ripple = 0x8c88c0, orb = "sun", orb_y = 226, variant = "dusk",
  },
  night = {
    depths = { 0x182c4c, 0x122240, 0x0c162c, 0x060a18 },
    ripple = 0x30589c, orb = "moon", orb_y = 176, variant = "night",
  },
}
local time

function scenery.set_time(name)
  time = TIMES[name]
  gfx.palette("game", time.variant)
  gfx.backdrop(gfx.swatch("game", HORIZON, time.variant))
end

-- Water ripples and fruit glints by colour alone: no tile changes.
function scenery.update(frame)
  if frame % 10 ~= 0 then return end
  for i = 0, 3 do gfx.color("game", RIPPLE + i, i == frame // 10 % 4 and 0xd8f4ff or time.ripple) end
  gfx.color("game", GLINT, frame % 60 < 20 and 0xffffff or 0xffc8a0)
end

local function strip(sprite, scroll, y)
  local first = scroll // sprite.w
  for i = first, (scroll + 639) // sprite.w do
    gfx.sprite(sprite.id + i % sprite.frames, i * sprite.w - scroll, y, gfx.BEHIND)
  end
end

local function draw_night(frame, camera)
  for i = 1, 12 do
    local size = (frame + i * 37) % 160 < 20 and 3 or 2
    gfx.rect(i * 245 % 640, 100 + i * i * 7 % 85, size, size, 0xc8d4ff, gfx.BEHIND)
  end
  for i = 1, 5 do
    local x = (i * 173 - camera * 0.7 + 30 * math.sin(frame / 50 + i)) % 660 - 10
    art.draw("firefly", frame / 14 + i, x, 180 + i * 34 + 12 * math.sin(frame / 37 + i * 2))
  end
end

function scenery.draw(map, camera)
  local frame = sys.frame()
  bg.show(scenery.BANDS, camera * 1.4, 0)
  bg.show(scenery.BANDS, camera / 16 + frame / 12, 0, CLOUDS_LINE)
  bg.show(map, camera, 0, LEVEL_LINE)

  if time.variant == "night" then draw_night(frame, camera) end
  art.draw(time.orb, 0, 520, time.orb_y, gfx.BEHIND)
  for i = 0, 1 do
    art.draw("cloud", 0, (i * 470 + 200 - camera / 10 - frame / 7) % 860 - 80, 146 + i * 36, gfx.BEHIND)
  end
  strip(art.hills, camera // 6, HILLS_LINE)
  strip(art.trees, camera // 2.5, TREES_LINE)
  for i = 1, 4 do gfx.rect(0, DEPTHS_LINE + (i - 1) * DEPTH_H, 640, DEPTH_H, time.depths[i], gfx.BEHIND) end
end

return scenery
