-- The Eclipse. It hides nothing: its rays spin up before it fires, it flashes white when it is hit
-- and red when it is weak, and it feeds on every hit that it lands.
local bullets = require("bullets")
local effects = require("effects")
local scenes = require("scenes")
local ship = require("ship")
local shots = require("shots")
local sprites = require("sprites")
local tally = require("tally")

local boss = { HEALTH = 10, WEAK = 3, RADIUS = 62, CHARGE_FRAMES = 60, state = nil }

local HOME_X, POINTS, EYE_RADIUS = 530, 20, 30
local SHUT_FRAMES, PATIENCE_FRAMES, IDLE_SPIN = 80, 2700, 0.08
local RAYS, RAY_ANGLES = 8, 32

function boss.reset() boss.state = nil end

local function become(state) boss.state, boss.timer = state, 0 end

function boss.appear(round)
  boss.round, boss.health, boss.x, boss.y = round, boss.HEALTH, 760, 248
  boss.age, boss.volleys, boss.turned, boss.spin, boss.shut, boss.flash = 0, 0, 0, IDLE_SPIN, 70, 0
  become("roam")
end

local function feed()
  if boss.state == nil or boss.health == 0 or boss.health == boss.HEALTH then return end
  boss.health = boss.health + 1
  effects.pop_up(boss.x, boss.y - 70, "+HP", 0x72e665)
end

local function fire(angle, pace)
  bullets.fire(boss.x - 24, boss.y, angle, pace * (2.6 + 0.3 * boss.round), feed)
end

-- Each attack is called with the frames since it began, and says when it is over.
local ATTACKS = {
  function() -- a fan
    local aim, half = bullets.angle_to_ship(boss.x, boss.y), math.min(4, 1 + boss.round)
    for i = -half, half do fire(aim + i * 0.24, 1) end
    return true
  end,
  function(timer) -- a stream that follows the ship
    if timer % 10 == 1 then fire(bullets.angle_to_ship(boss.x, boss.y), 1.3) end
    return timer >= 30 + 10 * boss.round
  end,
  function(timer) -- a sweep
    if timer % 4 == 1 then fire(math.pi + (timer - 23) * 0.042, 0.9) end
    return timer >= 45
  end,
}

local STATES = {}

function STATES.roam()
  boss.spin = math.max(IDLE_SPIN, boss.spin - 0.03)
  if boss.age > PATIENCE_FRAMES then
    become("leave")
  elseif boss.timer > math.max(40, 120 - 14 * boss.round) then
    become("charge")
    snd.play("charge")
  end
end

function STATES.charge()
  boss.spin = IDLE_SPIN + 1.2 * boss.timer / boss.CHARGE_FRAMES
  if boss.timer < boss.CHARGE_FRAMES then return end
  become("attack")
  snd.play("spit")
end

function STATES.attack()
  if not ATTACKS[boss.volleys % #ATTACKS + 1](boss.timer) then return end
  boss.volleys = boss.volleys + 1
  become("roam")
end

function STATES.leave()
  boss.x = boss.x + boss.timer / 8
  if boss.x > 760 then boss.state = nil end
end

function STATES.die()
  boss.spin, boss.y, boss.flash = boss.spin * 0.95, boss.y + 0.4, boss.timer % 16 - 11
  if boss.timer % 8 == 1 then
    effects.explode(boss.x + math.random(-56, 56), boss.y + math.random(-56, 56), 0xffcf40)
    effects.shake(10)
    snd.play("boom")
  end
  if boss.timer < 100 then return end
  boss.state = nil
  for i = 0, 3 do effects.explode(boss.x - 26 + i % 2 * 52, boss.y - 26 + i // 2 * 52, 0xffffff) end
  effects.shake(30)
  scenes.flash(0xffffff, 0.85, 40)
  snd.play("blast")
end

local function wound()
  boss.health, boss.flash, boss.shut = boss.health - 1, 8, SHUT_FRAMES
  effects.explode(boss.x - 30, boss.y, 0xffffff)
  effects.shake(6)
  snd.play("boom")
  if boss.health > 0 then return end
  tally.bosses = tally.bosses + 1
  effects.pop_up(boss.x, boss.y - 90, "+" .. tally.award(POINTS), 0xffcf40)
  bullets.reset()
  become("die")
end

function boss.update()
  if not boss.state then return end
  boss.age, boss.timer, boss.turned = boss.age + 1, boss.timer + 1, boss.turned + boss.spin
  boss.shut, boss.flash = boss.shut - 1, boss.flash - 1
  if boss.state ~= "die" and boss.state ~= "leave" then
    boss.x = boss.x + (HOME_X + 30 * math.sin(boss.age / 47) - boss.x) * 0.04
    boss.y = 248 + 125 * math.sin(boss.age * (0.009 + 0.0015 * boss.round))
    if ship.struck_by(boss.x, boss.y, boss.RADIUS) then feed() end
    local shot = shots.take(boss.x, boss.y, 48, boss.RADIUS)
    if shot and boss.shut <= 0 and math.abs(shot.y - boss.y) < EYE_RADIUS then
      wound()
    elseif shot then
      effects.scatter(shot.x, shot.y, 0xb0f8ff, 2)
      snd.play("clink", 0.5)
    end
  end
  STATES[boss.state]()
end

-- The sheet holds a quarter turn of the ray, and flips give the other three.
local ray_poses = {}
for step = 0, RAY_ANGLES - 1 do
  local angle, folded = step * 2 * math.pi / RAY_ANGLES, math.min(step, RAY_ANGLES - step)
  ray_poses[step] = {
    id = sprites.ray + math.min(folded, RAY_ANGLES // 2 - folded),
    flips = (folded > RAY_ANGLES // 4 and gfx.FLIP_X or 0) | (step > RAY_ANGLES // 2 and gfx.FLIP_Y or 0),
    x = math.cos(angle), y = math.sin(angle),
  }
end

function boss.draw()
  if not boss.state then return end
  local blushing = boss.health <= boss.WEAK and boss.age % 24 < 10
  local variant = boss.flash > 0 and "flash" or blushing and "weak" or nil
  local reach = 64 + 6 * boss.spin
  for ray = 0, RAYS - 1 do
    local pose = ray_poses[(boss.turned // 1 + ray * RAY_ANGLES // RAYS) % RAY_ANGLES]
    gfx.sprite(pose.id, boss.x - 22 + reach * pose.x, boss.y - 22 + reach * pose.y, pose.flips, variant)
  end
  gfx.sprite(sprites.boss, boss.x - 56, boss.y - 56, 0, variant)
  local lid = (boss.shut <= 0 or boss.health == 0) and 2 or (boss.shut < 8 or boss.flash > 0) and 1 or 0
  gfx.sprite(sprites.eye + lid, boss.x - 29, boss.y - 29, 0, boss.flash > 0 and "flash" or nil)
end

return boss
