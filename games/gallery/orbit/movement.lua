-- Running and jumping when down can be anywhere. It is any platformer's code, with x and y replaced by
-- "along the ground" (-up_y, up_x) and "up". The body is a disc, so turning never wedges it in a wall.
local gravity = require("gravity")
local shapes = require("shapes")
local steering = require("steering")
local world = require("world")

local movement = { RADIUS = 20 }

local WEIGHT, JUMP_SPEED, RUN_SPEED, TOP_SPEED = 0.3, 7.6, 3.2, 8
local GROUND_GRIP, AIR_GRIP, AIR_DRAG = 0.4, 0.24, 0.08
local COYOTE_FRAMES, BUFFER_FRAMES = 6, 7
local LEVEL_ENOUGH = 0.68 -- the cosine of the steepest slope to stand on, just over 45 degrees
local CLING = 4           -- how far a runner is drawn down to ground that curves away

function movement.body(x, y)
  return {
    x = x, y = y, vx = 0, vy = 0, up_x = 0, up_y = -1,
    arrows = 0, run = 0, facing = 1, air_frames = 0, coyote = 0, buffer = 0,
  }
end

-- Sets the speed along the body's up, and leaves the rest.
function movement.launch(body, speed)
  local change = speed - (body.vx * body.up_x + body.vy * body.up_y)
  body.vx, body.vy = body.vx + change * body.up_x, body.vy + change * body.up_y
  body.ground, body.coyote, body.air_frames = nil, 0, 0
end

local function run(body, grip)
  local along_x, along_y = -body.up_y, body.up_x
  local wanted = body.run * RUN_SPEED - (body.vx * along_x + body.vy * along_y)
  local change = math.max(-grip, math.min(grip, wanted))
  body.vx, body.vy = body.vx + change * along_x, body.vy + change * along_y
end

local function fly(body, pull_x, pull_y, strength, buttons)
  -- Where pulls nearly cancel there is little to steer by, and the body coasts across.
  run(body, (body.run == 0 and AIR_DRAG or AIR_GRIP) * math.min(1, strength * strength))
  body.jumping = body.jumping and body.vx * pull_x + body.vy * pull_y < 0
  local weight = body.jumping and buttons & pad.A == 0 and 2.2 * WEIGHT or WEIGHT
  local vx, vy = body.vx + pull_x * weight, body.vy + pull_y * weight
  local brake = math.min(1, TOP_SPEED / math.sqrt(vx * vx + vy * vy))
  body.vx, body.vy = vx * brake, vy * brake
end

local function push(body, depth, out_x, out_y)
  local speed = body.vx * out_x + body.vy * out_y
  body.x, body.y = body.x + depth * out_x, body.y + depth * out_y
  if speed < 0 or depth < 0 then body.vx, body.vy = body.vx - speed * out_x, body.vy - speed * out_y end
end

-- Pushes the body out of solids. Gives the one that it stands on, and the way out of that.
local function collide(body, up_x, up_y)
  local least_gap, ground, ground_x, ground_y = body.ground and CLING or 0, nil, 0, 0
  local near = shapes.near(world.solids, body.x, body.y)
  for i = 1, #near do
    local distance, out_x, out_y = shapes.distance(near[i], body.x, body.y)
    local gap = distance - movement.RADIUS
    if gap < 0 then push(body, -gap, out_x, out_y) end
    if gap < least_gap and out_x * up_x + out_y * up_y > LEVEL_ENOUGH then
      least_gap, ground, ground_x, ground_y = gap, near[i], out_x, out_y
    end
  end
  if ground and least_gap > 0 then push(body, -least_gap, ground_x, ground_y) end
  return ground, ground_x, ground_y
end

-- One frame. It changes nothing but the body, and gives "jump" or "land" when that happens.
function movement.step(body, buttons, pressed)
  local pull_x, pull_y, zone = gravity.at(body.x, body.y, body.zone)
  local strength = math.sqrt(pull_x * pull_x + pull_y * pull_y)
  local up_x, up_y, event = body.up_x, body.up_y, nil
  if strength > 0.01 then up_x, up_y = -pull_x / strength, -pull_y / strength end
  body.zone = zone

  body.coyote = body.ground and COYOTE_FRAMES or body.coyote - 1
  body.buffer = pressed & pad.A ~= 0 and BUFFER_FRAMES or body.buffer - 1
  if up_x * body.up_x + up_y * body.up_y < 0 then body.ground, body.coyote = nil, 0 end
  local jumps = body.buffer > 0 and body.coyote > 0
  if jumps or not body.ground then steering.turn(body, up_x, up_y) end
  steering.press(body, buttons)
  if jumps then
    movement.launch(body, JUMP_SPEED)
    body.buffer, body.jumping, event = 0, true, "jump"
  end
  if body.ground then run(body, GROUND_GRIP) else fly(body, pull_x, pull_y, strength, buttons) end
  body.x, body.y = body.x + body.vx, body.y + body.vy

  local ground, ground_x, ground_y = collide(body, up_x, up_y)
  if ground then
    steering.turn(body, ground_x, ground_y)
    if not body.ground and ground ~= body.last_ground then steering.read_afresh(body) end
    if body.air_frames > 8 then event = "land" end
    body.last_ground = ground
  end
  body.ground, body.air_frames = ground, ground and 0 or body.air_frames + 1
  return event
end

return movement
