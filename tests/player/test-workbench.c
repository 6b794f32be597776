#include "player/workbench.h"
#include "problems/all-dots/all-dots.h"
#include "problems/graph/graph-problem.h"
#include "problems/grid/grid.h"
#include "problems/knights/knights.h"
#include "problems/pancake/pancake.h"
#include "problems/rotation/rotation.h"
#include "sample-edits.h"
#include "support.h"

typedef struct {
  char *shown;
  guint n_shown;
  bool refuses;
} Host;

static bool
show_cb (Problem *problem, gpointer data, GError **error)
{
  Host *host = data;

  if (host->refuses) {
    editor_refuse (error, "refused");
    return false;
  }
  g_free (host->shown);
  host->shown = spell_problem (problem);
  host->n_shown++;
  return true;
}

static guint32
draw (GRand *random, guint count)
{
  return g_rand_int_range (random, 0, (gint32) count);
}

static Site
random_cell (GRand *random, const Map *map, guint32 start, guint32 goal)
{
  guint32 cell = draw (random, 6) ? map_cell (map, draw (random, map->width), draw (random, map->height)) : start;
  return (Site){ SITE_PLACE, cell, cell == start ? END_START : cell == goal ? END_GOAL : END_NONE };
}

static Site
random_site (GRand *random, const Problem *problem)
{
  const Grid *grid = (const Grid *) problem;
  const AllDots *dots = (const AllDots *) problem;

  if (draw (random, 10) == 0)
    return (Site){ SITE_NONE };
  if (problem->kind == &grid_kind)
    return random_cell (random, grid->map, grid->start, grid->goal);
  if (problem->kind == &all_dots_kind)
    return random_cell (random, dots->map, dots->cells[dots->start->spot], NO_CELL);
  if (problem->kind == &pancake_kind)
    return (Site){ SITE_PLACE, draw (random, ((const Pancakes *) problem)->count) };
  if (problem->kind == &rotation_kind)
    return draw (random, 2) ? (Site){ SITE_LINK, draw (random, 8) }
                            : (Site){ SITE_PLACE, draw (random, ROTATION_CELLS) };
  if (problem->kind != &graph_kind)
    return (Site){ SITE_PLACE, draw (random, problem->kind == &knights_kind ? KNIGHTS_SQUARES : 9) };

  const Graph *graph = ((const GraphProblem *) problem)->graph;
  Site site = { SITE_SPACE, 0, END_NONE, draw (random, 50), draw (random, 50) };
  if (draw (random, 3)) {
    site.type = graph->n_edges > 0 && draw (random, 3) == 0 ? SITE_LINK : SITE_PLACE;
    site.index = draw (random, site.type == SITE_LINK ? graph->n_edges : graph->n_vertices);
  }
  return site;
}

/* Some strokes are dropped half way. */
static void
stroke_at_random (GRand *random, Workbench *workbench)
{
  workbench_press (workbench, random_site (random, workbench->shown));
  for (guint i = draw (random, 5); i > 0; i--) {
    if (draw (random, 2))
      workbench_flush (workbench, nullptr);
    workbench_drag (workbench, random_site (random, workbench->shown));
  }
  if (draw (random, 8) == 0)
    workbench_cancel (workbench);
  workbench_release (workbench, nullptr);
}

static void
edit_at_random (GRand *random, Workbench *workbench)
{
  static const char *const texts[] = { "3", "0.5", "A", "new", "", "-2", "2 3 1", "1 2 3 4 5 6 0 7 8" };
  g_autoptr (GArray) fields = workbench_list_fields (workbench);
  guint n_tools = 0;

  while (workbench->editor->tools[n_tools].name)
    n_tools++;
  workbench->brush = 1 + draw (random, 3);
  if (draw (random, 4) == 0)
    workbench_use (workbench, &workbench->editor->tools[draw (random, n_tools)], g_rand_int (random), nullptr);
  else if (fields->len > 0 && draw (random, 3) == 0)
    workbench_set_field (workbench, g_array_index (fields, Setting, draw (random, fields->len)).key,
                         texts[draw (random, G_N_ELEMENTS (texts) - (workbench->shown->kind == &graph_kind ? 0 : 1))],
                         nullptr);
  else
    stroke_at_random (random, workbench);
}

