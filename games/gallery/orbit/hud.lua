-- Two bars, each a split of the background. The world is clipped to the lines between them, so that text,
-- which is dear, never shares a line with it.
local art = require("art")
local camera = require("camera")
local hero = require("hero")
local level = require("level")
local world = require("world")

local hud = { WHITE = 0xf4f4ff, GOLD = 0xffd84a, BLUE = 0x8fdcff }

local BARS, SIGN_REACH = bg.map("game/bars"), 150

function hud.centre(y, words, colour, scale) text.draw(320 - #words * 4 * scale, y, words, colour, scale) end

function hud.clip_world() gfx.clip(0, camera.TOP, 640, camera.BOTTOM - camera.TOP) end

function hud.footer(first, second)
  gfx.clip()
  bg.show(BARS, 0, 32 - camera.BOTTOM, camera.BOTTOM)
  hud.centre(441, first, hud.WHITE, 1)
  hud.centre(459, second, hud.GOLD, 1)
end

local function nearest_goal()
  local goal, least = world.rocket, math.huge
  for _, star in ipairs(world.stars_left) do
    local distance = (star.x - hero.body.x) ^ 2 + (star.y - hero.body.y) ^ 2
    if distance < least then goal, least = star, distance end
  end
  return goal
end

-- At the edge of the view, an arrow to the next star or to the rocket.
local function draw_pointer()
  local goal = nearest_goal()
  local dx, dy = goal.x - camera.x - 320, goal.y - camera.y - 232
  local beyond = math.max(math.abs(dx) / 300, math.abs(dy) / 180)
  if beyond < 1.1 then return end
  beyond = beyond * (1.02 + 0.02 * math.sin(world.clock / 6))
  local step = math.floor(math.atan(dx, -dy) / (2 * math.pi) * 16 + 0.5) % 16
  gfx.sprite(art.pointer + step, 306 + dx / beyond, 218 + dy / beyond)
end

local function advice()
  if level.is_rocket_ready() then return "That is all three.", "To the rocket!" end
  if world.within(world.rocket, hero.body, 60) and world.clock > 300 then
    return "The rocket needs three stars.", "Follow the gold arrow to the next."
  end
  for _, sign in ipairs(world.signs) do
    if world.within(sign, hero.body, SIGN_REACH) then return sign.properties.first, sign.properties.second end
  end
  return level.STAGES[world.stage].lesson .. ".", "Find three stars to fuel the rocket."
end

-- Without two lines for the footer, it gives advice.
function hud.draw(first, second)
  if not first then draw_pointer() end
  bg.show(BARS, 0, 0)
  bg.show(world.map, camera.x, camera.y, camera.TOP)
  if first then hud.footer(first, second) else hud.footer(advice()) end
  for i = 1, hero.MOST_HEARTS do gfx.sprite(art.icon + (i <= hero.hearts and 0 or 1), 28 * i - 18, 3) end
  for i = 1, world.STARS_PER_STAGE do gfx.sprite(art.icon + (i <= world.stars and 2 or 3), 28 * i + 86, 3) end
  hud.centre(7, ("%d/%d  %s"):format(world.stage, #level.STAGES, level.STAGES[world.stage].title), hud.BLUE, 1)
  text.draw(548, -1, ("%05d"):format(world.score), hud.WHITE, 2)
end

return hud
