#include "samples.h"
#include "support.h"

#define HARD_15 "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3"

typedef struct {
  guint64 state;
  guint depth;
  guint64 generated; /* before this step */
  guint64 next_outside;
} Visit;

/* IDA* as the textbook has it, for states of at most a word. */
typedef struct {
  Space *space;
  GArray *visits; /* of Visit, by step - 1 */
  GArray *bounds; /* of Cost */
  guint64 path[256];
  guint64 generated;
  Cost bound;
  Cost next_bound;
} Textbook;

static bool
is_on_path (const Textbook *self, guint depth, guint64 state)
{
  guint first = self->space->ops->undo && depth > 0 ? depth - 1 : 0;

  for (guint i = first; i < depth; i++)
    if (self->path[i] == state)
      return true;
  return false;
}

static bool
textbook_visit (Textbook *self, guint depth, Cost g)
{
  const SpaceOps *ops = self->space->ops;
  guint64 *state = &self->path[depth];
  Visit visit = { *state, depth, self->generated, 0 };
  guint index = self->visits->len;
  guint32 move;

  g_array_append_val (self->visits, visit);
  if (ops->is_goal (self->space, state))
    return true;
  for (MoveCursor moves = moves_of (self->space, ops, state); moves_next (ops, &moves, &move);) {
    state[1] = 0;
    Cost child_g = g + ops->apply (self->space, state, move, state + 1);
    if (is_on_path (self, depth, state[1]))
      continue;
    self->generated++;
    Cost f = child_g + ops->estimate (self->space, state + 1);
    if (f > self->bound)
      self->next_bound = MIN (self->next_bound, f);
    else if (textbook_visit (self, depth + 1, child_g))
      return true;
  }
  g_array_index (self->visits, Visit, index).next_outside = self->visits->len + 1;
  return false;
}

static Textbook
textbook_run (Space *space)
{
  Textbook self = { space, g_array_new (false, false, sizeof (Visit)), g_array_new (false, false, sizeof (Cost)) };

  memcpy (self.path, space->start, space->state_size);
  self.next_bound = space->ops->estimate (space, space->start);
  do {
    self.bound = self.next_bound;
    self.next_bound = COST_INFINITE;
    g_array_append_val (self.bounds, self.bound);
  } while (!textbook_visit (&self, 0, 0) && self.next_bound != COST_INFINITE);
  return self;
}

static void
textbook_clear (Textbook *self)
{
  g_array_unref (self->visits);
  g_array_unref (self->bounds);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Textbook, textbook_clear)

static const Visit *
visit_at (const Textbook *self, guint64 step)
{
  return &g_array_index (self->visits, Visit, step - 1);
}

static void
assert_step_agrees (Search *search, const Textbook *textbook, guint64 step)
{
  guint64 last = textbook->visits->len;
  guint length;

  search_show (search, step);
  const NodeId *lineage = search_get_lineage (search, &length);
  g_assert_cmpuint (length, ==, visit_at (textbook, step)->depth + 1);
  g_assert_cmpuint (search_get_counts (search).generated, ==,
                    step < last ? visit_at (textbook, step + 1)->generated : textbook->generated);

  for (guint depth = 0; depth < length; depth++) {
    guint64 selected_at = search_get_node (search, lineage[depth]).selected_at;
    guint64 end = visit_at (textbook, selected_at)->next_outside;
    NodeId first;
    guint n_children = search_get_children (search, lineage[depth], &first);

    g_assert_cmpuint (search_find_subtree_end (search, depth), ==, end <= last ? end : 0);
    for (NodeId id = first; id < first + n_children; id++) {
      Node child = search_get_node (search, id);
      guint64 found = search_find_selection (search, id);
      g_assert_cmpint (found > 0, ==, child.status == NODE_CLOSED);
      if (found == 0)
        continue;
      g_assert_true (found > selected_at && found <= step);
      g_assert_cmpuint (visit_at (textbook, found)->depth, ==, depth + 1);
      g_assert_cmpint (memcmp (&visit_at (textbook, found)->state, child.state, textbook->space->state_size), ==, 0);
    }
  }
}

