-- One scene runs at a time: a table of enter(), update(age) and draw(age), with `age` in frames.
local scenes = { name = nil, age = 0 }

local by_name = {}
local veil, veil_colour, veil_step = 0, 0, 0
local tune

function scenes.add(name, scene) by_name[name] = scene end

-- Mixes the whole picture toward a colour, and lets it clear over that many frames.
function scenes.flash(colour, amount, frames)
  veil, veil_colour, veil_step = amount, colour, amount / frames
end

-- A tune that is already playing goes on.
function scenes.music(name)
  if name ~= tune then snd.music(name) end
  tune = name
end

function scenes.go(name, ...)
  scenes.name, scenes.age = name, 0
  scenes.flash(0x000000, 0.9, 20)
  by_name[name].enter(...)
end

function scenes.confirmed() return pad.pressed() & (pad.A | pad.START) ~= 0 end

function scenes.update()
  scenes.age = scenes.age + 1
  veil = math.max(0, veil - veil_step)
  by_name[scenes.name].update(scenes.age)
  gfx.fade(veil, veil_colour)
end

function scenes.draw() by_name[scenes.name].draw(scenes.age) end

return scenes
