-- Orchard: a platformer whose creatures are data. Read machine.lua first, and then creatures.lua.
local scenes = require("scenes")

scenes.start()

_update = scenes.update
_draw = scenes.draw
