-- For each stop of each lesson, the numbers of its text in their order, as the engine gives them. What the text says in
-- words is asserted. L and R are the panes' searches, at the stop's step and at their end. search(pane, options) and
-- audit(pane, options) take options as the command line does. test-lessons.c has the fields.

local function same(a, b)
  assert(a == b)
  return a
end

local function factorial(n)
  return n == 0 and 1 or n * factorial(n - 1)
end

local function rises_evenly(list)
  for i = 3, #list do
    if list[i] - list[i - 1] ~= list[2] - list[1] then
      return false
    end
  end
  return #list > 2
end

-- The cost that the right pane finds with a table of values.
local function cost_with(values)
  local path = os.tmpname()
  io.open(path, "w"):write(values):close()
  local cost = search("right", "--heuristic " .. path).cost
  os.remove(path)
  return cost
end

local lessons = {}

lessons["01-bfs-and-astar.starstep"] = {
  function() end,
  function(L, R)
    assert(R.current.f == R.start.f)
    assert(R.current.name == "10,6")
    return R.start.f
  end,
  function(L, R)
    return R.layers[1], R.layers[2], R.current.f
  end,
  function(L, R)
    return same(L.cost, R.cost), L.expanded, R.expanded, R.cost
  end,
  function(L, R)
    return search("right", "--heuristic zero").expanded
  end,
}

lessons["02-costs.starstep"] = {
  function(L, R)
    return search("right", "--goal 4,6").cost, search("right", "--start 7,6 --goal 8,6").cost
  end,
  function(L, R)
    return L.moves, L.cost, R.moves, R.cost
  end,
  function(L, R)
    assert(R.step == 1)
    assert(R.queue[1].name == "A")
    assert(R.queue[2].name == "G")
    return R.queue[2].g, R.queue[1].g
  end,
  function(L, R)
    assert(R.queue[1].name == "G")
    assert(R.current.name == "B")
    return R.queue[1].g
  end,
  function(L, R)
    return search("right", "--goal-test generate").cost, R.cost
  end,
}

lessons["03-greedy.starstep"] = {
  function(L, R)
    assert(L.current.name == "4,5")
    assert(R.current.name == "4,5")
  end,
  function() end,
  function(L, R)
    return L.expanded, R.expanded, L.cost, R.cost
  end,
  function() end,
}

lessons["04-better-heuristics.starstep"] = {
  function(L, R)
    return R.cost, L.start.h, R.start.h
  end,
  function(L, R)
    return same(L.cost, R.cost), L.expanded, R.expanded
  end,
  function(L, R)
    return R.start.h - L.start.h, L.start.h, R.start.h, L.expanded, R.expanded
  end,
  function(L, R)
    local A = audit("right")
    assert(R.cost == nil)
    return A.states / factorial(9), factorial(9), A.states
  end,
  function(L, R)
    assert(search("right", "--heuristic exact").expanded == R.moves)
    return search("right", "--heuristic exact").expanded
  end,
}

lessons["05-overestimating.starstep"] = {
  function(L, R)
    local A = audit("right")
    assert(A.name == "A")
    assert(A.inadmissible == 1)
    assert(R.queue[1].name == "B")
    return A.h, A.true_cost, R.queue[2].f, R.queue[1].f
  end,
  function(L, R)
    assert(R.queue[1].name == "G")
    assert(R.queue[1].f < R.queue[2].f)
    return R.queue[1].g
  end,
  function(L, R)
    assert(R.queue[1].name == "A")
    return R.cost, L.cost
  end,
  function(L, R)
    return R.start.h, L.cost, R.expanded, L.expanded, R.cost
  end,
  function(L, R)
    assert(R.queue[1].name == "A")
    assert(cost_with("S 5\nA 5\nB 4\nG 0") == L.cost)
    assert(cost_with("S 5\nA 6\nB 4\nG 0") > L.cost)
    return R.cost - R.queue[1].g - 1
  end,
}

