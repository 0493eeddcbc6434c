-- Text needs no files: the font is in the console.
gfx.backdrop(0x1b1b33)

local RAINBOW = { 0xf2596b, 0xffa43b, 0xffe08a, 0x6cc551, 0x4fb7e8, 0xb58cf0 }
local STORY = "Déjà l'été: ça brûle, señor! Größe, Ærø, ½ £."
local full_row = false

function _update()
  if pad.pressed() & pad.A ~= 0 then full_row = not full_row end
end

function _draw()
  -- text.draw goes to any pixel, at any whole scale. Each glyph costs as a sprite does.
  local title = "HELLO!"
  for i = 1, #title do
    local y = 70 + 14 * math.sin(sys.frame() / 12 + i)
    text.draw(64 + 64 * i, y, title:sub(i, i), RAINBOW[i], 8)
  end

  -- text.print goes to a grid of 80 x 30 cells. Strings are UTF-8, so count with utf8.
  local shown = math.min(sys.frame() // 2 % 150, utf8.len(STORY))
  text.print(17, 15, STORY:sub(1, utf8.offset(STORY, shown + 1) - 1))
  text.print(30, 17, "┌──────────────────┐\n│                  │\n└──────────────────┘", 0x4fb7e8)
  text.print(33, 18, ("frame %8d"):format(sys.frame()), 0xffe08a)

  text.print(14, 23, "A cell costs 96 cycles on each of its 16 lines.", 0x8d9cc0)
  text.print(14, 24, "Press A: a full row takes the worst line to 60%.", 0x8d9cc0)
  if full_row then text.print(0, 27, ("#"):rep(80), 0xf2596b) end
end
