-- The level's map as something to stand on. A tile's place in the tile sheet says what it is.
-- A body has its feet at x, y, reaches `r` to each side and is `h` tall.
local terrain = {}

local SIZE = 32
local HAIR = 0.01 -- keeps an edge that touches a cell out of that cell
terrain.SIZE = SIZE
terrain.TILE = { gate = 20, leaf = 27, water = 29, wet_cherry = 30, cherry = 32, heart = 33, seed = 34, bud = 35 }

local KIND = { [31] = "thorns", [78] = "water" }
for tile = 0, 23 do KIND[tile] = "solid" end
for tile = 24, 27 do KIND[tile] = "plank" end
for tile = 28, 30 do KIND[tile] = "water" end

local get = bg.get
local map, columns

function terrain.load(name)
  map = bg.map(name)
  bg.reset(map)
  columns = bg.size(map)
  terrain.map, terrain.width = map, columns * SIZE
end

function terrain.kind_at(x, y)
  return KIND[get(map, x // SIZE, y // SIZE)]
end

function terrain.is_floor(x, y)
  local kind = KIND[get(map, x // SIZE, y // SIZE)]
  return kind == "solid" or kind == "plank"
end

-- Moves a body sideways, and tells whether a wall stopped it.
function terrain.move_x(body, dx)
  if dx == 0 then return false end
  local column = (body.x + dx + (dx > 0 and body.r or -body.r)) // SIZE
  local blocked = column < 0 or column >= columns
  for row = (body.y - body.h) // SIZE, (body.y - HAIR) // SIZE do
    if KIND[get(map, column, row)] == "solid" then blocked = true end
  end
  if not blocked then
    body.x = body.x + dx
  elseif dx > 0 then
    body.x = column * SIZE - body.r - HAIR
  else
    body.x = (column + 1) * SIZE + body.r
  end
  return blocked
end

-- Whether a body would have its head in a ceiling with its feet at x, y.
function terrain.bumps_head(body, x, y)
  local row = (y - body.h) // SIZE
  return KIND[get(map, (x - body.r) // SIZE, row)] == "solid" or KIND[get(map, (x + body.r) // SIZE, row)] == "solid"
end

-- Moves a body up or down, and tells whether a floor or a ceiling stopped it.
function terrain.move_y(body, dy)
  local y = body.y + dy
  if dy < 0 then
    local blocked = terrain.bumps_head(body, body.x, y)
    body.y = blocked and ((y - body.h) // SIZE + 1) * SIZE + body.h or y
    return blocked
  end
  local row = y // SIZE
  local left, right = KIND[get(map, (body.x - body.r) // SIZE, row)], KIND[get(map, (body.x + body.r) // SIZE, row)]
  -- A plank holds only feet that were above it.
  local blocked = left == "solid" or right == "solid" or (left == "plank" or right == "plank") and body.y <= row * SIZE
  body.y = blocked and row * SIZE or y
  return blocked
end

return terrain
