-- What the enemies fire.
local list = require("list")
local ship = require("ship")
local sprites = require("sprites")

local bullets = { MOST = 16, all = {} }

local RADIUS = 5

function bullets.reset() bullets.all = {} end

function bullets.angle_to_ship(x, y) return math.atan(ship.y - y, ship.x - x) end

-- `on_hit`, if given, is called when this bullet strikes the ship.
function bullets.fire(x, y, angle, speed, on_hit)
  local all = bullets.all
  if #all == bullets.MOST then return end
  all[#all + 1] = { x = x, y = y, vx = speed * math.cos(angle), vy = speed * math.sin(angle), on_hit = on_hit }
end

function bullets.update()
  local all = bullets.all
  for i = #all, 1, -1 do
    local bullet = all[i]
    local x, y = bullet.x + bullet.vx, bullet.y + bullet.vy
    bullet.x, bullet.y = x, y
    local struck = ship.struck_by(x, y, RADIUS)
    if struck and bullet.on_hit then bullet.on_hit() end
    if struck or x < -8 or x > 648 or y < 24 or y > 472 then list.drop(all, i) end
  end
end

function bullets.draw(age)
  local id = gfx.frame(sprites.bullet, age)
  for _, bullet in ipairs(bullets.all) do gfx.sprite(id, bullet.x - 8, bullet.y - 8) end
end

return bullets
