-- The creatures of the night. Each flies the path of its squadron.
local bullets = require("bullets")
local effects = require("effects")
local list = require("list")
local ship = require("ship")
local shots = require("shots")
local spline = require("spline")
local sprites = require("sprites")
local tally = require("tally")

local enemies = { MOST = 12, all = {} }

-- `armed` is the first round in which a kind fires, and `reload` its frames between bullets.
local KINDS = {
  moth = { health = 1, points = 1, speed = 2.6, armed = 2, reload = 420, sparks = 0xff5c9c },
  spinner = { health = 1, points = 1, speed = 3.1, armed = 4, reload = 480, sparks = 0x72e665 },
  jelly = { health = 3, points = 2, speed = 1.5, armed = 1, reload = 130, sparks = 0xd0b8ff },
  koi = { health = 1, points = 5, speed = 2.8, armed = math.huge, reload = 1, sparks = 0xffcf40, gift = true },
}
local BODY_RADIUS, TARGET_RADIUS, SQUADRON_POINTS = 15, 25, 3
local IN_SIGHT_X, IN_SIGHT_Y = 608, 36 -- nothing is shot down before it has been seen
local POINT_BLANK = 150 -- nearer than this, a bullet would leave no time to react

function enemies.reset() enemies.all = {} end

-- A squadron is { kind =, path =, count =, round =, flipped =, downed = }.
-- The enemy flies `offset` pixels below its path.
function enemies.launch(squadron, offset)
  local kind = KINDS[squadron.kind]
  local enemy = {
    kind = kind, squadron = squadron, sprite = sprites[squadron.kind], health = kind.health, flash = 0,
    speed = kind.speed * (0.9 + 0.1 * squadron.round), flown = 0, x = 700, y = 0, offset = offset or 0,
    reload = squadron.round >= kind.armed and 20 + math.random(kind.reload // 2) or math.huge,
  }
  enemies.all[#enemies.all + 1] = enemy
  return enemy
end

local function destroy(enemy)
  local kind, squadron = enemy.kind, enemy.squadron
  local points = tally.award(kind.points)
  tally.count_kill()
  squadron.downed = squadron.downed + 1
  effects.explode(enemy.x, enemy.y, kind.sparks)
  snd.play("boom", 0.8, enemy.x / 640 - 0.5)
  if kind.gift then
    ship.triple = ship.TRIPLE_FRAMES
    snd.play("bonus")
  elseif squadron.downed == squadron.count then
    points = points + tally.award(SQUADRON_POINTS)
    snd.play("chime")
  end
  effects.pop_up(enemy.x, enemy.y, "+" .. points, squadron.downed == squadron.count and 0xffcf40 or 0xffffff)
end

local function fire(enemy)
  local x, y, round = enemy.x, enemy.y, enemy.squadron.round
  enemy.reload = enemy.kind.reload * 6 // (5 + round)
  if x > IN_SIGHT_X or x < ship.x + POINT_BLANK then return end
  bullets.fire(x - 12, y, bullets.angle_to_ship(x, y), 2.2 + 0.3 * round)
  snd.play("spit", 0.6)
end

-- Says whether the enemy is still in the sky.
local function fly(enemy)
  enemy.flown = enemy.flown + enemy.speed
  local x, y = spline.at(enemy.squadron.path, enemy.flown)
  if not x then return false end
  y = (enemy.squadron.flipped and 496 - y or y) + enemy.offset
  enemy.vx, enemy.vy, enemy.x, enemy.y = x - enemy.x, y - enemy.y, x, y
  enemy.reload, enemy.flash = enemy.reload - 1, enemy.flash - 1
  if enemy.reload <= 0 then fire(enemy) end
  if not enemy.kind.gift then ship.struck_by(x, y, BODY_RADIUS) end

  if x > IN_SIGHT_X or y < IN_SIGHT_Y or not shots.take(x, y, TARGET_RADIUS, TARGET_RADIUS) then return true end
  enemy.health, enemy.flash = enemy.health - 1, 4
  if enemy.health == 0 then destroy(enemy) else snd.play("clink") end
  return enemy.health > 0
end

function enemies.update()
  local all = enemies.all
  for i = #all, 1, -1 do
    if not fly(all[i]) then list.drop(all, i) end
  end
end

function enemies.draw()
  for _, enemy in ipairs(enemies.all) do
    local id = gfx.frame(enemy.sprite, enemy.flown / 2)
    local glinting = enemy.flash > 0 or enemy.kind.gift and enemy.flown % 80 < 12
    gfx.sprite(id, enemy.x - 24, enemy.y - 24, enemy.vx > 0 and gfx.FLIP_X or 0, glinting and "flash" or nil)
  end
end

return enemies
