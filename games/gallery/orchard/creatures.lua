-- The creatures, as data for machine.lua. To add one, write its table here and place an object of
-- that class in a map. Beside what the machine reads, a state may say:
--
--   show, pace   its sprite, and the frames that each image lasts
--   look         "stars", "shake", "alarm" or "upside down"
--   missile      it hits other creatures, and not only Pip
--   restless     it goes on even when far from the screen, as a missile does
local controllers = require("controllers")
local effects = require("effects")
local hero = require("hero")
local is = require("machine").is
local pickups = require("pickups")
local rules = require("rules")
local world = require("world")

local guards, actions = rules.guards, rules.actions
local walk, slide, gravity = controllers.walk, controllers.slide, controllers.gravity

local creatures = {}

-- Transitions and states are values, so kinds can share them.
local TURN = { on = "fail", action = actions.turn }
local REBOUND = { on = "fail", action = actions.rebound }
local BOUNCE_OFF_HEAVY = { on = "hit", guard = guards.into_heavy, action = actions.rebound }
local HURT = { on = "hit", guard = guards.bumped, action = actions.hurt }
local CLANG = { on = "hit", guard = guards.stomped, action = actions.clang }
local STUN = { on = "hit", guard = guards.stomped, action = actions.stomp, to = "stunned" }
local KNOCK_OUT = { on = "hit", guard = guards.by_missile, action = actions.knock_out, to = "out" }
local SINK = { on = "event", guard = is("sunk"), to = "away" }
local AWAY = { restless = true, frames = 90, { on = "done", action = actions.go_home, to = "walk" } }

local function out(show)
  return { show = show, look = "upside down", run = { controllers.tumble }, { on = "done", to = "gone" } }
end

creatures.worm = {
  r = 16, h = 22, points = 100, start = "walk",
  states = {
    walk = { show = "worm.crawl", pace = 9, run = { walk(0.7), gravity }, KNOCK_OUT, STUN, HURT, TURN },
    stunned = { show = "worm.stunned", look = "stars", frames = 180, KNOCK_OUT, { on = "done", to = "waking" } },
    waking = { show = "worm.waking", look = "shake", frames = 60, KNOCK_OUT, STUN, { on = "done", to = "walk" } },
    out = out("worm.stunned"),
    gone = {},
  },
}

local function hands_free(actor, other)
  return other == hero and not hero.carrying and actor.age > 12
end

local function pick_up(actor)
  hero.carrying = actor
  snd.play("lift")
end

local function throw(actor)
  hero.carrying, actor.y, actor.vy = nil, hero.y - 10, -2
  snd.play("throw")
end

local PICK_UP = { on = "hit", guard = hands_free, action = pick_up, to = "carried" }

creatures.apple = {
  r = 11, h = 28, start = "walk",
  states = {
    walk = { show = "apple.walk", pace = 8, run = { walk(0.6), gravity }, STUN, HURT, TURN, SINK },
    stunned = { show = "apple.stunned", look = "stars", frames = 360, run = { gravity },
      PICK_UP, SINK,
      { on = "done", to = "waking" },
    },
    waking = { show = "apple.stunned", look = "shake", frames = 60, run = { gravity },
      PICK_UP, SINK,
      { on = "done", to = "walk" },
    },
    carried = { show = "apple.stunned", run = { controllers.ride_hero },
      { on = "event", guard = is("thrown"), action = throw, to = "rolling" },
    },
    -- No transition matches a light creature, so the apple rolls on through it.
    rolling = { show = "apple.roll", pace = 3, missile = true, frames = 100, run = { slide(6), gravity },
      BOUNCE_OFF_HEAVY, REBOUND, SINK,
      { on = "done", to = "stunned" },
    },
    away = AWAY,
  },
}

local function kick(actor)
  actor.facing = hero.x < actor.x and 1 or -1
  if hero.falling and not hero.grounded then hero.bounce() end
  world.sound("throw", actor.x)
end

local KICK = { on = "hit", guard = guards.after(12, guards.by_hero), action = kick, to = "sliding" }

creatures.snail = {
  r = 14, h = 28, points = 150, start = "walk",
  states = {
    walk = { show = "snail.crawl", pace = 16, run = { walk(0.45), gravity }, KNOCK_OUT, STUN, HURT, TURN, SINK },
    stunned = { show = "snail.shell", frames = 300, run = { gravity }, KICK, SINK, { on = "done", to = "waking" } },
    waking = { show = "snail.shell", look = "shake", frames = 60, KICK, { on = "done", to = "walk" } },
    sliding = { show = "snail.shell", pace = 3, missile = true, frames = 420, run = { slide(5), gravity },
      { on = "hit", guard = guards.after(12, guards.stomped), action = actions.stomp, to = "stunned" },
      { on = "hit", guard = guards.after(20, guards.bumped), action = actions.hurt },
      BOUNCE_OFF_HEAVY, REBOUND, SINK,
      { on = "done", to = "stunned" },
    },
    away = AWAY,
    out = out("snail.shell"),
    gone = {},
  },
}

local TURNS_TO_DIZZY, TURN_MEMORY_FRAMES = 3, 180

local function recent_turns(actor)
  return actor.turned_at and world.clock - actor.turned_at < TURN_MEMORY_FRAMES and actor.turns or 0
end

local function count_turn(actor)
  actor.turns, actor.turned_at = recent_turns(actor) + 1, world.clock
  effects.burst("star", actor.x, actor.y - actor.h, 2 * actor.turns, 2)
  world.sound("throw", actor.x)
end

local function one_turn_too_many(actor, event)
  return event == "turned" and recent_turns(actor) + 1 >= TURNS_TO_DIZZY
end

local function reel(actor)
  actor.turned_at = nil
  world.sound("dizzy", actor.x)
end

local function shout(actor) world.sound("alarm", actor.x) end

local function topple(actor, other)
  actions.knock_out(actor, other)
  if actor.home.properties.keeps_gate then pickups.open_gate(actor.home.x) end
end

creatures.guard = {
  r = 13, h = 42, heavy = true, points = 300, start = "patrol",
  states = {
    patrol = { show = "guard.walk", pace = 10, run = { walk(0.8), gravity, controllers.watch(190) },
      CLANG, HURT, TURN,
      { on = "event", guard = is("seen"), action = shout, to = "alert" },
    },
    alert = { show = "guard.alert", look = "alarm", frames = 30, CLANG, HURT, { on = "done", to = "chase" } },
    chase = { show = "guard.walk", pace = 4, run = { controllers.follow(2, 280), gravity },
      CLANG, HURT,
      -- Both of these match the third turn, and the first wins.
      { on = "event", guard = one_turn_too_many, action = reel, to = "dizzy" },
      { on = "event", guard = is("turned"), action = count_turn, to = "skid" },
      { on = "fail", guard = is("lost"), to = "patrol" },
    },
    skid = { show = "guard.alert", look = "shake", frames = 22, CLANG, HURT, { on = "done", to = "chase" } },
    dizzy = { show = "guard.dizzy", pace = 12, look = "stars", frames = 240,
      { on = "hit", guard = guards.stomped, action = topple, to = "out" },
      { on = "hit", guard = guards.by_missile, action = topple, to = "out" },
      { on = "done", to = "alert" },
    },
    out = out("guard.dizzy"),
    gone = {},
  },
}

return creatures
