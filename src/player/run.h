/* One search of one problem: what a pane shows and what `solve` reports. Use from one thread at a time. */
#pragma once

#include "problems/problem.h"
#include "search/search.h"

#include <gio/gio.h>

typedef enum { VERDICT_UNKNOWN, VERDICT_OPTIMAL, VERDICT_NOT_OPTIMAL } Verdict;

/* Read-only for callers, who may advance `search` and move the step that it shows. */
typedef struct {
  Problem *problem;
  RunSpec spec; /* with the heuristic and the tie-break resolved */
  Space *space;
  Search *search;
  /* A user's heuristic has yet to give the first values. Until it has, the search is a stand-in and must not advance.
   */
  bool waiting;
  /* As run_judge() found. The rest holds only if that is known. */
  Verdict verdict;
  double best_cost;
  Path *best_path;
} Run;

/* At step 0. Fails if the spec does not suit the problem. If a user's heuristic fails, the search stops instead. */
Run *run_new (Problem *problem, const RunSpec *spec, GError **error);
/* The same, but it may be left `waiting`. run_wait() then gives the heuristic a turn, and may replace the search. */
Run *run_begin (Problem *problem, const RunSpec *spec, GError **error);
void run_wait (Run *self);
void run_free (Run *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Run, run_free)

bool run_is_iterative (const Run *self);
/* Whether the algorithm uses h. */
bool run_is_informed (const Run *self);
Priority run_get_priority (const Run *self);
/* That of h in f. It is 1 for an algorithm that takes none. */
double run_get_weight (const Run *self);
/* The built-in heuristic, or null if it is the user's own. */
const Choice *run_get_heuristic (const Run *self);
/* "A*", "Weighted A*". */
const char *run_get_algorithm_label (const Run *self);
/* "Manhattan", or a file's name. */
char *run_dup_heuristic_label (const Run *self);
char *heuristic_dup_label (const Problem *problem, const RunSpec *spec);
/* What stopped the run, if that was a user's heuristic. */
const GError *run_get_failure (const Run *self);

/* The heuristic's value for a state, whether or not the algorithm uses it. Not for k-th simple paths.
 * A user's heuristic has values only for the states that the search has generated. */
double run_estimate (const Run *self, const void *state);

/* These three are for a solved run. An unsolvable one has an infinite cost, and can be checked too. */
double run_get_cost (const Run *self);
Path *run_dup_solution (const Run *self);
/* By theory, or else by a second search if that is quick. Sets `best` to the least cost when it is known. */
Verdict run_check (const Run *self, double *best);
/* The same in two parts, of which the first may run on any thread: that second search, solved, or else null. */
Run *run_find_best (Problem *problem, const RunSpec *spec, GCancellable *cancellable);
void run_judge (Run *self, const Run *best);

/* The node that the shown step selected, or the start at step 0. */
Node run_get_current (const Run *self);
/* Depth-first only: the iteration that is shown, from 1, and its bound. */
guint run_get_iteration (const Run *self);
double run_get_bound (const Run *self);
/* Whether the search has ended, and the step that it shows is its last. */
bool run_shows_end (const Run *self);
/* Appends a path as its moves, or as the names of its states. */
void run_write_path (const Run *self, const Path *path, GString *out);
