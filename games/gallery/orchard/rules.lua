-- The guards and actions that several behaviours share. Each is given the actor and the signal's detail.
local effects = require("effects")
local hero = require("hero")
local world = require("world")

local guards, actions = {}, {}

local function is_above(actor)
  return hero.last_y <= actor.y - actor.h / 2 + 4
end

function guards.by_hero(_, other) return other == hero end
function guards.stomped(actor, other) return other == hero and hero.falling and is_above(actor) end
function guards.bumped(actor, other) return other == hero and not is_above(actor) end
function guards.by_missile(_, other) return other ~= hero and other.state.missile end

function guards.into_heavy(actor, other)
  return other ~= hero and other.kind.heavy and (other.x - actor.x) * actor.facing > 0
end

-- Holds a guard back for a state's first frames, while the touch that led there still lasts.
function guards.after(frames, guard)
  return function(actor, other) return actor.age > frames and guard(actor, other) end
end

function actions.turn(actor) actor.facing = -actor.facing end
function actions.hurt(actor) hero.hurt(actor.x) end

function actions.stomp(actor)
  hero.bounce()
  effects.burst("star", actor.x, actor.y - actor.h, 4, 2.5)
  world.sound("stomp", actor.x)
end

-- Pip bounces off, and no harm is done to either.
function actions.clang(actor)
  hero.bounce()
  world.sound("clang", actor.x)
end

function actions.rebound(actor)
  actions.turn(actor)
  effects.burst("dust", actor.x - actor.facing * actor.r, actor.y - 12, 2, 1.5)
  world.sound("clang", actor.x)
end

function actions.knock_out(actor, other)
  if other == hero then hero.bounce() end
  actor.vy, actor.beaten = -8, true
  effects.shake = 5
  effects.burst("star", actor.x, actor.y - actor.h, 5, 3.5)
  effects.reward(actor.kind.points, actor.x, actor.y - actor.h)
  world.sound("knock", actor.x)
end

function actions.go_home(actor)
  actor.x, actor.y, actor.vy = actor.home.x, actor.home.y, 0
  effects.burst("leaf", actor.x, actor.y - 16, 4, 2.5)
end

return { guards = guards, actions = actions }
