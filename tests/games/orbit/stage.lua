-- Sets scenes up for the tests.
local harness = require("harness")
local hero = require("hero")
local scenes = require("scenes")
local world = require("world")

local stage = {}

-- Plays until `done()`.
function stage.await(done, buttons)
  for _ = 1, 900 do
    if done() then return end
    harness.step(1, buttons)
  end
  error("it never happened", 2)
end

function stage.landed() return hero.body.ground end

function stage.stand(x, y)
  hero.place(x, y)
  stage.await(stage.landed)
end

-- Starts a level, with no hazards unless they are asked for.
function stage.enter(number, with_hazards)
  scenes.fly_to(number)
  scenes.name = "play"
  if not with_hazards then world.hazards = {} end
  stage.await(stage.landed)
end

function stage.near(value, expected, tolerance)
  if math.abs(value - expected) > (tolerance or 1e-6) then error(("%f is not %f"):format(value, expected), 2) end
end

return stage
