-- Trolley: an isometric errand game. Read flood.lua first, and then faces.lua and view.lua.
local scenes = require("scenes")

scenes.start()

_update = scenes.update
_draw = scenes.draw
