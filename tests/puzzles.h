/* What the tests of the puzzles share: a search that owes nothing to the engines, and checks of heuristics. */
#pragma once

#include "support.h"

/* Adds to `next` the states one move from `state`, as new strings. */
typedef void (*Rules) (const char *state, GPtrArray *next);

/* The 8-puzzle, as nine digits. */
void slide_eight (const char *board, GPtrArray *next);

/* The states within `radius` moves of `origin`, by plain breadth-first search. */
GHashTable *ball_new (const char *origin, Rules rules, guint radius);
/* -1 outside the ball. */
int ball_distance (GHashTable *ball, const char *state);
/* The shortest way from one origin to the other through a state of both balls, or -1. */
int ball_meet (GHashTable *small, GHashTable *large);
char *random_walk (GRand *random, const char *origin, Rules rules, guint n_moves);

/* Every built-in heuristic is at most `cost` at the start, unless that is -1. Along a random walk, each is 0 at a goal,
 * falls by at most 1 over any move, and is the same whether or not the move is made first. */
void assert_heuristics_sound (GRand *random, Problem *problem, int cost, guint n_moves);
/* A* and IDA* find this cost with a heuristic, or no solution if it is -1. */
void assert_solved_with (Problem *problem, const char *heuristic, int cost);
/* assert_rewinds() for so many random specs. */
void assert_rewinds_with_any_spec (GRand *random, Problem *problem, guint n_specs);
/* The moves of a solved run, as `solve` prints them. */
char *solve_moves (Problem *problem, const char *options);
/* Both texts are recognized as this kind, and begin with the same state. */
void assert_read_alike (const char *kind, const char *clean, const char *variant);
