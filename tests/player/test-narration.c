#include "player/narration.h"
#include "player/numbers.h"
#include "samples.h"
#include "support.h"

#define SAMPLE "2 3 4 1 5 x 7 6 8"

static void
append_text_cb (GMarkupParseContext *context, const char *text, gsize length, gpointer plain, GError **error)
{
  g_string_append_len (plain, text, (gssize) length);
}

/* The sentence of a step without its markup, which must be valid. */
static char *
sentence_at (const Run *run, const Run *other, guint64 step)
{
  static const GMarkupParser parser = { .text = append_text_cb };
  GString *plain = g_string_new (nullptr);
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, plain, nullptr);

  search_show (run->search, MIN (step, search_get_steps (run->search)));
  g_autofree char *markup = narrate_step (run, other);
  g_autofree char *document = g_strconcat ("<markup>", markup, "</markup>", nullptr);
  g_assert_true (g_markup_parse_context_parse (context, document, -1, nullptr));
  g_assert_true (g_markup_parse_context_end_parse (context, nullptr));
  return g_string_free (plain, false);
}

static void
assert_says (const Run *run, const Run *other, guint64 step, const char *clue)
{
  g_autofree char *sentence = sentence_at (run, other, step);

  assert_contains (sentence, clue);
}

/* What the sentence claims of the open list is counted afresh among the nodes of the step before. */
static void
assert_choice_is_true (const Run *run, guint64 step)
{
  Search *search = run->search;
  guint n_open = 0;
  guint n_ties = 0;

  search_show (search, step);
  Node chosen = search_get_node (search, search_get_current (search));
  search_show (search, step - 1);
  for (NodeId id = 0; search_has_node (search, id); id++) {
    Node node = search_get_node (search, id);
    n_open += node.status == NODE_OPEN;
    n_ties += node.status == NODE_OPEN && node.f == chosen.f;
    if (node.status == NODE_OPEN && run->spec.search.algorithm != ALGORITHM_DFS)
      g_assert_cmpfloat (node.f, >=, chosen.f);
  }

  g_autofree char *open = g_strdup_printf ("of %s open nodes", count_text (n_open).text);
  g_autofree char *ties = g_strdup_printf ("; %u tie", n_ties);
  assert_says (run, nullptr, step, n_open == 1 ? "the only open node" : open);
  if (n_ties > 1 && n_ties < 100 && run->spec.search.algorithm > ALGORITHM_DFS)
    assert_says (run, nullptr, step, ties);
}

static void
test_sentences_are_valid_and_true (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < test_count (400, 80); i++) {
    g_autofree char *text = i % 3 ? random_maze (random, 8, 6, 0.2, i % 2) : random_tiles (random, 3, 2 + i % 4, 14);
    g_autoptr (Problem) problem = load (text, i % 3 == 2 ? "--moves 8" : nullptr);
    RunSpec spec = random_spec (random, problem, 60);
    g_autoptr (Run) run = run_new (problem, &spec, nullptr);

    search_advance_to (run->search, G_MAXUINT64);
    assert_says (run, nullptr, 0, "only the start open");
    for (guint64 step = 1; step < search_get_steps (run->search); step++) {
      if (run_is_iterative (run))
        assert_says (run, nullptr, step, "bound");
      else
        assert_choice_is_true (run, step);
    }
    assert_says (run, nullptr, G_MAXUINT64,
                 search_get_status (run->search) == SEARCH_LIMIT ? "Stopped." : " expanded ");
  }
}

static void
test_the_end_compares_cost_and_work (void)
{
  g_autoptr (Problem) tiles = load (SAMPLE, nullptr);
  g_autoptr (Run) astar = solve (tiles, nullptr);
  g_autoptr (Run) bfs = solve (tiles, "--algorithm bfs");
  g_autoptr (Problem) marsh = load ("S9G\n...\n", nullptr);
  g_autoptr (Run) through = solve (marsh, "--algorithm greedy");
  g_autoptr (Run) around = solve (marsh, nullptr);

  assert_says (astar, bfs, G_MAXUINT64, "19 moves, which is optimal. A* expanded 312 nodes, BFS 31,872.");
  assert_says (through, around, G_MAXUINT64, "cost 10, but 4 is possible");
  assert_says (through, nullptr, G_MAXUINT64, "need not be optimal");
}

static void
test_a_kth_way_out_of_order_is_told_from_the_kth_shortest (void)
{
  g_autoptr (Problem) problem = load ("3 3 2 1 3\n1 3 9\n1 2 1\n2 3 1\n", "--format kth-path");
  g_autoptr (Run) bfs = solve (problem, "--algorithm bfs");
  g_autoptr (Run) best = solve (problem, nullptr);

  assert_says (bfs, best, G_MAXUINT64, "cost 2. It need not be the 2nd shortest.");
  run_judge (bfs, best);
  assert_says (bfs, best, G_MAXUINT64, "cost 2, but the 2nd shortest costs 9.");
}

static void
test_iterations_and_pruning (void)
{
  g_autoptr (Problem) problem = load ("S#G\n...\n", nullptr);
  g_autoptr (Run) run = solve (problem, "--algorithm idastar");

  assert_says (run, nullptr, 1, "f = 0 + 2 = 2; its only child is pruned");
  assert_says (run, nullptr, 2, "iteration 2 starts over with bound 4");
  assert_says (run, nullptr, 3, "(0,1): f = 1 + 3 = 4 is within bound 4; no child is pruned");
}

static void
test_names_stay_text (void)
{
  g_autoptr (Problem) problem = load ("<i>&,b,1\n<i>&,c,5\nb,c,1\nc,d,1\n", "--format edges --start '<i>&' --goal d");
  g_autoptr (Run) run = solve (problem, nullptr);

  assert_says (run, nullptr, 1, "Expands <i>&:");
  assert_says (run, nullptr, 2, "It improves c: g falls from 5 to 2.");
}

static void
test_unsolvable_boards_name_a_goal_that_suits (void)
{
  g_autoptr (Problem) problem = load ("2 8 3 1 0 4 7 6 5", nullptr);
  g_autoptr (Run) run = solve (problem, nullptr);

  assert_says (run, nullptr, 0, "It is solvable for the goal snail.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/player/narration/sentences-are-valid-and-true", test_sentences_are_valid_and_true);
  g_test_add_func ("/player/narration/the-end-compares-cost-and-work", test_the_end_compares_cost_and_work);
  g_test_add_func ("/player/narration/a-kth-way-out-of-order-is-told-from-the-kth-shortest",
                   test_a_kth_way_out_of_order_is_told_from_the_kth_shortest);
  g_test_add_func ("/player/narration/iterations-and-pruning", test_iterations_and_pruning);
  g_test_add_func ("/player/narration/names-stay-text", test_names_stay_text);
  g_test_add_func ("/player/narration/unsolvable-boards-name-a-goal-that-suits",
                   test_unsolvable_boards_name_a_goal_that_suits);
  return g_test_run ();
}
