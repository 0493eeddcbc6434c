-- Pip: health, the costume, what is carried, and which picture to show.
local art = require("art")
local effects = require("effects")
local machine = require("machine")
local move = require("movement")
local terrain = require("terrain")
local world = require("world")

local hero = { r = 11, h = 40, MOST_HEARTS = 4, hearts = 4, costume = "pip" }

local SAFE_FRAMES, REEL_FRAMES = 110, 16
local BOUNCE, HIGH_BOUNCE = 8, 11.5
local PIT_Y = 540

function hero.place(x, y)
  hero.x, hero.y, hero.last_y, hero.facing = x, y, y, 1
  hero.vx, hero.vy, hero.drift, hero.lift_vy = 0, 0, 0, 0
  hero.coyote, hero.buffer, hero.safe, hero.reeling, hero.just_bounced = 0, 0, 0, 0, 0
  hero.grounded, hero.swimming, hero.jumping, hero.lost = true, false, false, false
  hero.riding, hero.carrying = nil, nil
end

function hero.launch(speed)
  hero.vy, hero.jumping, hero.grounded, hero.riding = -speed, false, false, nil
  hero.coyote, hero.buffer = 0, 0
end

function hero.bounce()
  hero.launch(pad.get() & pad.A ~= 0 and HIGH_BOUNCE or BOUNCE)
  hero.just_bounced = 8
end

-- The costume takes a blow in place of a heart.
function hero.hurt(from_x)
  if hero.safe > 0 or hero.just_bounced > 0 or hero.lost or world.cleared then return end
  if hero.costume == "bee" then hero.costume = "pip" else hero.hearts = hero.hearts - 1 end
  hero.safe, hero.reeling, hero.lost = SAFE_FRAMES, REEL_FRAMES, hero.hearts == 0
  hero.vx = hero.x < from_x and -4 or 4
  hero.launch(7)
  effects.shake = 10
  effects.burst("star", hero.x, hero.y - hero.h, 5, 3)
  snd.play("hurt")
end

function hero.update(held, pressed)
  hero.safe, hero.reeling, hero.just_bounced = hero.safe - 1, hero.reeling - 1, hero.just_bounced - 1
  if hero.reeling > 0 or hero.lost or world.cleared then held, pressed = 0, 0 end
  move(hero, held, pressed)

  if pressed & pad.B ~= 0 and hero.carrying then machine.signal(hero.carrying, "event", "thrown") end
  if terrain.kind_at(hero.x, hero.y - 8) == "thorns" then hero.hurt(hero.x + hero.facing) end
  if hero.y > PIT_Y and not hero.lost then
    hero.hearts, hero.lost = hero.hearts - 1, true
    snd.play("hurt")
  end
end

local function pose()
  if hero.reeling > 0 or hero.lost then return "hurt", 0 end
  if hero.swimming or hero.gliding then return "swim", world.clock / (hero.gliding and 3 or 12) end
  if not hero.grounded then return hero.vy < 0 and "jump" or "fall", 0 end
  if world.cleared then return "cheer", 0 end
  if hero.vx ~= 0 then return "run", world.clock / 4 end
  return "stand", world.clock % 150 < 8 and 1 or 0
end

function hero.draw(camera)
  local name, frame = pose()
  local variant = hero.safe > 0 and hero.safe % 12 < 4 and "flash" or hero.swimming and "wet" or nil
  -- A costume is a second set of the same poses.
  art.draw(hero.costume .. "." .. name, frame, hero.x - camera, hero.y + 2, hero.facing < 0 and gfx.FLIP_X, variant)
end

return hero