/* The model is a list of texts, which grows just when the problem is another. So no undo may seem to do nothing. */
static void
check_history (const Generator *generator, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (Problem) first = make_usual (generator, seed);
  Host host = { spell_problem (first) };
  g_autoptr (Workbench) workbench = workbench_new (first, (WorkbenchHost){ show_cb, nullptr, &host });
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  guint present = 0;
  guint n_changes = 0;

  g_ptr_array_add (texts, g_strdup (host.shown));
  for (guint i = 0; i < 200; i++) {
    if (draw (random, 4) == 0) {
      int offset = draw (random, 3) ? -1 : 1;
      g_assert_true (workbench_travel (workbench, offset, nullptr));
      present += present + offset < texts->len ? offset : 0;
    } else {
      edit_at_random (random, workbench);
      if (!g_str_equal (host.shown, texts->pdata[present])) {
        g_ptr_array_set_size (texts, (int) ++present);
        g_ptr_array_add (texts, g_strdup (host.shown));
        n_changes++;
      }
    }
    g_assert_cmpstr (host.shown, ==, texts->pdata[present]);
    assert_spelt (workbench->shown, host.shown);
    g_assert_cmpint (workbench_can_travel (workbench, -1), ==, present > 0);
    g_assert_cmpint (workbench_can_travel (workbench, 1), ==, present + 1 < texts->len);
  }
  g_assert_cmpuint (n_changes, >, 5);
  for (; present > 0; present--)
    workbench_travel (workbench, -1, nullptr);
  g_assert_true (workbench->shown == first);
  g_assert_false (history_has_changes (workbench->history));
  for (; present < texts->len; present++) {
    g_assert_cmpstr (host.shown, ==, texts->pdata[present]);
    workbench_travel (workbench, 1, nullptr);
  }
  g_free (host.shown);
}

static void
test_undo_and_redo_retrace_any_edits (void)
{
  for (const Generator *const *generator = generator_list (); *generator; generator++)
    for (guint32 seed = 0; seed < test_count (20, 4); seed++)
      check_history (*generator, seed);
}

static void
test_a_stroke_is_shown_as_it_grows_and_undone_whole (void)
{
  g_autoptr (Problem) problem = load ("S....\n....G\n", nullptr);
  const Map *map = ((const Grid *) problem)->map;
  Host host = {};
  g_autoptr (Workbench) workbench = workbench_new (problem, (WorkbenchHost){ show_cb, nullptr, &host });

  workbench_press (workbench, (Site){ SITE_PLACE, map_cell (map, 1, 0) });
  workbench_drag (workbench, (Site){ SITE_PLACE, map_cell (map, 2, 0) });
  workbench_drag (workbench, (Site){ SITE_PLACE, map_cell (map, 3, 0) });
  workbench_flush (workbench, nullptr);
  workbench_flush (workbench, nullptr);
  g_assert_cmpstr (host.shown, ==, "S###./....G");
  g_assert_cmpuint (host.n_shown, ==, 1);
  workbench_drag (workbench, (Site){ SITE_PLACE, map_cell (map, 4, 0) });
  workbench_release (workbench, nullptr);

  host.refuses = true;
  g_assert_false (workbench_travel (workbench, -1, nullptr));
  g_assert_false (workbench_use (workbench, editor_find_tool (workbench->editor, "clear"), 0, nullptr));
  assert_spelt (workbench->shown, "S####/....G");
  host.refuses = false;
  g_assert_true (workbench_travel (workbench, -1, nullptr));
  g_assert_cmpstr (host.shown, ==, "S..../....G");
  g_free (host.shown);
}

static void
test_history_keeps_within_its_budget (void)
{
  g_autoptr (Problem) problem = generator_make (generator_find ("maze"), (guint[]){ 999, 999, 0 }, 1, nullptr, nullptr);
  g_autoptr (History) roomy = history_new (problem, 5'500'000);
  g_autoptr (History) tight = history_new (problem, 1);

  for (guint i = 0; i < 20; i++) {
    history_push (roomy, problem);
    history_push (tight, problem);
  }
  g_assert_nonnull (history_peek (roomy, -4));
  g_assert_null (history_peek (roomy, -5));
  history_move (tight, -1);
  g_assert_null (history_peek (tight, -1));
  g_assert_true (history_has_changes (tight));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/workbench/undo-and-redo-retrace-any-edits", test_undo_and_redo_retrace_any_edits);
  g_test_add_func ("/workbench/a-stroke-is-shown-as-it-grows-and-undone-whole",
                   test_a_stroke_is_shown_as_it_grows_and_undone_whole);
  g_test_add_func ("/workbench/history-keeps-within-its-budget", test_history_keeps_within_its_budget);
  return g_test_run ();
}
