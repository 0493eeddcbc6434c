-- Crawlers, mines and the black hole. Each follows its object's shape in the map: round an ellipse, to and fro
-- along a line, or nowhere from a point. Where it is depends on the clock alone.
local art = require("art")
local camera = require("camera")
local effects = require("effects")
local hero = require("hero")
local movement = require("movement")
local rotated = require("rotated")
local world = require("world")

local hazards = {}

local REACH = { crawler = 29, mine = 27, hole = 44 }
local STOMP_POINTS, BOUNCE_SPEED = 100, 6

function hazards.add(object)
  local hazard = { class = object.class, path = object, reach = REACH[object.class] }
  hazard.x, hazard.y, hazard.angle, hazard.facing = hazards.locate(object, 0)
  world.hazards[#world.hazards + 1] = hazard
end

-- The place, angle and facing. A path has a `speed` in pixels a frame, and a `phase` in laps.
function hazards.locate(path, clock)
  if path.shape == "point" then return path.x, path.y, 0, 1 end
  local speed, phase = path.properties.speed, path.properties.phase or 0
  if path.shape == "ellipse" then
    local radius = path.w / 2
    local angle = 2 * math.pi * phase + clock * speed / radius
    local x, y = path.x + radius * (1 + math.sin(angle)), path.y + radius * (1 - math.cos(angle))
    return x, y, angle, speed < 0 and -1 or 1
  end
  local far = path.points[2]
  local lap = (2 * phase + clock * speed / math.sqrt(far.x * far.x + far.y * far.y)) % 2
  local part = lap < 1 and lap or 2 - lap
  return path.x + far.x * part, path.y + far.y * part, math.atan(far.y, far.x), lap < 1 and 1 or -1
end

-- "From above" is the crawler's above.
local function is_stomped(hazard, body)
  local up_x, up_y = math.sin(hazard.angle), -math.cos(hazard.angle)
  return hazard.class == "crawler" and not body.ground and (body.x - hazard.x) * up_x + (body.y - hazard.y) * up_y > 8
end

local function touch(hazard, index)
  if is_stomped(hazard, hero.body) then
    table.remove(world.hazards, index)
    movement.launch(hero.body, BOUNCE_SPEED)
    effects.burst("puff", hazard.x, hazard.y, 8, 3)
    world.add_score(STOMP_POINTS)
    effects.show_points(STOMP_POINTS, hazard)
    snd.play("stomp")
    camera.shake = 8
  elseif hazard.class == "hole" or hero.safe_frames == 0 then
    hero.hurt(hazard.class == "hole")
  end
end

function hazards.update()
  for i = #world.hazards, 1, -1 do
    local hazard = world.hazards[i]
    hazard.x, hazard.y, hazard.angle, hazard.facing = hazards.locate(hazard.path, world.clock)
    if world.within(hazard, hero.body, hazard.reach) then touch(hazard, i) end
  end
end

function hazards.draw()
  local mine = gfx.frame(art.mine, world.clock)
  for _, hazard in ipairs(world.hazards) do
    if hazard.class == "mine" then
      gfx.sprite(mine, hazard.x - camera.x - 18, hazard.y - camera.y - 18)
    elseif hazard.class == "crawler" then
      local id, flags = rotated.frame(art.crawler, world.clock // 10 % 2, hazard.angle, hazard.facing)
      camera.sprite(id, hazard.x, hazard.y, flags)
    end
  end
end

return hazards
