#include "app/edit-bar.h"
#include "app/new-dialog.h"
#include "app/stage.h"
#include "app/window-support.h"
#include "draw/kinds/graph-layout.h"
#include "problems/graph/graph-problem.h"
#include "problems/grid/grid.h"
#include "sample-edits.h"

#define FIELD "S....\n.....\n....G\n"
#define FORK "start: S\ngoal: G\nfrom to cost\nS A 2\nA G 6\n\nnode x y\nS 0 0\nA 2 2\nG 4 0\n"
#define FORK_NODES ">S@0,0 A@2,2 G*@4,0"

/* The middle of the pixels at which the stage finds a site. */
static Point
find_site (StarstepWindow *window, SiteType type, guint32 index)
{
  Rect view = starstep_stage_lay_out (window_stage_at (window, 0)).view;
  Point sum = {};
  guint count = 0;

  for (int y = (int) view.y; y < view.y + view.height; y += 6) {
    for (int x = (int) view.x; x < view.x + view.width; x += 6) {
      Site site = starstep_stage_locate (window_stage_at (window, 0), x, y);
      if (site.type == type && site.index == index) {
        sum = (Point){ sum.x + x, sum.y + y };
        count++;
      }
    }
  }
  g_assert_cmpuint (count, >, 0);
  return (Point){ sum.x / count, sum.y / count };
}

static Point
find_cell (StarstepWindow *window, guint x, guint y)
{
  return find_site (window, SITE_PLACE, map_cell (((const Grid *) window_document (window)->problem)->map, x, y));
}

static void
hold (StarstepWindow *window, Point from, Point to)
{
  emit_drag (window, "drag-begin", from.x, from.y);
  emit_drag (window, "drag-update", to.x - from.x, to.y - from.y);
}

static void
drag (StarstepWindow *window, Point from, Point to)
{
  hold (window, from, to);
  emit_drag (window, "drag-end", 0, 0);
}

static void
click (StarstepWindow *window, Point point)
{
  drag (window, point, point);
}

/* In a field of the bar, and then Enter. */
static void
type (StarstepWindow *window, guint nth, const char *text)
{
  GtkEntry *entry = find_widget (find_widget (window, STARSTEP_TYPE_EDIT_BAR, 0), GTK_TYPE_ENTRY, nth);

  gtk_editable_set_text (GTK_EDITABLE (entry), text);
  g_signal_emit_by_name (entry, "activate");
  settle (window);
}

static void
test_the_search_follows_the_pointer (void)
{
  StarstepWindow *window = open_window (write_file ("field.txt", FIELD), nullptr);

  g_assert_null (find_widget (window, STARSTEP_TYPE_EDIT_BAR, 0));
  activate (window, "win.edit");
  assert_sentence (window, 1, "6 moves");
  hold (window, find_cell (window, 4, 2), find_cell (window, 3, 0));
  assert_sentence (window, 1, "3 moves");
  activate (window, "win.escape");
  emit_drag (window, "drag-end", 0, 0);
  assert_spelt (window_document (window)->problem, "S..../...../....G");
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "undo"));

  drag (window, find_cell (window, 2, 0), find_cell (window, 2, 1));
  activate (window, "win.tool(1)");
  click (window, find_cell (window, 2, 2));
  assert_spelt (window_document (window)->problem, "S.#../..#../..5.G");
  assert_sentence (window, 1, "cost 10");

  activate (window, "win.escape");
  g_assert_null (find_widget (window, STARSTEP_TYPE_EDIT_BAR, 0));
  activate (window, "win.seek(uint64 3)");
  activate (window, "win.undo");
  assert_spelt (window_document (window)->problem, "S.#../..#../....G");
  g_assert_cmpuint (player_get_step (window_player (window)), ==, 3);
  activate (window, "win.redo");
  assert_spelt (window_document (window)->problem, "S.#../..#../..5.G");
  close_window (window);
}

