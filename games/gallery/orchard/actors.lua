-- Makes actors from a map's objects, runs those near the screen, finds who touches whom, and draws them.
local art = require("art")
local boss = require("boss")
local creatures = require("creatures")
local hero = require("hero")
local machine = require("machine")
local props = require("props")
local world = require("world")

local actors = {}

local WAKE_PX = 440 -- from the middle of the screen
local abs = math.abs

local function reset(actor, kind)
  actor.x, actor.y, actor.r, actor.h = actor.home.x, actor.home.y, kind.r, kind.h
  actor.vx, actor.vy, actor.facing, actor.frame = 0, 0, -1, nil
  return machine.start(actor, kind)
end

local function spawn(kind, object)
  local actor = reset({ home = object }, kind)
  if kind.setup then kind.setup(actor, spawn) end
  world.actors[#world.actors + 1] = actor
  return actor
end

function actors.spawn(object)
  local class = object.class
  return spawn(creatures[class] or props[class] or boss[class] or error("no actor is a " .. class), object)
end

-- When Pip comes back, so does everything that was not beaten. A boss keeps its wounds.
function actors.send_home()
  for _, actor in ipairs(world.actors) do
    if not actor.beaten and (not world.boss or creatures[actor.home.class]) then reset(actor, actor.kind) end
  end
end

function actors.update()
  local all, awake, middle = world.actors, {}, world.camera + 320
  for i = 1, #all do
    local actor = all[i]
    local distance = actor.x - middle
    if distance < WAKE_PX and distance > -WAKE_PX or actor.state.missile or actor.state.restless then
      awake[#awake + 1] = actor
      machine.update(actor)
    end
  end
  world.awake = awake
end

local function touch(a, b)
  return a.y > b.y - b.h and b.y > a.y - a.h and abs(a.x - b.x) < a.r + b.r
end

function actors.collide()
  local awake = world.awake
  for i = 1, #awake do
    local actor = awake[i]
    if touch(actor, hero) and not hero.lost then machine.signal(actor, "hit", hero) end
    if actor.state.missile then
      for _, other in ipairs(awake) do
        if other ~= actor and other.state.show and touch(actor, other) then
          machine.signal(other, "hit", actor)
          machine.signal(actor, "hit", other)
        end
      end
    end
  end
end

local function draw(actor, state, x)
  local look, age, y = state.look, actor.age, actor.y + 2
  local flags = (actor.facing < 0 and not actor.kind.faces_front and gfx.FLIP_X or 0)
    | (actor.kind.behind and gfx.BEHIND or 0)
    | (look == "upside down" and gfx.FLIP_Y or 0)
  if look == "shake" then x = x + age // 2 % 2 * 4 - 2 end
  local variant = (look == "shake" and age % 16 < 3) and "flash" or nil
  art.draw(state.show, actor.frame or state.pace and age // state.pace or 0, x, y, flags, variant)
  if look == "stars" then
    local dx, dy = 16 * math.cos(age / 7), 4 * math.sin(age / 7)
    art.draw("star", 0, x + dx, y - actor.h - 6 + dy)
    art.draw("star", 1, x - dx, y - actor.h - 6 - dy)
  elseif look == "alarm" then
    art.draw("alarm", 0, x, y - actor.h - 20)
  end
end

function actors.draw(camera)
  local awake = world.awake
  for i = 1, #awake do
    local actor = awake[i]
    if actor.state.show then draw(actor, actor.state, actor.x - camera) end
  end
end

return actors