lessons["06-reopening.starstep"] = {
  function(L, R)
    local A = audit("right")
    assert(A.inadmissible == 0)
    assert(A.name == "A")
    return A.h, A.next_h, A.move_cost
  end,
  function(L, R)
    assert(R.current.name == "C")
    assert(L.current.name == "C")
    return R.current.g
  end,
  function(L, R)
    assert(R.current.name == "A")
    assert(R.reopened_so_far == 1)
    assert(L.reopened_so_far == 0)
    assert(R.queue[1].name == "C")
    return R.queue[1].g
  end,
  function(L, R)
    return L.cost, R.cost, search("right", "--step 4").current.f, search("right", "--step 5").current.f
  end,
  function(L, R)
    assert(search("right", "--heuristic exact").reopened == 0)
    return R.cost
  end,
}

lessons["07-ties.starstep"] = {
  function(L, R)
    assert(R.start.h == R.cost)
    assert(#L.layers == 1)
    return R.start.f
  end,
  function() end,
  function(L, R)
    return same(L.cost, R.cost), L.expanded, R.expanded
  end,
  function(L, R)
    return search("right", "--tie-break fifo").expanded, search("right", "--tie-break lifo").expanded
  end,
}

lessons["08-iterative-deepening.starstep"] = {
  function(L, R)
    return L.open + L.closed, R.bound
  end,
  function(L, R)
    return same(L.cost, R.cost), R.expanded, L.expanded, L.open + L.closed, R.moves + 1
  end,
  function(L, R)
    assert(R.layers[1] == R.start.h)
    assert(R.bound == R.layers[1])
    return R.layers[1], R.layers[2]
  end,
  function(L, R)
    assert(#R.layers == 3)
    return R.layers[1], R.layers[2], R.layers[3], R.expanded, L.expanded
  end,
  function(L, R)
    assert(R.expanded > L.expanded)
    return same(L.cost, R.cost), L.open + L.closed, R.expanded, L.expanded, R.moves + 1
  end,
  function(L, R)
    assert(rises_evenly(R.layers))
    return R.layers[2] - R.layers[1]
  end,
}

lessons["09-inventing.starstep"] = {
  function(L, R)
    return R.start.h, R.start.h
  end,
  function(L, R)
    return same(L.cost, R.cost), L.expanded, R.expanded
  end,
  function(L, R)
    return R.start.h, search("right", "--heuristic zero").expanded, R.expanded
  end,
  function(L, R)
    return R.start.h, R.cost, search("right", "--heuristic zero").expanded, R.expanded
  end,
  function(L, R)
    local A = audit("right")
    return A.inadmissible
  end,
}

lessons["10-kth-paths.starstep"] = {
  function(L, R)
    return R.found[1], R.found[2], R.found[3], #R.found
  end,
  function(L, R)
    return R.expanded, L.expanded
  end,
  function(L, R)
    return R.found[1], search("right", "--start a --kth 1").cost
  end,
  function(L, R)
    assert(L.cost == R.cost)
    return L.expanded, R.expanded
  end,
  function(L, R)
    return search("right", "--kth-of walks").cost, R.cost
  end,
}

lessons["11-weighted-astar.starstep"] = {
  function(L, R)
    return R.weight
  end,
  function(L, R)
    return L.expanded, R.expanded, L.cost, R.cost, R.weight * L.cost, 100 * (R.cost / L.cost - 1)
  end,
  function(L, R)
    return R.weight, R.expanded, R.cost, L.expanded, L.cost
  end,
  function(L, R)
    return search("right", "--weight 1").cost
  end,
}

lessons["12-find-the-bug.starstep"] = {
  function(L, R)
    return R.cost, L.cost
  end,
  function(L, R)
    local A = audit("right")
    return A.states, A.inadmissible, A.true_cost, A.h
  end,
  function(L, R)
    return same(L.cost, R.cost)
  end,
  function(L, R)
    local A = audit("right")
    assert(audit("right", "--heuristic manhattan").inadmissible == 0)
    return A.inadmissible, A.true_cost, A.h
  end,
}

-- A search that is run when it is first looked at.
local function pane(side)
  local facts
  return setmetatable({}, { __index = function(_, key)
    facts = facts or search(side)
    return facts[key]
  end })
end

function check(name, stop)
  return lessons[name][stop](pane("left"), pane("right"))
end
