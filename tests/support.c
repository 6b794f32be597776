#include "support.h"

#include <string.h>

constexpr int LISTED = 12;

Options
parse_options (Options options, const char *text, bool with_panes)
{
  g_autoptr (GOptionContext) context = g_option_context_new (nullptr);
  g_autofree char *line = g_strconcat ("test ", text, nullptr);
  g_auto (GStrv) arguments = nullptr;
  g_autoptr (GError) error = nullptr;

  g_assert_true (g_shell_parse_argv (line, nullptr, &arguments, nullptr));
  options_add_to_context (&options, context, with_panes);
  g_option_context_parse_strv (context, &arguments, &error);
  g_assert_no_error (error);
  return options;
}

Problem *
try_load (const char *text, const char *options, GError **error)
{
  Options parsed = parse_options (OPTIONS_DEFAULT, options, false);
  Source *source = source_new ("input", text, strlen (text), error);
  g_autoptr (ProblemFile) file = source ? problem_file_new (source, parsed.problem.format, error) : nullptr;

  return file ? problem_file_get_case (file, MAX (parsed.case_number, 1) - 1, &parsed.problem, error) : nullptr;
}

Problem *
load (const char *text, const char *options)
{
  g_autoptr (GError) error = nullptr;
  Problem *problem = try_load (text, options, &error);

  if (problem == nullptr)
    g_error ("%s, in:\n%s", error->message, text);
  return problem;
}

void
assert_refused (const char *text, const char *options, const char *clue)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (Problem) problem = try_load (text, options, &error);

  if (problem || !strstr (error->message, clue))
    g_error ("wanted “%s” and got “%s”, for:\n%s", clue, problem ? "no error" : error->message, text);
}

RunSpec
spec_from (const char *options)
{
  return parse_options (OPTIONS_DEFAULT, options, false).spec;
}

static Run *
begin (Problem *problem, const RunSpec *spec)
{
  g_autoptr (GError) error = nullptr;
  Run *run = run_new (problem, spec, &error);

  g_assert_no_error (error);
  return run;
}

Run *
solve (Problem *problem, const char *options)
{
  RunSpec spec = spec_from (options);
  Run *run = begin (problem, &spec);

  search_advance_to (run->search, G_MAXUINT64);
  return run;
}

double
solve_cost (Problem *problem, const char *options)
{
  g_autoptr (Run) run = solve (problem, options);

  if (search_get_status (run->search) == SEARCH_UNSOLVABLE)
    return -1;
  assert_replays (run);
  return run_get_cost (run);
}

void
assert_replays (const Run *run)
{
  g_assert_cmpint (search_get_status (run->search), ==, SEARCH_SOLVED);

  const Space *space = run->space;
  g_autoptr (Path) path = run_dup_solution (run);
  g_autofree void *next = g_malloc (space->state_size);
  Cost cost = 0;

  g_assert_cmpmem (path_get_state (path, 0), space->state_size, space->start, space->state_size);
  for (guint i = 1; i < path->length; i++) {
    guint32 move = space_find_move (space, path_get_state (path, i - 1), path_get_state (path, i));
    g_assert_cmpuint (move, !=, NO_MOVE);
    cost += space->ops->apply (space, path_get_state (path, i - 1), move, next);
  }
  g_assert_true (space->ops->is_goal (space, path_get_state (path, path->length - 1)));
  /* A walk may take the dearer of two parallel arcs. */
  if (space->target == TARGET_WALKS)
    g_assert_cmpint (cost, <=, path->cost);
  else
    g_assert_cmpint (cost, ==, path->cost);
}

static const char *
random_choice (GRand *random, const Choice *choices)
{
  int count = 0;

  while (choices[count].name)
    count++;

  const Choice *choice = &choices[g_rand_int_range (random, 0, count)];
  return choice->on_request ? choices->name : choice->name;
}

