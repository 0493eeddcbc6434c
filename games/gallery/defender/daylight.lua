-- The bay from dusk to dawn. One picture serves all night: only the ramps of sky.pal change.
local colour = require("colour")

local daylight = { DUSK = 0, SUNRISE = 0.8, MORNING = 1, hour = 0 }

-- Each ramp's stops, and each stop's colour at dusk, three hours of the night, sunrise and morning.
local RAMPS = {
  { first = 1, count = 24, -- the sky, from above
    { 0x120c3c, 0x080828, 0x02081c, 0x060c30, 0x141c58, 0x2c68c8 },
    { 0x3c1c70, 0x1c1458, 0x06184c, 0x142460, 0x3c3888, 0x68a0e8 },
    { 0x9c3480, 0x3c2088, 0x0c3480, 0x243c98, 0x9c5498, 0xf0b8c0 },
    { 0xf8845c, 0x8838b0, 0x1868b0, 0x6058c8, 0xf89878, 0xffe0a0 } },
  { first = 25, count = 4, -- clouds
    { 0x542470, 0x281868, 0x082460, 0x1c2c68, 0x50408c, 0xc8a8d8 },
    { 0xffa080, 0xa058c0, 0x4088d0, 0x8080d8, 0xffb098, 0xfff8e8 } },
  { first = 29, count = 8, -- mountains
    { 0x38205c, 0x181440, 0x04142c, 0x101844, 0x2c2864, 0x5c5ca8 },
    { 0xb04c78, 0x582c94, 0x144890, 0x4040a0, 0xa86490, 0xf0b0a8 } },
  { first = 37, count = 4, -- towers
    { 0x140c30, 0x0a0820, 0x020818, 0x060a24, 0x121438, 0x302c68 },
    { 0x4c2868, 0x281c54, 0x0c2844, 0x1c245c, 0x403874, 0x9078b0 } },
  { first = 41, count = 12, -- water
    { 0x0c0c34, 0x060820, 0x020818, 0x040c28, 0x0c1444, 0x1c4898 },
    { 0x48246c, 0x241858, 0x08285c, 0x1c2c78, 0x443c88, 0x6890d8 },
    { 0xe87868, 0x8848c0, 0x3090d0, 0x6878c0, 0xf09888, 0xfff0c0 } },
  { first = 57, count = 8, -- the planet
    { 0x281860, 0x1c1458, 0x081850, 0x142060, 0x2c2c78, 0x4c88d8 },
    { 0x6c4898, 0x644098, 0x3858a0, 0x4c50a0, 0x685ca8, 0x78a8e8 },
    { 0xe0a0b0, 0xd0a0d0, 0xa8c8e8, 0xb8b8e0, 0xe0b0c0, 0xd0e0f8 } },
}
local FIRST_STAR, STARS = 53, { 0x6860a8, 0xa8a8e0, 0xffffff, 0xa8a8e0 }
local DAY_STAR = 0x4880d8

local function paint(ramp, hour)
  local stops = {}
  for i, hours in ipairs(ramp) do stops[i] = colour.along(hours, hour) end
  for step = 0, ramp.count - 1 do
    gfx.color("sky", ramp.first + step, colour.along(stops, step / (ramp.count - 1)))
  end
  -- The sky between the mountains is a hole in the map.
  if ramp == RAMPS[1] then gfx.backdrop(stops[#stops]) end
end

function daylight.set(hour)
  daylight.hour = hour
  for _, ramp in ipairs(RAMPS) do paint(ramp, hour) end
end

-- Keeps up with the hour a little each frame, and makes the stars twinkle.
function daylight.follow(hour, age)
  daylight.hour = hour
  local ramp = RAMPS[age % 12 + 1]
  if ramp then paint(ramp, hour) end
  local daytime = math.max(0, (hour - daylight.SUNRISE) / (daylight.MORNING - daylight.SUNRISE))
  local star = age % #STARS
  gfx.color("sky", FIRST_STAR + star, colour.mix(STARS[(star + age // 16) % #STARS + 1], DAY_STAR, daytime))
end

return daylight
