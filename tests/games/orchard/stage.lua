-- Sets scenes up for the tests.
local actors = require("actors")
local harness = require("harness")
local hero = require("hero")
local scenes = require("scenes")
local terrain = require("terrain")
local world = require("world")

local stage = { GROUND_Y = 384, CRATE = 19, PLANK = 25 }

function stage.fill(tile, left, top, right, bottom)
  for column = left, right or left do
    for row = top, bottom or top do bg.set(terrain.map, column, row, tile) end
  end
end

-- One screen of bare, flat ground, with Pip standing at x.
function stage.empty(x)
  scenes.start_stage(5)
  world.actors, world.boss = {}, nil
  stage.fill(nil, 0, 0, 19, 11)
  hero.place(x, stage.GROUND_Y)
  harness.step()
end

function stage.add(class, x, more)
  local object = more or {}
  object.class, object.x, object.y, object.properties = class, x, object.y or stage.GROUND_Y, object.properties or {}
  return actors.spawn(object)
end

-- Plays until `done()`, and gives the number of frames that it took.
function stage.await(done, buttons)
  for frames = 0, 1500 do
    if done() then return frames end
    harness.step(1, buttons)
  end
  error("it never happened", 2)
end

function stage.await_state(actor, name, buttons)
  return stage.await(function() return actor.state_name == name end, buttons)
end

-- Lets Pip fall from `height` above the ground.
function stage.drop(x, height)
  hero.place(x, stage.GROUND_Y - height)
  hero.grounded = false
end

-- Lands on an actor, and then stands Pip at `then_x`.
function stage.stomp(actor, then_x)
  stage.drop(actor.x, stage.GROUND_Y - actor.y + actor.h + 4)
  stage.await(function() return hero.vy < 0 end)
  hero.place(then_x, stage.GROUND_Y)
end

-- Stuns an apple, picks it up and throws it to the right from x.
function stage.bowl(x)
  local apple = stage.add("apple", x)
  stage.stomp(apple, x)
  stage.await_state(apple, "carried")
  harness.step(1, pad.B)
  return apple
end

-- The call that drew a frame of this sprite, if there was one.
function stage.drawn(name, draws)
  local first, frames = gfx.id("game/" .. name)
  for _, draw in ipairs(draws) do
    if draw.call == "gfx.sprite" and draw[1] >= first and draw[1] < first + frames then return draw end
  end
end

return stage
