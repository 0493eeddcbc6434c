-- This one fails on purpose. The console has no frame buffer: it builds each line just before it
-- is shown, in 16,000 cycles. What counts is the sprites on one line, not those on the screen.
gfx.bundle()
local disc, colours = gfx.id("game/disc")
gfx.preload(disc, colours)
gfx.backdrop(0x1b1b33)

local aligned = true

function _update()
  if pad.pressed() & pad.A ~= 0 then aligned = not aligned end
end

-- 1,900 + 30 * (44 + 7 * 64) = 16,660 cycles on the widest rows. Those lines are late: the
-- console repeats the last good line, and the simulator tints it red.
local function draw_aligned()
  local y = 208 + 60 * math.sin(sys.frame() / 60)
  for i = 0, 29 do
    gfx.sprite(disc + i % colours, 576 * i / 29, y)
  end
  text.print(2, 1, "30 sprites, aligned: too many for their widest lines.", 0xff8a8a)
  text.print(2, 28, "Press A to spread out 200.")
end

-- Nearly seven times as many, but never more than 31 on a line, and most by their narrow rows.
local function draw_spread()
  for i = 0, 199 do
    local x = 288 + 288 * math.sin(sys.frame() / 90 + i * 2.4)
    gfx.sprite(disc + i % colours, x, 416 * i // 199)
  end
  gfx.rect(0, 0, 232, 16, 0x1b1b33)
  text.print(1, 0, "200 sprites: all on time.", 0xc0ec78)
end

function _draw()
  if aligned then draw_aligned() else draw_spread() end
end
