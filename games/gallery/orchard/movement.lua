-- How Pip runs, jumps and swims, with the five small lies that make a jump feel fair.
-- Speeds are in pixels a frame.
local effects = require("effects")
local machine = require("machine")
local terrain = require("terrain")
local world = require("world")

local RUN, SWIM, GRIP, AIR_GRIP = 3.6, 2.4, 0.5, 0.4
local JUMP, SHORT_JUMP, GRAVITY, FALL, GLIDE = 11.3, 4.5, 0.6, 11, 1.2
local STROKE, SINK = 3.6, 1.2

local COYOTE_FRAMES = 7 -- 1. a jump still works this long after leaving the ground
local BUFFER_FRAMES = 8 -- 2. a press this long before landing is kept
local PEAK_SPEED = 2 -- 3. gravity is halved while Pip is slower than this and A is held
local CORNER_PX = 10 -- 4. a head that clips a corner by this much slides round it
-- 5. a jump keeps the speed of the lift that it starts from: see `drift` and `lift_vy`

local function approach(value, target, step)
  if value < target then return math.min(value + step, target) end
  return math.max(value - step, target)
end

local function run(hero, held)
  local way = (held & pad.RIGHT ~= 0 and 1 or 0) - (held & pad.LEFT ~= 0 and 1 or 0)
  if way ~= 0 then hero.facing = way end
  hero.vx = approach(hero.vx, way * (hero.swimming and SWIM or RUN), hero.grounded and GRIP or AIR_GRIP)
  if terrain.move_x(hero, hero.vx + hero.drift) then hero.vx, hero.drift = 0, 0 end
end

local function jump(hero)
  hero.vy, hero.jumping = -JUMP + hero.lift_vy, true
  hero.coyote, hero.buffer, hero.riding = 0, 0, nil
  effects.burst(hero.swimming and "drop" or "dust", hero.x, hero.y, 2, 1.2)
  snd.play("jump")
end

local function swim(hero, held)
  local near_surface = terrain.kind_at(hero.x, hero.y - hero.h - 12) ~= "water"
  hero.drift, hero.lift_vy = 0, 0
  if hero.buffer > 0 and near_surface then return jump(hero) end
  if hero.jumping and hero.vy < 0 then return end -- on the way out
  if hero.buffer > 0 then
    hero.vy, hero.buffer = -STROKE, 0
    effects.burst("drop", hero.x, hero.y - hero.h, 1, 1)
    snd.play("splash", 0.4)
  end
  local target = held & pad.UP ~= 0 and -SWIM or held & pad.DOWN ~= 0 and SWIM or SINK
  hero.vy = approach(hero.vy, target, hero.vy > SWIM and 0.9 or 0.15)
end

local function fly(hero, held)
  local holding = held & pad.A ~= 0
  if hero.buffer > 0 and hero.coyote > 0 then jump(hero) end
  if hero.jumping and not holding then hero.vy = math.max(hero.vy, -SHORT_JUMP) end
  local at_peak = holding and math.abs(hero.vy) < PEAK_SPEED
  hero.vy = math.min(hero.vy + (at_peak and GRAVITY / 2 or GRAVITY), FALL)
  hero.gliding = hero.costume == "bee" and holding and hero.vy > GLIDE
  if hero.gliding then hero.vy = GLIDE end
end

local function slide_round_corner(hero)
  local y = hero.y + hero.vy
  if not terrain.bumps_head(hero, hero.x, y) then return end
  for distance = 1, CORNER_PX do
    for way = -1, 1, 2 do
      if not terrain.bumps_head(hero, hero.x + way * distance, y) then
        return terrain.move_x(hero, way * distance)
      end
    end
  end
end

-- The lift or spring that Pip stays on, or has just fallen onto.
local function find_platform(hero)
  for _, actor in ipairs(world.awake) do
    if actor.kind.platform and math.abs(actor.x - hero.x) < actor.r + hero.r then
      local top = actor.y - actor.h
      if actor == hero.riding or hero.last_y <= top - actor.vy + 1 and hero.y >= top then return actor end
    end
  end
end

local function rise_or_fall(hero)
  if hero.vy < 0 then slide_round_corner(hero) end
  local speed = hero.vy
  local stopped = terrain.move_y(hero, speed)
  local platform = speed >= 0 and not stopped and find_platform(hero) or nil
  local landed = speed >= 0 and stopped or platform ~= nil
  if landed and not hero.grounded and speed > 5 then effects.burst("dust", hero.x, hero.y, 4, 1.4) end
  if stopped or landed then hero.vy = 0 end
  if landed then hero.drift, hero.lift_vy, hero.coyote = 0, 0, COYOTE_FRAMES + 1 end
  hero.grounded, hero.riding, hero.falling = landed, platform, speed > 0
  if hero.falling then hero.jumping = false end
  if platform then
    hero.y, hero.impact = platform.y - platform.h, speed
    hero.drift, hero.lift_vy = platform.vx, math.min(0, platform.vy)
    machine.signal(platform, "event", "stood on")
  end
end

return function(hero, held, pressed)
  hero.buffer = pressed & pad.A ~= 0 and BUFFER_FRAMES or hero.buffer - 1
  hero.coyote = hero.riding and hero.riding.kind.holds_feet and 0 or hero.coyote - 1
  -- One pixel lower, the feet are no longer above the plank.
  if pressed & pad.DOWN ~= 0 and hero.grounded and terrain.kind_at(hero.x, hero.y) == "plank" then
    hero.y = hero.y + 1
  end
  hero.last_y = hero.y

  local wet = terrain.kind_at(hero.x, hero.y - hero.h / 2) == "water"
  if wet ~= hero.swimming and math.abs(hero.vy) > STROKE then
    effects.burst("drop", hero.x, hero.y - hero.h / 2, 6, 4)
    snd.play("splash")
  end
  hero.swimming, hero.gliding = wet, false

  run(hero, held)
  if wet then swim(hero, held) else fly(hero, held) end
  rise_or_fall(hero)
end
