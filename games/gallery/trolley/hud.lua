-- Panels and lettering. They keep to the corners and the foot of the screen, where the board is
-- narrow and the lines have cycles to spare.
local art = require("art")

local hud = { INK = 0x33203f, CREAM = 0xfff4dc, GOLD = 0xffd84e, ROSE = 0xffb0c6, LILAC = 0xb9a4dc }

-- The rim is four thin strips, since a rectangle behind the panel would be paid for in full.
function hud.panel(x, y, width, height)
  gfx.rect(x + 2, y + 2, width - 4, height - 4, hud.INK)
  gfx.rect(x + 2, y, width - 4, 2, hud.GOLD)
  gfx.rect(x + 2, y + height - 2, width - 4, 2, 0xc07a28)
  gfx.rect(x, y + 2, 2, height - 4, 0xeeb030)
  gfx.rect(x + width - 2, y + 2, 2, height - 4, 0xeeb030)
end

function hud.centre(y, words, colour, scale)
  text.draw(320 - 4 * #words * (scale or 1), y, words, colour, scale)
end

function hud.stars(x, y, lit, spacing)
  for i = 1, 3 do gfx.sprite(art.star + (i <= lit and 1 or 0), x - 15 + (i - 2) * spacing, y) end
end

function hud.tray(dishes, size)
  hud.panel(6, 384, 16 + 32 * size, 56)
  text.draw(16, 388, "Tray", hud.LILAC)
  for i = 1, size do
    gfx.rect(32 * i - 16, 406, 28, 28, 0x5c3a8c)
    if dishes[i] then gfx.sprite(art.dishes[dishes[i]], 32 * i - 13, 409) end
  end
end

-- Which arrow key goes which way.
function hud.compass()
  hud.panel(490, 376, 144, 64)
  text.draw(498, 382, "Left", hud.CREAM)
  text.draw(594, 382, "Up", hud.CREAM)
  text.draw(498, 400, "Down", hud.CREAM)
  text.draw(586, 400, "Right", hud.CREAM)
  gfx.sprite(art.arrow + 2, 532, 384)
  gfx.sprite(art.arrow + 3, 558, 384)
  gfx.sprite(art.arrow + 1, 532, 400)
  gfx.sprite(art.arrow, 558, 400)
  text.draw(502, 419, "B: next errand", hud.LILAC)
end

return hud
