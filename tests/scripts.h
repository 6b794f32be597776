/* Users' heuristics for tests. */
#pragma once

#include "support.h"

#define BOARD "2 3 4 1 5 x 7 6 8\n"
#define SUM_OF_DISTANCES(condition, factor)                                                                            \
  "function h(s)\n local sum = 0\n for i, t in ipairs(s.tiles) do\n"                                                   \
  "  if " condition " then sum = sum + distance(i, goal.at[t]) end\n end\n return sum * " factor "\nend\n"
#define MANHATTAN SUM_OF_DISTANCES ("t ~= 0", "1")
#define WITH_BLANK SUM_OF_DISTANCES ("true", "1")
#define THRICE SUM_OF_DISTANCES ("t ~= 0", "3")
/* Admissible, but C is closed by way of A before the cheaper way through B is seen. */
#define INCONSISTENT_GRAPH "S A 1\nS B 1\nA C 3\nB C 1\nC G 5\n"
#define INCONSISTENT_ENDS "--format edges --directed --start S --goal G"
#define INCONSISTENT_VALUES "function h(s) return s.name == 'B' and 6 or 0 end"

/* A spec of these options with the script as "h.lua". */
static inline RunSpec
scripted (const char *text, const char *options)
{
  RunSpec spec = spec_from (options);

  run_spec_set (&spec, "heuristic", "h.lua", nullptr);
  run_spec_set (&spec, "heuristic-text", text, nullptr);
  return spec;
}
