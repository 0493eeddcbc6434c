-- The attract mode: the real battle, with the autopilot's buttons in place of the pad's.
local autopilot = require("autopilot")
local battle = require("battle")
local scenes = require("scenes")

local demo = { FRAMES = 1500 }

function demo.enter() battle.start({ round = 2, wave = 3, elapsed = battle.FRAMES // 3 }) end

function demo.update(age)
  if scenes.confirmed() then return scenes.go("title") end
  if age >= demo.FRAMES then return scenes.go("ranking") end
  battle.update(autopilot.buttons())
end

function demo.draw() battle.draw("DEMO: press Space to play") end

return demo
