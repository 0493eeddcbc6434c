-- Space, as BEHIND sprites that show through the map's holes, and the palette cycle that makes the zones'
-- arrows flow. The arrows are plain tiles, so they cost a line nothing.
local art = require("art")

local sky = {}

local NEBULA_W, NEBULA_H = gfx.size(art.nebula)
local FIRST_ARROW_INDEX = 1 -- four entries for each kind of zone, one for each row of arrows in turn
local ARROW_COLOURS = {
  { 0x8fdcff, 0x4f9be8, 0x3a6cc4, 0x3258ac }, -- round
  { 0x7df5c0, 0x36b596, 0x23827a, 0x1c686a }, -- straight
  { 0xffa8dc, 0xe060b4, 0xac4298, 0x8c3486 }, -- override
  { 0xfff0a0, 0xe8c060, 0xb89460, 0x987c64 }, -- a sum
}

function sky.update(clock)
  if clock % 8 ~= 0 then return end
  for kind, colours in ipairs(ARROW_COLOURS) do
    local first = FIRST_ARROW_INDEX + 4 * (kind - 1)
    for row = 0, 3 do gfx.color("game", first + row, colours[(clock // 8 - row) % 4 + 1]) end
  end
end

-- The further a layer, the less it moves.
function sky.draw(x, y)
  for top = -(y // 8 % NEBULA_H), 479, NEBULA_H do
    local stagger = (top + y // 8) // NEBULA_H * NEBULA_W // 2
    for left = -((x // 8 + stagger) % NEBULA_W), 639, NEBULA_W do gfx.sprite(art.nebula, left, top, gfx.BEHIND) end
  end
  gfx.sprite(art.giant, (620 - x // 5) % 800 - 140, (190 - y // 5) % 640 - 100, gfx.BEHIND)
end

return sky
