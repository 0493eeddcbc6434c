-- Depth from one map: each band of lines is a split that scrolls at its own speed.
local colour = require("colour")
local daylight = require("daylight")

local scenery = {}

local bay = bg.map("sky/bay")
local PEAKS, SHORE, SEA, CITY_SPEED = 280, 388, 408, 0.9
local BANDS = { { 192, 0.3 }, { 240, 0.15 }, { PEAKS, 0.35 }, { 336, CITY_SPEED } }

function scenery.draw(shake)
  local travelled = sys.frame()
  shake = shake or 0
  bg.show(bay, 360 * daylight.hour, -shake) -- the planet takes all night to cross
  for i = 1, #BANDS do
    local line, speed = BANDS[i][1], BANDS[i][2]
    bg.show(bay, travelled * speed, -shake, line + shake)
  end
  for line = SHORE, SEA - 1, 2 do -- the city's reflection ripples
    local ripple = (line - SHORE + 4) / 7 * math.sin(line + travelled / 9)
    bg.show(bay, travelled * CITY_SPEED + ripple, -shake, line + shake)
  end
  for line = SEA, 479, 4 do
    bg.show(bay, travelled * (1.2 + (line - SEA) / 13), -shake, line + shake)
  end
end

local SUN_RADIUS, sun_rows = 76, {}
for y = -SUN_RADIUS, SUN_RADIUS - 1, 2 do
  local shade = colour.along({ 0xffffff, 0xfff4a0, 0xffb848, 0xff7858 }, (y + SUN_RADIUS) / (2 * SUN_RADIUS))
  sun_rows[#sun_rows + 1] = { y = y, half = math.sqrt(SUN_RADIUS ^ 2 - (y + 1) ^ 2) // 1, shade = shade }
end

-- Rectangles need no room in the pool. The rows among the mountains go BEHIND them.
function scenery.draw_sun(x, y)
  for _, row in ipairs(sun_rows) do
    local line = y // 2 * 2 + row.y
    gfx.rect(x - row.half, line, 2 * row.half, 2, row.shade, line >= PEAKS and gfx.BEHIND or 0)
  end
end

return scenery
