-- Every sprite's first id, by name. Together they fit the pool, so all are loaded at the start and
-- none is ever late.
local sprites = {}

local NAMES = "ship flame shot moth spinner jelly koi bullet boss eye ray blast sparkle bead logo dawn font"
for name in NAMES:gmatch("%S+") do
  local id, frames = gfx.id("game/" .. name)
  gfx.preload(id, frames)
  sprites[name] = id
end

return sprites
