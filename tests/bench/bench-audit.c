/* Times the whole audit of the 8-puzzle, the backward search included. */
#include "player/findings.h"
#include "scripts.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

constexpr int N_RUNS = 9;

static int
compare_times (const void *a, const void *b)
{
  return (*(const clock_t *) a > *(const clock_t *) b) - (*(const clock_t *) a < *(const clock_t *) b);
}

static void
measure (Problem *problem, const char *heuristic, const char *text)
{
  clock_t times[N_RUNS];

  for (guint i = 0; i < N_RUNS; i++) {
    clock_t began = clock ();
    RunSpec spec = { .heuristic = heuristic, .heuristic_text = text };
    g_autoptr (Space) space = findings_new_space (problem, &spec, nullptr);
    g_autoptr (TrueCosts) truth = true_costs_new (problem, CORNERS_NEVER, nullptr);
    g_autoptr (Audit) audit = audit_new (truth, space, nullptr, nullptr, nullptr, nullptr);

    times[i] = clock () - began;
    g_assert_cmpuint (audit->n_states, ==, 181440);
    g_assert_false (findings_have_fault (audit));
  }
  qsort (times, N_RUNS, sizeof *times, compare_times);

  clock_t median = times[N_RUNS / 2];
  printf ("%-16s %6.1f ms\n", heuristic, 1000.0 * (double) median / CLOCKS_PER_SEC);
}

int
main (void)
{
  g_autoptr (Problem) problem = load ("1 2 3 4 5 6 0 7 8", nullptr);

  measure (problem, "manhattan", nullptr);
  measure (problem, "misplaced", nullptr);
  measure (problem, "linear-conflict", nullptr);
  measure (problem, "manhattan.lua", MANHATTAN);
  return 0;
}
