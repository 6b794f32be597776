/* Small seeded random graphs, as arrays for brute force and as the text of an edge list. */
#pragma once

#include <glib.h>

constexpr int SAMPLE_VERTICES = 12;
constexpr int SAMPLE_ARCS = 96;
constexpr int NO_WAY = 1000000;

/* Vertices are named by their numbers. Costs are in tenths, and may be 0. There may be loops and parallel arcs. */
typedef struct {
  int n_vertices;
  int start;
  bool is_goal[SAMPLE_VERTICES];
  /* An edge that goes both ways is two arcs. */
  int n_arcs;

  struct {
    int from;
    int to;
    int cost;
  } arcs[SAMPLE_ARCS];

  /* The cheapest arc, and the cheapest way to a goal, or NO_WAY. */
  int cheapest[SAMPLE_VERTICES][SAMPLE_VERTICES];
  int to_goal[SAMPLE_VERTICES];
  /* With the ends, positions, and values of h that are admissible and seldom consistent. */
  char text[4096];
} SampleGraph;

SampleGraph random_graph (GRand *random, int most_vertices);