RunSpec
random_spec (GRand *random, const Problem *problem, guint64 max_steps)
{
  static const guint weights[] = { WEIGHT_ONE, WEIGHT_ONE, 1500, 3000, 500 };
  const Choice *orders = problem->kind->get_orders ? problem->kind->get_orders (problem) : nullptr;
  RunSpec spec = { .search.max_steps = max_steps, .tie_break_given = true };

  spec.search.algorithm = g_rand_int_range (random, 0, N_ALGORITHMS);
  spec.search.weight = weights[g_rand_int_range (random, 0, G_N_ELEMENTS (weights))];
  spec.search.tie_break = g_rand_int_range (random, 0, N_TIE_BREAKS);
  spec.search.test_on_generate = g_rand_int_range (random, 0, 4) == 0;
  spec.search.no_reopen = g_rand_int_range (random, 0, 4) == 0;
  spec.heuristic = random_choice (random, problem->kind->get_heuristics (problem));
  spec.order = orders ? random_choice (random, orders) : nullptr;
  spec.corners = g_rand_int_range (random, 0, 3);
  return spec;
}

static void
describe_node (const Run *run, NodeId id, GString *text)
{
  Node node = search_get_node (run->search, id);

  run->problem->kind->write_state (run->problem, node.state, STATE_AS_IN_FILE, text);
  g_string_append_printf (text, " #%u<%u %.17g %.17g %.17g s%d a%d %" G_GUINT64_FORMAT "-%" G_GUINT64_FORMAT " =%u\n",
                          id, node.parent, node.g, node.h, node.f, node.status,
                          search_get_arrival (run->search, id, nullptr), node.generated_at, node.selected_at,
                          search_find (run->search, node.state));
}

static void
describe_list (const Run *run, const char *title, guint (*list) (Search *, NodeId *, guint), GString *text)
{
  NodeId ids[LISTED];
  guint count = list (run->search, ids, LISTED);

  g_string_append_printf (text, "%s:\n", title);
  for (guint i = 0; i < count; i++)
    describe_node (run, ids[i], text);
}

char *
describe_shown_step (const Run *run)
{
  Search *search = run->search;
  SearchCounts counts = search_get_counts (search);
  GString *text = g_string_new (nullptr);
  guint length;
  const NodeId *lineage = search_get_lineage (search, &length);

  g_string_printf (text,
                   "%" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT
                   " %" G_GUINT64_FORMAT " %u %u\n",
                   counts.expanded, counts.generated, counts.reopened, counts.open, counts.closed,
                   search_count_found (search, search_get_shown (search)),
                   search_count_layers (search, search_get_shown (search)));
  for (guint depth = length - MIN (length, LISTED); depth < length; depth++) {
    NodeId first;
    guint n_children = search_get_children (search, lineage[depth], &first);
    describe_node (run, lineage[depth], text);
    for (NodeId id = first; id < first + n_children; id++)
      describe_node (run, id, text);
  }
  describe_list (run, "open", search_list_open, text);
  describe_list (run, "rivals", search_list_rivals, text);
  describe_list (run, "closed", search_list_closed, text);
  return g_string_free (text, false);
}

void
assert_rewinds (GRand *random, Problem *problem, const RunSpec *spec)
{
  g_autoptr (Run) whole = begin (problem, spec);
  g_autoptr (Run) fresh = begin (problem, spec);

  fresh->space->engines = nullptr;
  search_advance_to (whole->search, G_MAXUINT64);

  guint64 last = search_get_steps (whole->search);
  for (guint64 step = 0;; step += 1 + g_rand_int_range (random, 0, (int) (last / 4 + 1))) {
    step = MIN (step, last);
    search_show (whole->search, g_rand_int_range (random, 0, (int) last + 1));
    g_free (describe_shown_step (whole));
    search_show (whole->search, step);
    search_advance_to (fresh->search, step);
    search_show (fresh->search, step);

    g_autofree char *sought = describe_shown_step (whole);
    g_autofree char *wanted = describe_shown_step (fresh);
    g_assert_cmpstr (sought, ==, wanted);
    if (step == last)
      break;
  }
  g_assert_cmpint (search_get_status (whole->search), ==, search_get_status (fresh->search));
  if (search_get_status (whole->search) == SEARCH_SOLVED)
    assert_replays (whole);
}

void
assert_contains (const char *text, const char *clue)
{
  if (!strstr (text, clue))
    g_error ("wanted “%s” in “%s”", clue, text);
}

guint
test_count (guint full, guint sampled)
{
#ifdef SANITIZED
  return sampled;
#else
  return full;
#endif
}
