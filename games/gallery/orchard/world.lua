-- What the other modules share about the run in progress.
local world = {
  stage = 1,
  actors = {}, -- every creature and prop of the level
  awake = {}, -- those near the screen, which alone move
  camera = 0,
  clock = 0, -- frames spent in this level
  score = 0,
  cherries = 0,
  checkpoint = nil, -- where Pip comes back
  cleared = false,
}

function world.add_score(points)
  world.score = math.max(0, world.score + points)
  sys.score(world.score)
end

-- Plays an effect from where it happens.
function world.sound(name, x)
  snd.play(name, 1, math.max(-0.7, math.min(0.7, (x - world.camera - 320) / 500)))
end

return world
