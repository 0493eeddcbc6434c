-- Gems, stars and beacons.
local art = require("art")
local camera = require("camera")
local effects = require("effects")
local hero = require("hero")
local world = require("world")

local pickups = {}

local REACH = { gem = 30, star = 38, beacon = 90 }
local GEM_POINTS, STAR_POINTS = 20, 500
local FURTHEST = REACH.beacon
local take = {}

function take.gem(gem, index)
  table.remove(world.pickups, index)
  world.gems = world.gems + 1
  world.add_score(GEM_POINTS)
  effects.burst("spark", gem.x, gem.y, 3, 2)
  snd.play("gem")
end

function take.star(star, index)
  table.remove(world.pickups, index)
  for i, other in ipairs(world.stars_left) do
    if other == star then table.remove(world.stars_left, i) end
  end
  world.stars, hero.hearts = world.stars + 1, hero.MOST_HEARTS
  world.add_score(STAR_POINTS)
  effects.show_points(STAR_POINTS, star)
  effects.burst("spark", star.x, star.y, 12, 6)
  snd.play(world.stars == world.STARS_PER_STAGE and "ready" or "star")
end

function take.beacon(beacon)
  if world.beacon == beacon or not hero.body.ground then return end
  world.beacon = beacon
  effects.burst("spark", beacon.x, beacon.y, 6, 3)
  snd.play("beacon")
end

function pickups.add(object)
  local w, h = gfx.size(art[object.class])
  local pickup = { class = object.class, x = object.x, y = object.y, left = object.x - w // 2, top = object.y - h // 2 }
  table.insert(world.pickups, pickup)
  if pickup.class == "star" then table.insert(world.stars_left, pickup) end
end

-- Half of them each frame: nothing moves fast enough to slip past.
function pickups.update()
  local list, body = world.pickups, hero.body
  for i = #list - world.clock % 2, 1, -2 do
    local pickup = list[i]
    local dx = pickup.x - body.x
    if dx < FURTHEST and dx > -FURTHEST and world.within(pickup, body, REACH[pickup.class]) then
      take[pickup.class](pickup, i)
    end
  end
end

function pickups.draw()
  local list, left, top = world.pickups, camera.x, camera.y
  local ids = { gem = gfx.frame(art.gem, world.clock), star = gfx.frame(art.star, world.clock), beacon = art.beacon }
  for i = 1, #list do
    local pickup = list[i]
    local x = pickup.left - left
    if x > -48 and x < 640 then
      gfx.sprite(pickup == world.beacon and art.beacon + 1 or ids[pickup.class], x, pickup.top - top)
    end
  end
end

return pickups
