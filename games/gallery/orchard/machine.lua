-- Runs behaviours that are written as data. It knows nothing of this game: copy it into yours.
--
--   local beetle = {
--     start = "walk",
--     states = {
--       walk = { run = { walk(1), gravity },
--         { on = "fail", action = turn },
--         { on = "hit", guard = stomped, action = bounce, to = "rest" },
--       },
--       rest = { frames = 60,
--         { on = "done", to = "walk" },
--       },
--     },
--   }
--
-- Each frame a state runs its controllers, and a controller may return a signal and a detail.
--
--   hit     something touches it; the detail is that thing
--   fail    a controller cannot go on; the detail says why
--   done    a controller has finished, or the state has lasted its `frames`
--   event   anything else; the detail is its name
--
-- The first transition that is `on` the signal, and whose guard agrees, wins: the actor goes `to`
-- the next state and then the action runs, so an action may safely send signals of its own. Guard,
-- action and `to` may each be left out.
local machine = {}

local NONE = {}

local function enter(actor, name)
  actor.state = actor.kind.states[name] or error("there is no state named " .. name)
  actor.state_name, actor.age = name, 0
end

function machine.start(actor, kind)
  actor.kind = kind
  enter(actor, kind.start)
  return actor
end

function machine.signal(actor, on, detail)
  local state = actor.state
  for i = 1, #state do
    local transition = state[i]
    if transition.on == on and (not transition.guard or transition.guard(actor, detail)) then
      if transition.to then enter(actor, transition.to) end
      if transition.action then transition.action(actor, detail) end
      return
    end
  end
end

function machine.update(actor)
  local state = actor.state
  local controllers = state.run or NONE
  actor.age = actor.age + 1
  for i = 1, #controllers do
    local on, detail = controllers[i](actor)
    if on then
      machine.signal(actor, on, detail)
      if actor.state ~= state then return end
    end
  end
  if state.frames and actor.age >= state.frames then machine.signal(actor, "done") end
end

-- A guard for one event, or for one cause of failure.
function machine.is(name)
  return function(_, detail) return detail == name end
end

return machine