static void
test_steps_are_the_textbooks (void)
{
  static const char *const options[] = { "", "--order ulrd", "--heuristic misplaced", "--heuristic linear-conflict" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < test_count (160, 40); i++) {
    bool tiles = i % 5 > 0;
    g_autofree char *text = tiles ? random_tiles (random, 2 + i % 3, 2 + i / 3 % 3, i % 4 == 2 ? 18 : 30)
                                  : random_maze (random, 5, 4, 0.2, true);
    g_autofree char *chosen = g_strconcat ("--algorithm idastar ", tiles ? options[i % 4] : "", nullptr);
    g_autoptr (Problem) problem = load (text, nullptr);
    g_autoptr (Run) run = solve (problem, chosen);
    g_auto (Textbook) textbook = textbook_run (run->space);
    SearchTotals totals = search_get_totals (run->search);

    g_assert_cmpuint (totals.steps, ==, textbook.visits->len);
    g_assert_cmpuint (totals.expanded, ==, totals.steps - (search_get_status (run->search) == SEARCH_SOLVED));
    g_assert_cmpuint (totals.generated, ==, textbook.generated);
    g_assert_cmpuint (search_count_layers (run->search, totals.steps), ==, textbook.bounds->len);
    for (guint layer = 0; layer < textbook.bounds->len; layer++) {
      Layer told = search_get_layer (run->search, layer);
      g_assert_cmpfloat (told.f, ==, (double) g_array_index (textbook.bounds, Cost, layer) / run->space->unit);
      g_assert_cmpuint (visit_at (&textbook, told.first_step)->depth, ==, 0);
    }
    for (guint j = 0; j < 3; j++)
      assert_step_agrees (run->search, &textbook, 1 + g_rand_int_range (random, 0, (int) totals.steps));
    assert_step_agrees (run->search, &textbook, totals.steps);
  }
}

static void
test_iterative_deepening_goes_by_depth (void)
{
  g_autoptr (Problem) problem = load ("S9.G\n", nullptr);
  g_autoptr (Run) run = solve (problem, "--algorithm iddfs");

  g_assert_cmpuint (search_count_layers (run->search, G_MAXUINT64), ==, 4);
  g_assert_cmpfloat (search_get_layer (run->search, 3).f, ==, 3);
  g_assert_cmpuint (search_get_totals (run->search).expanded, ==, 1 + 2 + 3 + 3);
  g_assert_cmpfloat (run_get_cost (run), ==, 11);
}

static char *
describe_step (const Run *run, guint64 step)
{
  search_show (run->search, step);
  return describe_shown_step (run);
}

static void
assert_same_step (const Run *a, const Run *b, guint64 step)
{
  g_autofree char *first = describe_step (a, step);
  g_autofree char *second = describe_step (b, step);

  g_assert_cmpstr (first, ==, second);
}

/* With so little memory the checkpoints are thinned many times. */
static void
test_replay_across_thinned_checkpoints (void)
{
  static const char *const algorithms[] = { "idastar", "iddfs", "idastar --heuristic misplaced" };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (Problem) problem = load (HARD_15, nullptr);

  for (guint i = 0; i < G_N_ELEMENTS (algorithms); i++) {
    guint last = test_count (3000000, 300000);
    g_autofree char *options = g_strdup_printf ("--max-memory 16K --max-steps %u --algorithm %s", last, algorithms[i]);
    g_autoptr (Run) whole = solve (problem, options);
    g_autoptr (Run) fresh = run_new (problem, &whole->spec, nullptr);

    g_assert_cmpint (search_get_limit (whole->search), ==, LIMIT_STEPS);
    fresh->space->engines = nullptr;
    for (guint64 step = 1000; step < last; step += g_rand_int_range (random, 1, (int) last / 8)) {
      search_advance_to (fresh->search, step);
      g_free (describe_step (whole, g_rand_int_range (random, 0, (int) last)));
      for (guint64 back = 0; back < 1000; back += 1 + back)
        assert_same_step (whole, fresh, step - back);
    }
    search_advance_to (fresh->search, last);
    assert_same_step (whole, fresh, last);
    g_assert_cmpuint (search_get_totals (whole->search).peak, ==, search_get_totals (fresh->search).peak);
  }
}

static const SpaceOps *counted_ops;
static guint64 n_goal_tests;

static bool
count_goal_test (const Space *space, const void *state)
{
  n_goal_tests++;
  return counted_ops->is_goal (space, state);
}

/* Each step tests one state for the goal. */
static guint64
steps_replayed_for (Search *search, guint64 step)
{
  n_goal_tests = 0;
  search_show (search, step);
  search_get_counts (search);
  return n_goal_tests;
}

