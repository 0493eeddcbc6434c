-- The logo is three large sprites. gfx.clip cuts blocks and strips out of them, and a line pays
-- only for the pixels inside the clip.
local sprites = require("sprites")

local logo = {}

local LEFT, WIDTH, HEIGHT, PANEL = 32, 576, 96, 192
local BLOCK, STRIP = 24, 8
local FLIGHT_FRAMES = 56

-- Shows the part of the logo at u, v on the screen at x, y.
local function draw_piece(u, v, width, height, x, y)
  gfx.clip(x, y, width, height)
  gfx.sprite(sprites.logo + u // PANEL, x - u % PANEL, y - v)
end

local blocks = {}
for u = 0, WIDTH - 1, BLOCK do
  for v = 0, HEIGHT - 1, BLOCK do
    local angle = #blocks * 2.4 -- the golden angle, which never bunches up
    blocks[#blocks + 1] = { u = u, v = v, starts = #blocks * 1.2, angle = angle }
  end
end

-- Blocks spiral in from beyond the screen, and land from left to right.
function logo.draw_assembling(age, top)
  for _, block in ipairs(blocks) do
    local to_go = 1 - (age + 12 - block.starts) / FLIGHT_FRAMES
    if to_go >= 1 then break end
    local x, y = LEFT + block.u, top + block.v
    if to_go > 0 then
      local distance, angle = 560 * to_go * to_go, block.angle + 2 * to_go
      x, y = x + distance * math.cos(angle) // 1, y + distance * math.sin(angle) // 1
    end
    draw_piece(block.u, block.v, BLOCK, BLOCK, x, y)
  end
  gfx.clip()
end

function logo.draw_swinging(age, top, swing)
  local left = LEFT + swing * math.sin(age / 31) // 1
  for letter = 0, 3 do
    local x = 216 + letter * 54
    gfx.sprite(sprites.dawn + letter, left - LEFT + x, top - 50 + swing * math.sin(age / 15 - x / 90))
  end
  for u = 0, WIDTH - 1, STRIP do
    draw_piece(u, 0, STRIP, HEIGHT, left + u, top + swing * math.sin(age / 15 - (LEFT + u) / 90) // 1)
  end
  gfx.clip()
end

return logo
