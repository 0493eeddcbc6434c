-- Sprite ids by name. A sprite that is not in the pool misses a frame, and a hero who runs round a planet
-- needs a new one every few frames: she would flicker. So all are preloaded, which is instant while main.lua
-- first runs. The rotated sheets are trimmed Aseprite exports, whose empty corners take no room.
local art = {}

local NAMES = "nova crawler mine star gem beacon rocket flame spark puff mote icon pointer nebula giant"

for name in NAMES:gmatch("%S+") do
  local first, frames = gfx.id("game/" .. name)
  gfx.preload(first, frames)
  art[name] = first
end

return art
