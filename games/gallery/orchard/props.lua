-- Springs, lifts and the rest of the furniture run on the same machine as the creatures.
local controllers = require("controllers")
local effects = require("effects")
local guards = require("rules").guards
local hero = require("hero")
local is = require("machine").is
local terrain = require("terrain")
local world = require("world")

local props = {}

local SPRING_H, SQUASH_FRAMES = 32, 9
local WEAKEST_THROW, THROW_GAIN = 15, 6

local function absorb(spring) spring.stored = hero.impact end

-- A harder fall sinks deeper, and Pip's feet go down with the top.
local function squash(spring)
  local depth = (8 + spring.stored) * math.sin(math.pi / 2 * spring.age / SQUASH_FRAMES)
  spring.h, spring.frame = SPRING_H - depth, depth // 6
end

local function throw_back(spring)
  spring.h, spring.frame = SPRING_H, nil
  if hero.riding == spring then
    hero.y = spring.y - spring.h
    hero.launch(math.max(WEAKEST_THROW, spring.stored + THROW_GAIN))
  end
  world.sound("spring", spring.x)
end

local function block(spring)
  local way = hero.x < spring.x and -1 or 1
  terrain.move_x(hero, way * math.min(4, spring.r + hero.r - math.abs(hero.x - spring.x)))
end

props.spring = {
  r = 18, h = SPRING_H, platform = true, holds_feet = true, heavy = true, start = "ready",
  states = {
    ready = { show = "spring",
      { on = "event", guard = is("stood on"), action = absorb, to = "squashed" },
      { on = "hit", guard = guards.bumped, action = block },
    },
    squashed = { show = "spring", frames = SQUASH_FRAMES, run = { squash },
      { on = "done", action = throw_back, to = "ready" },
    },
  },
}

props.lift = {
  r = 46, h = 20, platform = true, start = "moving",
  states = { moving = { show = "lift", run = { controllers.shuttle } } },
}

local function needs_costume(_, other) return other == hero and hero.costume ~= "bee" end

local function dress(honey)
  hero.costume = "bee"
  effects.burst("star", honey.x, honey.y - 20, 8, 4)
  snd.play("power")
end

-- The pot fills again, so that a lost costume never strands anyone.
props.honey = {
  r = 16, h = 36, start = "full",
  states = {
    full = { show = "honey", pace = 20, { on = "hit", guard = needs_costume, action = dress, to = "empty" } },
    empty = { frames = 120, { on = "done", to = "full" } },
  },
}

local function light(lantern)
  world.checkpoint, lantern.frame, lantern.beaten = lantern.home, 1, true
  effects.burst("star", lantern.x + 6, lantern.y - 44, 6, 3)
  snd.play("lantern")
end

-- Lanterns and baskets are as tall as the screen to the touch: there is no jumping past one.
props.lantern = {
  r = 16, h = 480, faces_front = true, start = "dark",
  states = {
    dark = { show = "lantern", { on = "hit", guard = guards.by_hero, action = light, to = "lit" } },
    lit = { show = "lantern" },
  },
}

local function finish() world.cleared = true end

props.basket = {
  r = 30, h = 480, start = "waiting",
  states = { waiting = { show = "basket", { on = "hit", guard = guards.by_hero, action = finish } } },
}

props.prize = {
  r = 18, h = 40, start = "hidden",
  states = {
    hidden = { { on = "event", guard = is("won"), to = "falling" } },
    falling = { show = "prize", look = "stars", run = { controllers.gravity },
      { on = "hit", guard = guards.by_hero, action = finish, to = "held" },
    },
    held = { show = "prize", run = { controllers.ride_hero } },
  },
}

return props