static void
test_a_graph_is_drawn_and_typed (void)
{
  StarstepWindow *window = open_window (write_file ("fork.txt", FORK), "--versus none");

  activate (window, "win.edit");
  activate (window, "win.tool(2)");
  drag (window, find_site (window, SITE_PLACE, 0), find_site (window, SITE_PLACE, 2));
  g_assert_true (GTK_IS_TEXT (gtk_window_get_focus (GTK_WINDOW (window))));
  type (window, 0, "far");
  g_assert_true (shows_text (window, "“far” is not a number"));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (window)))), ==, "far");
  type (window, 0, "7.5");
  g_assert_null (gtk_window_get_focus (GTK_WINDOW (window)));
  assert_sentence (window, 0, "cost 7.5");

  activate (window, "win.tool(0)");
  click (window, find_site (window, SITE_PLACE, 1));
  type (window, 0, "<b> & c");
  type (window, 1, "4");
  type (window, 1, "4.0");
  assert_spelt (window_document (window)->problem, ">S@0,0=0 <b> & c@2,2=4 G*@4,0=0 | S-<b> & c:2 <b> & c-G:6 S-G:7.5");
  activate (window, "win.undo");
  activate (window, "win.undo");
  assert_spelt (window_document (window)->problem, FORK_NODES " | S-A:2 A-G:6 S-G:7.5");

  Point start = find_site (window, SITE_PLACE, 0);
  Point node = find_site (window, SITE_PLACE, 1);
  drag (window, node, (Point){ node.x + 60, node.y - 24 });
  g_assert_null (gtk_window_get_focus (GTK_WINDOW (window)));
  g_assert_cmpfloat_with_epsilon (find_site (window, SITE_PLACE, 1).x, node.x + 60, 3);
  g_assert_cmpfloat_with_epsilon (find_site (window, SITE_PLACE, 0).y, start.y, 1e-9);
  activate (window, "win.tool(3)");
  click (window, find_site (window, SITE_LINK, 0));
  g_assert_cmpuint (((const GraphProblem *) window_document (window)->problem)->graph->n_edges, ==, 2);
  activate (window, "win.tool(6)");
  g_assert_cmpuint (((const GraphProblem *) window_document (window)->problem)->graph->n_edges, ==, 2);
  activate (window, "win.command(6)");
  assert_spelt (window_document (window)->problem, ">S@0,0 G*@4,0 |");
  close_window (window);
}

static void
test_a_node_dragged_without_a_tool_can_be_undone (void)
{
  StarstepWindow *window = open_window (write_file ("fork.txt", FORK), "--versus none --step 1");
  g_autofree char *before = hash_pixels (window_stage_at (window, 0));
  Layout *layout = layout_peek (((const GraphProblem *) window_document (window)->problem)->graph);

  layout_move (layout, 1, graph_frame_place (layout->frame, (Point){ 3, 1 }), false);
  g_signal_emit_by_name (window_stage_at (window, 0), "dragged");
  settle (window);
  assert_spelt (window_document (window)->problem, ">S@0,0 A@3,1 G*@4,0 | S-A:2 A-G:6");
  g_assert_cmpuint (player_get_step (window_player (window)), ==, 1);
  activate (window, "win.undo");

  g_autofree char *after = hash_pixels (window_stage_at (window, 0));
  g_assert_cmpstr (after, ==, before);
  close_window (window);
}

static void
test_a_board_is_edited_in_the_board_view (void)
{
  StarstepWindow *window = open_window (write_file ("eight.txt", "1 2 3 4 5 6 7 0 8"), nullptr);
  const ViewClass *usual = starstep_stage_get_view (window_stage_at (window, 0));

  activate (window, "win.edit");
  click (window, find_site (window, SITE_PLACE, 0));
  g_assert_true (shows_text (window, "row or column"));
  click (window, find_site (window, SITE_PLACE, 1));
  assert_sentence (window, 1, "3 moves");
  activate (window, "win.tool(1)");
  click (window, find_site (window, SITE_PLACE, 0));
  click (window, find_site (window, SITE_PLACE, 8));
  assert_spelt (window_document (window)->problem, "8 0 3 4 2 6 7 5 1");
  type (window, 0, "1 2 3 4 5 6 x 7 8");
  assert_sentence (window, 1, "2 moves");
  activate (window, "win.edit");
  g_assert_true (starstep_stage_get_view (window_stage_at (window, 0)) == usual);
  close_window (window);
}

static void
test_a_new_problem_comes_from_its_seed (void)
{
  StarstepWindow *window = open_window (nullptr, nullptr);
  const Problem *first = window_document (window)->problem;
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (Problem) expected = make_usual (generator_find ("maze"), 42);
  g_autofree char *text = spell_problem (expected);

  activate (window, "win.new");

  GtkWidget *dialog = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  g_object_unref (dialog);
  g_assert_true (STARSTEP_IS_NEW_DIALOG (dialog));
  gtk_editable_set_text (find_widget (dialog, GTK_TYPE_SPIN_BUTTON, 3), "42");
  g_signal_emit_by_name (gtk_window_get_focus (GTK_WINDOW (dialog)), "clicked");
  WAIT_UNTIL (window_document (window)->problem != first);
  settle (window);
  assert_spelt (window_document (window)->problem, text);
  g_assert_true (shows_text (window, "Maze, seed 42"));
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  window_support_init (false);
  g_test_add_func ("/app/editing/the-search-follows-the-pointer", test_the_search_follows_the_pointer);
  g_test_add_func ("/app/editing/a-graph-is-drawn-and-typed", test_a_graph_is_drawn_and_typed);
  g_test_add_func ("/app/editing/a-node-dragged-without-a-tool-can-be-undone",
                   test_a_node_dragged_without_a_tool_can_be_undone);
  g_test_add_func ("/app/editing/a-board-is-edited-in-the-board-view", test_a_board_is_edited_in_the_board_view);
  g_test_add_func ("/app/editing/a-new-problem-comes-from-its-seed", test_a_new_problem_comes_from_its_seed);
  return g_test_run ();
}
