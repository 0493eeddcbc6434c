-- Nova: a body, three hearts, and a picture that turns smoothly after the body's up.
local art = require("art")
local camera = require("camera")
local effects = require("effects")
local movement = require("movement")
local rotated = require("rotated")
local world = require("world")

local hero = { MOST_HEARTS = 3, hearts = 3, angle = 0, safe_frames = 0 }

local STAND, JUMP, RUN_CYCLE = 0, 4, { 1, 2, 3, 2 }
local TURN_SPEED, SAFE_FRAMES, ADRIFT_FRAMES, FAINT_PENALTY = 0.22, 100, 240, 200
local stride = 0

function hero.place(x, y)
  hero.body = movement.body(x, y)
  movement.step(hero.body, 0, 0)
  hero.angle = rotated.angle_of(hero.body.up_x, hero.body.up_y)
end

function hero.is_lost(body)
  return body.x < -40 or body.y < -40 or body.x > world.width + 40 or body.y > world.height + 40
    or body.air_frames > ADRIFT_FRAMES
end

-- A fall, or the last heart, sends Nova back to the last beacon.
function hero.hurt(fell)
  hero.hearts, hero.safe_frames, camera.shake = hero.hearts - 1, SAFE_FRAMES, 18
  if fell or hero.hearts == 0 then
    hero.place(world.beacon.x, world.beacon.y)
    snd.play("warp")
  else
    movement.launch(hero.body, 4)
    snd.play("hurt")
  end
  if hero.hearts == 0 then
    hero.hearts = hero.MOST_HEARTS
    world.add_score(-FAINT_PENALTY)
    effects.show_points(-FAINT_PENALTY, hero.body)
  end
  effects.burst("spark", hero.body.x, hero.body.y, 8, 4)
end

function hero.update(buttons, pressed)
  local body = hero.body
  local up_x, up_y = body.up_x, body.up_y
  local event = movement.step(body, buttons, pressed)
  if event then
    snd.play(event)
    effects.burst("puff", body.x - body.up_x * movement.RADIUS, body.y - body.up_y * movement.RADIUS, 3, 1.2)
  elseif up_x * body.up_x + up_y * body.up_y < -0.5 then
    snd.play("flip")
  end
  local gap = (rotated.angle_of(body.up_x, body.up_y) - hero.angle + math.pi) % (2 * math.pi) - math.pi
  hero.angle = hero.angle + math.max(-TURN_SPEED, math.min(TURN_SPEED, gap))
  hero.safe_frames = math.max(0, hero.safe_frames - 1)
  stride = body.run ~= 0 and stride + 1 or 0
  if hero.is_lost(body) then hero.hurt(true) end
end

function hero.draw()
  local body = hero.body
  local pose = not body.ground and JUMP or stride > 0 and RUN_CYCLE[stride // 5 % 4 + 1] or STAND
  local id, flags = rotated.frame(art.nova, pose, hero.angle, body.facing)
  camera.sprite(id, body.x, body.y, flags, hero.safe_frames % 12 >= 6 and "flash" or nil)
end

return hero
