#include "app/tables-bar.h"
#include "app/window-support.h"

#define FIFTEEN "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3\n"

static const char *
heuristic_in_use (StarstepWindow *window)
{
  return player_get_run (window_player (window), 1)->spec.heuristic;
}

static void
test_pane_takes_the_tables_when_ready (void)
{
  StarstepWindow *window =
    open_window (write_file ("board.txt", "11 10 9\n8 7 6\n5 4 3\n1 2 0\n"), "--heuristic pdb --step 7");

  WAIT_UNTIL (g_str_equal (heuristic_in_use (window), "pdb"));
  settle (window);
  g_assert_null (find_widget (window, STARSTEP_TYPE_TABLES_BAR, 0));
  g_assert_cmpuint (player_get_step (window_player (window)), ==, 7);
  close_window (window);
}

static void
test_cancel_keeps_the_default (void)
{
  StarstepWindow *window = open_window (write_file ("board.txt", FIFTEEN), nullptr);
  StarstepModel *model = starstep_window_get_model (window);

  starstep_model_set_run_option (model, 1, "heuristic", "pdb-large");
  WAIT_UNTIL (shows_text (window, "Until then the search uses Manhattan"));
  g_assert_cmpstr (heuristic_in_use (window), ==, "manhattan");
  g_signal_emit_by_name (find_widget (find_widget (window, STARSTEP_TYPE_TABLES_BAR, 0), GTK_TYPE_BUTTON, 0),
                         "clicked");
  settle (window);
  g_assert_null (find_widget (window, STARSTEP_TYPE_TABLES_BAR, 0));
  g_assert_null (document_get_spec (starstep_model_get_document (model), 1).heuristic);
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  window_support_init (false);
  g_test_add_func ("/tables-bar/pane-takes-the-tables-when-ready", test_pane_takes_the_tables_when_ready);
  g_test_add_func ("/tables-bar/cancel-keeps-the-default", test_cancel_keeps_the_default);
  return g_test_run ();
}
