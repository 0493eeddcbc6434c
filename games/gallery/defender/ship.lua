-- The player's ship. Buttons push it and drag slows it, so it leans into turns and coasts to a stop.
local effects = require("effects")
local scenes = require("scenes")
local shots = require("shots")
local sprites = require("sprites")
local tally = require("tally")

local ship = { THRUST = 0.75, DRAG = 0.87, STUN_FRAMES = 45, TRIPLE_FRAMES = 900 }

local RADIUS = 7 -- far smaller than it looks, so that a near miss is a miss
local SAFE_FRAMES, RELOAD_FRAMES = 130, 10
local LEFT, RIGHT, TOP, BOTTOM = 36, 604, 56, 440

function ship.reset()
  ship.x, ship.y, ship.vx, ship.vy = LEFT, 248, 9, 0
  ship.stunned, ship.safe, ship.reload, ship.triple = 0, 0, 0, 0
end

local function axis(buttons, less, more)
  return (buttons & more ~= 0 and 1 or 0) - (buttons & less ~= 0 and 1 or 0)
end

local function glide(place, speed, push, least, most)
  speed = (speed + push * ship.THRUST) * ship.DRAG
  place = place + speed
  if place < least then return least, 0 end
  if place > most then return most, 0 end
  return place, speed
end

function ship.update(buttons)
  ship.safe, ship.reload, ship.triple = math.max(0, ship.safe - 1), ship.reload - 1, ship.triple - 1
  if ship.stunned > 0 then ship.stunned, buttons = ship.stunned - 1, 0 end
  ship.x, ship.vx = glide(ship.x, ship.vx, axis(buttons, pad.LEFT, pad.RIGHT), LEFT, RIGHT)
  ship.y, ship.vy = glide(ship.y, ship.vy, axis(buttons, pad.UP, pad.DOWN), TOP, BOTTOM)
  if buttons & (pad.A | pad.B) ~= 0 and ship.reload <= 0 and shots.fire(ship.x + 28, ship.y, ship.triple > 0) then
    ship.reload = RELOAD_FRAMES
  end
end

-- Hurts the ship if that circle touches it, and says whether it did.
function ship.struck_by(x, y, radius)
  local dx, dy, reach = ship.x - x, ship.y - y, radius + RADIUS
  if dx * dx + dy * dy > reach * reach or ship.safe > 0 then return false end
  ship.stunned, ship.safe, ship.triple = ship.STUN_FRAMES, SAFE_FRAMES, 0
  ship.vx, ship.vy = dx > 0 and 7 or -7, dy > 0 and 3 or -3
  tally.count_hit()
  effects.explode(ship.x, ship.y, 0x4fdcff)
  effects.pop_up(ship.x, ship.y - 24, "-1", 0xff4a50)
  effects.shake(16)
  scenes.flash(0xff2040, 0.35, 14)
  snd.play("hurt")
  return true
end

function ship.draw(age)
  local x, y = ship.x - 32, ship.y - 22
  if ship.stunned > 0 then
    gfx.sprite(sprites.ship + age // 2 % 5, x, y, age % 20 < 10 and gfx.FLIP_Y or 0, "weak")
    gfx.sprite(gfx.frame(sprites.sparkle, age), x + 18 + 24 * math.cos(age / 4), y - 18 + 5 * math.sin(age / 4))
    return
  end
  local bank = math.floor(math.max(-2, math.min(2, ship.vy / 2)) + 0.5)
  gfx.sprite(gfx.frame(sprites.flame, 2 * age), x - 20 - math.min(0, ship.vx) * 2, y + 16)
  gfx.sprite(sprites.ship + 2 + bank, x, y, 0, ship.safe % 12 >= 6 and "flash" or nil)
end

return ship
