-- The ship's shots.
local list = require("list")
local sprites = require("sprites")

local shots = { MOST = 12, SPEED = 16, all = {} }

function shots.reset() shots.all = {} end

-- Says whether there was room.
function shots.fire(x, y, triple)
  local all, spread = shots.all, triple and 1 or 0
  if #all + 1 + 2 * spread > shots.MOST then return false end
  for way = -spread, spread do all[#all + 1] = { x = x, y = y, vy = 2 * way } end
  snd.play("shot", 0.5, x / 640 - 0.5)
  return true
end

function shots.update()
  local all = shots.all
  for i = #all, 1, -1 do
    local shot = all[i]
    shot.x, shot.y = shot.x + shots.SPEED, shot.y + shot.vy
    if shot.x > 630 then list.drop(all, i) end
  end
end

-- Removes and gives one shot that is within that many pixels, across and down, of x, y.
function shots.take(x, y, across, down)
  local all, left, right = shots.all, x - across, x + across
  for i = 1, #all do
    local shot = all[i]
    local shot_x = shot.x
    if shot_x > left and shot_x < right and shot.y > y - down and shot.y < y + down then
      list.drop(all, i)
      return shot
    end
  end
end

function shots.draw()
  for _, shot in ipairs(shots.all) do gfx.sprite(sprites.shot, shot.x - 12, shot.y - 5) end
end

return shots
