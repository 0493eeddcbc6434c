-- A pilot for the attract mode. It imagines holding each direction for a moment, and takes the one
-- that ends nearest its prey and passes furthest from harm. Like a player, it only presses buttons.
local boss = require("boss")
local bullets = require("bullets")
local enemies = require("enemies")
local ship = require("ship")
local shots = require("shots")

local autopilot = {}

local MOVES = { { 0, 0, 0 }, { pad.UP, 0, -1 }, { pad.DOWN, 0, 1 }, { pad.LEFT, -1, 0 }, { pad.RIGHT, 1, 0 } }
local THINK_FRAMES, HOME_X, NOTICE_PX = 4, 120, 150
local held = 0

-- The height at which a shot fired now would meet the best target.
local function aim()
  if boss.state then return boss.y end
  local best, least = 248, math.huge
  for _, enemy in ipairs(enemies.all) do
    local y = enemy.y + enemy.vy * math.min(20, (enemy.x - ship.x) / shots.SPEED)
    local effort = math.abs(y - ship.y) + enemy.x / 4 - (enemy.kind.gift and 300 or 0)
    if enemy.x > ship.x + 40 and enemy.x < 640 and effort < least then best, least = y, effort end
  end
  return best
end

local function threats()
  local near = {}
  for _, things in ipairs({ bullets.all, enemies.all }) do
    for _, thing in ipairs(things) do
      if math.abs(thing.x - ship.x) < NOTICE_PX and math.abs(thing.y - ship.y) < NOTICE_PX then
        near[#near + 1] = thing
      end
    end
  end
  return near
end

local function regret(move, near, aim_y)
  local sum = 0
  for frames = 5, 20, 5 do
    local coast = (1 - ship.DRAG ^ frames) * ship.DRAG / (1 - ship.DRAG)
    local push = (frames * ship.DRAG - coast * ship.DRAG) * ship.THRUST / (1 - ship.DRAG)
    local x, y = ship.x + ship.vx * coast + move[2] * push, ship.y + ship.vy * coast + move[3] * push
    if frames == 10 then sum = sum + math.abs(y - aim_y) + math.abs(x - HOME_X) / 3 end
    for i = 1, #near do
      local thing = near[i]
      local dx, dy = thing.x + thing.vx * frames - x, thing.y + thing.vy * frames - y
      local closeness = 1 - (dx * dx + dy * dy) / 2000
      if closeness > 0 then sum = sum + closeness * 3000 / frames end
    end
  end
  return sum
end

function autopilot.buttons()
  if sys.frame() % THINK_FRAMES == 0 then
    local near, aim_y, least = threats(), aim(), math.huge
    for _, move in ipairs(MOVES) do
      local cost = regret(move, near, aim_y)
      if cost < least then held, least = move[1], cost end
    end
  end
  return held | pad.A
end

return autopilot
