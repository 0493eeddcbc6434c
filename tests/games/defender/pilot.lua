-- Watches the intro, lets the game's own autopilot fly the night, and signs the score table.
local autopilot = require("autopilot")
local scenes = require("scenes")

local function tap_after(frames) return scenes.age > frames and scenes.age % 20 == 0 and pad.A or 0 end

local BY_SCENE = {
  intro = function() return tap_after(1000) end,
  title = function() return tap_after(120) end,
  play = autopilot.buttons,
  ending = function() return tap_after(420) end,
  initials = function() return scenes.age % 20 == 10 and pad.UP or tap_after(30) end,
  ranking = function() return scenes.age < 120 and 0 or nil end,
}

return function() return BY_SCENE[scenes.name]() end
