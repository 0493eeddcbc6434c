-- Sprite ids by name. All of them fit in the pool together, so they load once, at the start.
local art = {}

local FOOT_PX = 12 -- from the bottom of a standing sprite up to the middle of its cell

gfx.bundle()
for name in ([[top side root flowers trolley rabbit bear fox frog urn cakes ices crank tree bush lamp cat
  balloon dish cursor pointer arrow dot turntable shadow bubble heart spark puff star
  logo_T logo_r logo_o logo_l logo_e logo_y]]):gmatch("%S+") do
  local id, frames = gfx.id("game/" .. name)
  gfx.preload(id, frames)
  art[name] = id
end

art.dishes = { tea = art.dish, cake = art.dish + 1, ice = art.dish + 2 }

function art.stand(id, x, y)
  local width, height = gfx.size(id)
  gfx.sprite(id, x - width // 2, y - height + FOOT_PX)
end

return art
