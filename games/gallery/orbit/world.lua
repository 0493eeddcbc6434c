-- What the modules share: the level in play, and the run's tally.
local world = {
  stage = 1, clock = 0, score = 0, stars = 0, gems = 0,
  solids = {}, pickups = {}, hazards = {}, signs = {}, stars_left = {},
  width = 640, height = 480,
  STARS_PER_STAGE = 3,
}

function world.add_score(points)
  world.score = math.max(0, world.score + points)
  sys.score(world.score)
end

function world.within(a, b, distance)
  local dx, dy = a.x - b.x, a.y - b.y
  return dx * dx + dy * dy < distance * distance
end

return world
