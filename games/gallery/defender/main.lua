-- Dawn Defender: hold the sky over the bay for the six minutes from dusk to sunrise.
--
--   intro -> title -> demo -> ranking -> title ...     while nobody plays
--            title -> play -> ending -> initials -> ranking
gfx.bundle()
local scenes = require("scenes")

for _, name in ipairs({ "intro", "title", "demo", "ranking", "play", "ending", "initials" }) do
  scenes.add(name, require(name))
end
scenes.go("intro")

_update, _draw = scenes.update, scenes.draw
