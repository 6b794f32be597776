/* How to search: the algorithm, the conventions in which textbooks differ, and the limits. */
#pragma once

#include <glib.h>

typedef enum {
  ALGORITHM_BFS,
  ALGORITHM_DFS,
  ALGORITHM_DIJKSTRA,
  ALGORITHM_GREEDY,
  ALGORITHM_ASTAR,
  ALGORITHM_IDDFS,
  ALGORITHM_IDASTAR,
  N_ALGORITHMS,
} Algorithm;

typedef enum {
  TIE_HIGH_G, /* larger g, then newest */
  TIE_LOW_G,  /* smaller g, then oldest */
  TIE_FIFO,
  TIE_LIFO,
  TIE_NAME, /* by the state's name; among simple paths, by the names along the path */
  N_TIE_BREAKS,
} TieBreak;

/* What f is. */
typedef enum { PRIORITY_DEPTH, PRIORITY_G, PRIORITY_H, PRIORITY_G_PLUS_H } Priority;

typedef struct {
  const char *name;  /* as on the command line */
  const char *label; /* for people, untranslated */
  Priority priority;
  bool iterative; /* runs on the depth-first engine */
} AlgorithmInfo;

constexpr int WEIGHT_ONE = 1000;

/* All zero but `weight` is BFS with the default conventions and limits. */
typedef struct {
  Algorithm algorithm;
  guint weight; /* of h, in thousandths; for A* and IDA* */
  TieBreak tie_break;
  bool test_on_generate;
  bool no_reopen;
  guint64 max_steps;  /* 0 for no limit */
  guint64 max_memory; /* in bytes; 0 for a quarter of machine_memory() */
} SearchOptions;

const AlgorithmInfo *algorithm_get_info (Algorithm algorithm);
bool algorithm_is_informed (Algorithm algorithm);
