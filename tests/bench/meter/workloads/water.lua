-- A grid of floats, and nothing but arithmetic: the meter's worst case.
local W, H = 48, 36
local now, before = {}, {}
for cell = 1, W * H do now[cell], before[cell] = 0.0, 0.0 end

function _update()
  local a, b = now, before
  a[math.random(W + 2, W * (H - 1) - 1)] = 100.0
  for cell = W + 2, W * (H - 1) - 1 do
    b[cell] = ((a[cell - 1] + a[cell + 1] + a[cell - W] + a[cell + W]) * 0.5 - b[cell]) * 0.98
  end
  now, before = b, a
end

function _draw()
  for x = 1, W do sprite(0, x, now[W * 18 + x]) end
end
