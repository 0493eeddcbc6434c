-- Orbit. Start with gravity.lua, then steering.lua, movement.lua and rotated.lua.
gfx.bundle()

local scenes = require("scenes")

scenes.start()
_update, _draw = scenes.update, scenes.draw
