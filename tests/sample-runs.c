#include "sample-runs.h"

#include "support.h"

#define GRAPH "directed\nfrom to cost\nS A 2\nS B 2\nA C 4\nB C 2\nC D 3\nC E 2\nD G 5\nE G 8\nE B 1\nG A 1\n"
#define HEURISTIC "\nnode h\nS 6\nA 4\nB 10\nC 1\nD 4\nE 6\nG 0\n"

void
for_each_sample_run (void (*check) (const Run *run))
{
  static const char *const samples[][2] = {
    { "4 1 3\n7 2 6\n5 8 0\n", nullptr },
    { "S..#.\n.#3..\n..9.G\n", nullptr },
    { "S.#.\n..#G\n", "--moves 8" },
    { GRAPH HEURISTIC, "--start S --goal G" },
    { GRAPH HEURISTIC, "--start S --goal S" },
    { GRAPH, "--start S --goal G --kth 3" },
    { GRAPH, "--start S --goal G --kth 5 --kth-of walks" },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autoptr (Problem) problem = load (samples[i][0], samples[i][1]);
    guint n_run = 0;
    for (guint turn = 0; turn < N_ALGORITHMS * test_count (8, 3); turn++) {
      RunSpec spec = random_spec (random, problem, 40);
      spec.search.algorithm = turn % N_ALGORITHMS;
      g_autoptr (Run) run = run_new (problem, &spec, nullptr);
      if (run == nullptr)
        continue;
      search_advance_to (run->search, G_MAXUINT64);
      check (run);
      n_run++;
    }
    g_assert_cmpuint (n_run, >=, N_ALGORITHMS);
  }
}
