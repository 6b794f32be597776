/* What the tests of every kind of problem share. Each check aborts the test if it fails. */
#pragma once

#include "player/options.h"
#include "player/run.h"
#include "problems/format.h"

/* `text` is a command line, which sets options in a copy of those given. */
Options parse_options (Options options, const char *text, bool with_panes);
/* `options` are as on the command line, such as "--algorithm bfs --goal snail", or null. The text is named "input". */
Problem *try_load (const char *text, const char *options, GError **error);
Problem *load (const char *text, const char *options);
/* The text must be refused with a message that holds `clue`. */
void assert_refused (const char *text, const char *options, const char *clue);

RunSpec spec_from (const char *options);
/* Runs to the end. */
Run *solve (Problem *problem, const char *options);
/* The cost, or -1 if there is no solution. The solution is checked to replay. */
double solve_cost (Problem *problem, const char *options);

/* The solution begins at the start, makes legal moves that add up to its cost, and ends at a goal. */
void assert_replays (const Run *run);
/* Any algorithm, built-in heuristic and conventions, with a limit on the steps. */
RunSpec random_spec (GRand *random, const Problem *problem, guint64 max_steps);
/* Seeking about in a finished run shows all that fresh runs of so many steps show, and the general instance of the
 * engine takes the same steps as the problem's own. */
void assert_rewinds (GRand *random, Problem *problem, const RunSpec *spec);
/* Everything that the search tells of its shown step, as text. */
char *describe_shown_step (const Run *run);

void assert_contains (const char *text, const char *clue);

/* `full` in an optimized build, `sampled` under sanitizers. */
guint test_count (guint full, guint sampled);
