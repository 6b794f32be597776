/* The longest that one call of search_advance() with a small budget holds its thread, in processor time, and
 * the memory for each node that a best-first search stores. */
#include "support.h"

#include <stdio.h>
#include <time.h>

constexpr guint BUDGET = 1000;

static double
thread_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

/* The arguments: a file, and then one string of options for each run. */
int
main (int argc, char **argv)
{
  g_autofree char *text = nullptr;

  g_assert_true (argc > 1 && g_file_get_contents (argv[1], &text, nullptr, nullptr));
  for (int i = 2; i < argc; i++) {
    g_autoptr (Problem) problem = load (text, argv[i]);
    RunSpec spec = spec_from (argv[i]);
    g_autoptr (Run) run = run_new (problem, &spec, nullptr);
    double longest = 0;
    guint64 step = 0;

    g_assert_nonnull (run);
    for (double before = thread_milliseconds (); search_get_status (run->search) == SEARCH_RUNNING;) {
      search_advance (run->search, BUDGET);

      double after = thread_milliseconds ();
      if (after - before > longest) {
        longest = after - before;
        step = search_get_steps (run->search);
      }
      before = after;
    }
    search_show (run->search, search_get_steps (run->search));

    NodeId n_nodes = 0;
    while (search_has_node (run->search, n_nodes))
      n_nodes++;
    SearchTotals totals = search_get_totals (run->search);
    printf ("%6.1f ms at step %" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT ", %.1f bytes for each of %u nodes: %s\n",
            longest, step, totals.steps, (double) totals.memory / n_nodes, n_nodes, argv[i]);
  }
  return 0;
}