static void
test_recent_steps_need_little_replay (void)
{
  g_autoptr (Problem) problem = load (HARD_15, nullptr);
  RunSpec spec = spec_from ("--algorithm idastar --max-memory 8K");
  g_autoptr (Run) run = run_new (problem, &spec, nullptr);
  SpaceOps ops = *run->space->ops;

  counted_ops = run->space->ops;
  ops.is_goal = count_goal_test;
  run->space->ops = &ops;
  run->space->engines = nullptr;
  for (guint frame = 0; frame < 20; frame++) {
    g_assert_cmpint (search_advance (run->search, 100003), ==, SEARCH_RUNNING);
    g_assert_cmpuint (steps_replayed_for (run->search, search_get_steps (run->search)), <, 2100);
  }

  /* The second begins just after a lasting checkpoint. */
  const guint64 starts[] = { search_get_steps (run->search), (1 << 20) + 10, 777777 };
  for (guint i = 0; i < G_N_ELEMENTS (starts); i++) {
    steps_replayed_for (run->search, starts[i]);
    for (guint64 back = 1; back < 600; back++)
      g_assert_cmpuint (steps_replayed_for (run->search, starts[i] - back), <, 4200);
  }
  run->space->ops = counted_ops;
}

static void
test_ends_when_there_is_no_path (void)
{
  g_autoptr (Problem) small = load ("S.#G\n..#.\n", nullptr);
  g_autoptr (Problem) large =
    load ("S.......#G\n........#.\n........#.\n........#.\n........#.\n........#.\n", nullptr);
  g_autoptr (Problem) odd = load ("2 1 3 4 5 6 7 8 0", nullptr);
  g_autoptr (Run) by_parity = solve (odd, "--algorithm idastar");

  g_assert_cmpfloat (solve_cost (small, "--algorithm idastar"), ==, -1);
  g_assert_cmpfloat (solve_cost (small, "--algorithm iddfs"), ==, -1);
  g_assert_cmpfloat (solve_cost (large, "--algorithm idastar --max-steps 2,000,000"), ==, -1);
  g_assert_cmpint (search_get_status (by_parity->search), ==, SEARCH_UNSOLVABLE);
  g_assert_cmpuint (search_get_steps (by_parity->search), ==, 0);
}

static void
test_memory_stays_at_a_few_megabytes (void)
{
  g_autoptr (Problem) problem = load (HARD_15, nullptr);
  g_autofree char *options = g_strdup_printf ("--algorithm idastar --max-steps %u", test_count (40000000, 8000000));
  g_autoptr (Run) run = solve (problem, options);

  g_assert_cmpint (search_get_limit (run->search), ==, LIMIT_STEPS);
  g_assert_cmpuint (search_get_totals (run->search).memory, <, 4 << 20);
}

/* The counts are those of other solvers that try the moves in this order. */
static void
test_korfs_first_instance (void)
{
  if (test_count (true, false) == false) {
    g_test_skip ("too long under sanitizers");
    return;
  }

  g_autoptr (Problem) problem = load (HARD_15, nullptr);
  g_autoptr (Run) run = solve (problem, "--algorithm idastar --order ulrd");

  assert_replays (run);
  g_assert_cmpfloat (run_get_cost (run), ==, 57);
  g_assert_cmpuint (search_get_totals (run->search).expanded, ==, 140036828);
  g_assert_cmpuint (search_get_totals (run->search).generated, ==, 276361932);
}

static void
test_stack_deeper_than_memory_is_a_limit (void)
{
  g_autofree char *floor = g_strnfill (5000, '.');
  g_autofree char *text = g_strconcat ("S", floor, "G", nullptr);
  g_autoptr (Problem) problem = load (text, nullptr);
  g_autoptr (Run) run = solve (problem, "--algorithm idastar --max-memory 128K");

  g_assert_cmpint (search_get_limit (run->search), ==, LIMIT_MEMORY);
  search_show (run->search, search_get_steps (run->search));
  g_assert_cmpuint (search_get_counts (run->search).closed, ==, search_get_steps (run->search));
  g_assert_cmpfloat (solve_cost (problem, "--algorithm idastar"), ==, 5001);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/search/depth-first/steps-are-the-textbooks", test_steps_are_the_textbooks);
  g_test_add_func ("/search/depth-first/iterative-deepening-goes-by-depth", test_iterative_deepening_goes_by_depth);
  g_test_add_func ("/search/depth-first/replay-across-thinned-checkpoints", test_replay_across_thinned_checkpoints);
  g_test_add_func ("/search/depth-first/recent-steps-need-little-replay", test_recent_steps_need_little_replay);
  g_test_add_func ("/search/depth-first/ends-when-there-is-no-path", test_ends_when_there_is_no_path);
  g_test_add_func ("/search/depth-first/memory-stays-at-a-few-megabytes", test_memory_stays_at_a_few_megabytes);
  g_test_add_func ("/search/depth-first/korfs-first-instance", test_korfs_first_instance);
  g_test_add_func ("/search/depth-first/stack-deeper-than-memory-is-a-limit", test_stack_deeper_than_memory_is_a_limit);
  return g_test_run ();
}
