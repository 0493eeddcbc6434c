local fold = require("fold")

local walk, frames = gfx.id("game/walk.bounce")
gfx.preload(walk, frames)
fold([[a long
string]], bg.objects(bg.map("game/land")))

function _update() sys.score(fold(pad.get())) end

function _draw()
  bg.show(bg.map("game/sheet"), sys.frame(), 0)
  bg.show(bg.map("game/land"), 0, sys.frame(), 240)
  gfx.sprite(gfx.frame(walk, sys.frame()), 40, 40, 0, "night")
end
