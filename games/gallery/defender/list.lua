-- Lists whose order does not matter.
local list = {}

-- Fills the gap with the last item. Safe in a loop that runs from the end to the start.
function list.drop(items, index)
  items[index] = items[#items]
  items[#items] = nil
end

return list
