-- Pixels are indices. Change the colours behind them, and the picture changes for free.
gfx.bundle()
local land = bg.map("game/land")
local robot = gfx.id("game/robot")
gfx.preload(robot)

local EYES = 10 -- an index of game.pal
local night = false
local fade = 0

function _update()
  if pad.pressed() & pad.A ~= 0 then night = not night end

  -- A variant, game.night.pal, goes over the whole group...
  gfx.palette("game", night and "night" or nil)
  gfx.backdrop(night and 0x101638 or 0x5aa9e6)

  -- ...and then one entry blinks.
  if sys.frame() % 90 < 8 then gfx.color("game", EYES, 0x1b1b33) end

  local step = pad.get() & pad.B ~= 0 and 1 / 30 or -1 / 30
  fade = math.max(0, math.min(1, fade + step))
  gfx.fade(fade)
end

function _draw()
  bg.show(land, 160, 0)
  gfx.sprite(robot, 220, 290)
  gfx.sprite(robot, 340, 290, gfx.FLIP_X, "red") -- game.red.pal, for this sprite alone

  -- The text grid never fades.
  text.print(2, 1, "PALETTES", 0xffe08a)
  text.print(2, 2, "A switches day and night. Hold B to fade.")
end
