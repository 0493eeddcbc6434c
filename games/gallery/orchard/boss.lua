-- King Grub: a head that follows a route, and segments that follow it along the same route. Each
-- segment is a small machine, and the head moves the one weak spot by sending them events.
local effects = require("effects")
local machine = require("machine")
local rules = require("rules")
local world = require("world")

local guards, actions, is = rules.guards, rules.actions, machine.is
local boss = { HEALTH = 6 }

local SEGMENTS, GROUND_Y, DEEP_Y = 8, 384, 470
local STEP_PX, STEPS_APART = 2, 21
local WEAK_SPOT_FRAMES = 130

-- Evenly spaced points along a curve from t = 0 to 1, so that the body neither bunches nor stretches.
local function trace(curve)
  local xs, ys = {}, {}
  for t = 0, 1, 1 / 4000 do
    local x, y = curve(t)
    if #xs == 0 or (x - xs[#xs]) ^ 2 + (y - ys[#ys]) ^ 2 >= STEP_PX ^ 2 then xs[#xs + 1], ys[#ys + 1] = x, y end
  end
  return { xs = xs, ys = ys }
end

-- x counts from the middle of the arena, so that a route can be run either way.
local CRAWL = trace(function(t)
  local dive = (2 * t - 1) ^ 20
  return 520 * t - 260, GROUND_Y + (DEEP_Y - GROUND_Y) * dive - 22 * math.sin(4 * math.pi * t) ^ 2
end)
local LEAP = trace(function(t) return 440 * t - 220, DEEP_Y - 1040 * t * (1 - t) end)

local function place(part, head, step)
  local route = head.route
  local i = math.max(1, math.min(#route.xs, step // 1))
  part.x, part.y, part.facing = 320 + route.xs[i] * head.facing, route.ys[i], head.facing
end

local function move_weak_spot(head)
  for _, segment in ipairs(head.segments) do machine.signal(segment, "event", "harden") end
  head.weak, head.weak_age = head.weak % #head.segments + 1, 0
  machine.signal(head.segments[head.weak], "event", "soften")
end

local function travel(head)
  head.step = head.step + (head.route == LEAP and 1.5 or 0.75) + 0.08 * (boss.HEALTH - head.health)
  place(head, head, head.step)
  for i, segment in ipairs(head.segments) do place(segment, head, head.step - i * STEPS_APART - 3) end
  head.weak_age = head.weak_age + 1
  if head.weak_age >= WEAK_SPOT_FRAMES then move_weak_spot(head) end
  if head.step > #head.route.xs + #head.segments * STEPS_APART then return "done" end
end

-- Earth flies where the head is about to come up.
local function rumble(head)
  if head.age == 20 then snd.play("rumble") end
  if head.age >= 20 and head.age % 6 == 0 then
    effects.shake = 3
    effects.burst("dust", head.x + head.facing * 22, GROUND_Y - 4, 3, 3)
  end
end

-- He turns round underground. Once he is hurt, every other pass is a leap.
local function plan(head)
  local leaps = head.route == CRAWL and head.health < boss.HEALTH
  head.route, head.step = leaps and LEAP or CRAWL, 0
  if not leaps then head.facing = -head.facing end
  travel(head)
end

local function shed_segment(head)
  local tail = table.remove(head.segments)
  effects.burst("leaf", tail.x, tail.y - 24, 6, 4)
  machine.signal(tail, "event", "shed")
end

-- The weak spot will open again half a body away.
local function wound(head)
  head.health, head.weak, effects.shake = head.health - 1, head.weak + #head.segments // 2 - 1, 14
  shed_segment(head)
  snd.play("roar")
end

local function is_last_wound(head, event) return event == "wounded" and head.health == 1 end

local function burst_apart(head)
  if head.age % 25 ~= 0 then return end
  if #head.segments == 0 then return "done" end
  shed_segment(head)
  snd.play("knock")
end

local function give_up(head)
  actions.knock_out(head)
  snd.music(nil)
  for _, actor in ipairs(world.actors) do machine.signal(actor, "event", "won") end
end

local function strike(segment, other)
  if guards.by_hero(segment, other) then actions.stomp(segment) end
  effects.reward(250, segment.x, segment.y - segment.h)
  machine.signal(segment.head, "event", "wounded")
end

local function bites(part, other)
  return guards.bumped(part, other) and part.y - part.h < GROUND_Y - 8 and world.boss.health > 0
end

local function rattle(head) world.sound("dizzy", head.x) end

local HURT = { on = "hit", guard = bites, action = actions.hurt }
local CLANG = { on = "hit", guard = guards.stomped, action = actions.clang }
local SHED = { on = "event", guard = is("shed"), to = "gone" }
local FALL = { on = "event", guard = is_last_wound, action = wound, to = "beaten" }
local FLINCH = { on = "event", guard = is("wounded"), action = wound, to = "flinch" }

-- Every part is drawn BEHIND the map, so the earth hides whatever is underground.
local segment = {
  r = 20, h = 44, heavy = true, behind = true, start = "armoured",
  states = {
    armoured = { show = "grub.armour", pace = 10,
      CLANG, HURT, SHED,
      { on = "event", guard = is("soften"), to = "weak" },
    },
    weak = { show = "grub.weak", pace = 8,
      { on = "hit", guard = guards.stomped, action = strike, to = "armoured" },
      { on = "hit", guard = guards.by_missile, action = strike, to = "armoured" },
      HURT, SHED,
      { on = "event", guard = is("harden"), to = "armoured" },
    },
    gone = {},
  },
}

boss.grub = {
  r = 26, h = 54, heavy = true, behind = true, points = 2000, start = "lurk",
  states = {
    lurk = { frames = 100, run = { rumble }, { on = "done", to = "travel" } },
    travel = { show = "grub.head", pace = 14, run = { travel },
      CLANG, HURT, FALL, FLINCH,
      { on = "hit", guard = guards.after(40, guards.by_missile), action = rattle, to = "dazed" },
      { on = "done", action = plan, to = "lurk" },
    },
    dazed = { show = "grub.dazed", look = "stars", frames = 150, CLANG, FALL, FLINCH, { on = "done", to = "travel" } },
    flinch = { show = "grub.dazed", look = "shake", frames = 50,
      CLANG,
      { on = "done", action = move_weak_spot, to = "travel" },
    },
    beaten = { show = "grub.dazed", look = "shake", run = { burst_apart },
      { on = "done", action = give_up, to = "gone" },
    },
    gone = {},
  },
}

-- Gives the head its body, with `spawn(kind, object)`.
function boss.grub.setup(head, spawn)
  world.boss = head
  head.health, head.weak, head.segments, head.facing = boss.HEALTH, 1, {}, -1
  for i = SEGMENTS, 1, -1 do
    head.segments[i] = spawn(segment, head.home)
    head.segments[i].head = head
  end
  move_weak_spot(head)
  plan(head)
end

return boss
