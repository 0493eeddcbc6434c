-- The battle, played for a score.
local battle = require("battle")
local boss = require("boss")
local scenes = require("scenes")
local tally = require("tally")

local play = {}

function play.enter()
  battle.start({ round = 1, wave = 1, elapsed = 0 })
  snd.play("start")
end

function play.update()
  battle.update(pad.get())
  scenes.music(boss.state and "eclipse" or "patrol")
  local over = battle.frames_left == 0
  sys.score(tally.score, over)
  if over then scenes.go("ending") end
end

function play.draw() battle.draw() end

return play
