-- This one fails on purpose. Sprites are drawn from a pool of 256 KiB, which is filled at 32 KiB a
-- frame. A sprite that is not there yet is not drawn, and counts as late.
gfx.bundle()
local planet, planets = gfx.id("game/planet") -- 16 KiB each, so 16 of the 24 fit
gfx.backdrop(0x10101f)

local SET = 8 -- four frames of loading
local first = 0
local preloading = false

function _update()
  if pad.pressed() & pad.B ~= 0 then preloading = not preloading end
  if pad.pressed() & pad.A ~= 0 or sys.frame() % 120 == 119 then
    first = (first + SET) % planets
  end
  -- The cure: ask for the next set while this one is on the screen.
  if preloading then gfx.preload(planet + (first + SET) % planets, SET) end
end

function _draw()
  for i = 0, SET - 1 do
    gfx.sprite(planet + first + i, 40 + i % 4 * 144, 100 + i // 4 * 150)
  end
  text.print(2, 1, "SPRITE POOL", 0xffe08a)
  if preloading then
    text.print(2, 2, "The next set is preloaded, so it appears whole.", 0xc0ec78)
  else
    text.print(2, 2, "Each new set blinks in, two planets a frame.", 0xff8a8a)
  end
  text.print(2, 28, "A: next set    B: " .. (preloading and "stop preloading" or "preload"))
end
