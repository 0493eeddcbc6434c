-- Controllers move an actor by one frame. Each may return a signal for its state's transitions.
local hero = require("hero")
local terrain = require("terrain")

local controllers = {}

local GRAVITY, FALL, PIT_Y = 0.5, 10, 520
local TURN_MARGIN_PX = 20

-- Goes the way that it faces, over any edge. Fails with "wall".
function controllers.slide(speed)
  return function(actor)
    if terrain.move_x(actor, actor.facing * speed) then return "fail", "wall" end
  end
end

-- Goes the way that it faces. Fails with "wall" or "ledge".
function controllers.walk(speed)
  local slide = controllers.slide(speed)
  return function(actor)
    if actor.grounded and not terrain.is_floor(actor.x + actor.facing * actor.r, actor.y) then
      return "fail", "ledge"
    end
    return slide(actor)
  end
end

-- Falls. Raises "sunk" in water, thorns or a pit.
function controllers.gravity(actor)
  actor.vy = math.min(actor.vy + GRAVITY, FALL)
  local stopped, falling = terrain.move_y(actor, actor.vy), actor.vy > 0
  actor.grounded = stopped and falling
  if stopped then actor.vy = 0 end
  if actor.vy > 0 then
    local kind = terrain.kind_at(actor.x, actor.y - 8)
    if actor.y > PIT_Y or kind == "water" or kind == "thorns" then return "event", "sunk" end
  end
end

-- Walks after Pip, and raises "turned" when it has to turn round. Fails with "lost" out of range.
function controllers.follow(speed, range)
  local walk = controllers.walk(speed)
  return function(actor)
    local ahead = (hero.x - actor.x) * actor.facing
    if math.abs(ahead) > range then return "fail", "lost" end
    if ahead < -TURN_MARGIN_PX then
      actor.facing = -actor.facing
      return "event", "turned"
    end
    return walk(actor)
  end
end

-- Raises "seen" when Pip is in front of it, and about level with it.
function controllers.watch(range)
  return function(actor)
    local ahead = (hero.x - actor.x) * actor.facing
    if ahead > 0 and ahead < range and math.abs(hero.y - actor.y) < 70 then return "event", "seen" end
  end
end

-- Drops off the screen, through everything, and is then done.
function controllers.tumble(actor)
  actor.vy = actor.vy + GRAVITY
  actor.x, actor.y = actor.x + actor.facing, actor.y + actor.vy
  if actor.y > PIT_Y + actor.h then return "done" end
end

-- Balances on Pip's head.
function controllers.ride_hero(actor)
  actor.x, actor.y, actor.facing = hero.x, hero.y - hero.h - 2, hero.facing
end

-- Swings between its home and the end of its object's line, easing at both.
function controllers.shuttle(actor)
  local home = actor.home
  local reach = home.points[2]
  local share = (1 - math.cos(actor.age * 4.4 / (math.abs(reach.x) + math.abs(reach.y) + 64))) / 2
  local x, y = home.x + reach.x * share, home.y + reach.y * share
  actor.x, actor.y, actor.vx, actor.vy = x, y, x - actor.x, y - actor.y
end

return controllers
