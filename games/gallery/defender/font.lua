-- Large lettering, a sprite for each letter and recoloured by palette variants.
local sprites = require("sprites")

local font = { WIDTH = 24 }

local LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,!:-+x"
local index_of = {}
for i = 1, #LETTERS do index_of[LETTERS:byte(i)] = i - 1 end

-- The place in the font of a string's i-th letter; nil for a space.
function font.index(words, i) return index_of[words:byte(i)] end

function font.draw(x, y, words, variant)
  for i = 1, #words do
    local index = index_of[words:byte(i)]
    if index then gfx.sprite(sprites.font + index, x + (i - 1) * font.WIDTH, y, 0, variant) end
  end
end

function font.centre(y, words, variant) font.draw(320 - #words * font.WIDTH // 2, y, words, variant) end

-- A centred line of the console's own small text.
function font.caption(row, words, colour) text.print((80 - #words) // 2, row, words, colour or 0xbccae6) end

return font
