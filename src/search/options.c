#include "search/options.h"

#include <glib/gi18n.h>

const AlgorithmInfo *
algorithm_get_info (Algorithm algorithm)
{
  static const AlgorithmInfo algorithms[N_ALGORITHMS] = {
    [ALGORITHM_BFS] = { "bfs", N_ ("BFS"), PRIORITY_DEPTH, false },
    [ALGORITHM_DFS] = { "dfs", N_ ("DFS"), PRIORITY_DEPTH, false },
    [ALGORITHM_DIJKSTRA] = { "dijkstra", N_ ("Dijkstra"), PRIORITY_G, false },
    [ALGORITHM_GREEDY] = { "greedy", N_ ("Greedy"), PRIORITY_H, false },
    [ALGORITHM_ASTAR] = { "astar", N_ ("A*"), PRIORITY_G_PLUS_H, false },
    [ALGORITHM_IDDFS] = { "iddfs", N_ ("IDDFS"), PRIORITY_DEPTH, true },
    [ALGORITHM_IDASTAR] = { "idastar", N_ ("IDA*"), PRIORITY_G_PLUS_H, true },
  };
  return &algorithms[algorithm];
}

bool
algorithm_is_informed (Algorithm algorithm)
{
  Priority priority = algorithm_get_info (algorithm)->priority;
  return priority == PRIORITY_H || priority == PRIORITY_G_PLUS_H;
}
