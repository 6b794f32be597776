/* Drags a tool across large problems in the real window. docs/editing.md gives the method. */
#include "app/stage.h"
#include "app/window-support.h"
#include "problems/editor.h"
#include "problems/generator.h"
#include "support.h"

#include <stdio.h>
#include <time.h>

constexpr int N_MOVES = 30;

static const struct {
  const char *name;
  const char *generator;
  guint values[MAX_DIALS];
} workloads[] = {
  { "a wall on 28 × 18 cells", "field", { 28, 18, 0, 15 } },
  { "a wall on 512 × 512 cells", "field", { 512, 512, 0, 15 } },
  { "a node among 10,000", "graph", { 10'000, 60, 60 } },
};

static double
read_clock (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
measure (const char *name, Problem *problem)
{
  StarstepWindow *window = open_window (nullptr, nullptr);
  StarstepStage *stage = find_widget (window, STARSTEP_TYPE_STAGE, 0);
  double moving = 0;
  double searching = 0;
  int n_changes = 0;

  g_assert_true (
    starstep_model_open (starstep_window_get_model (window), editor_wrap (problem, name), nullptr, nullptr));
  activate (window, "win.edit");

  Rect view = starstep_stage_lay_out (stage).view;
  int x = (int) rect_middle_x (view);
  double y = view.y + view.height * 0.4;
  for (; starstep_stage_locate (stage, x, y).type != SITE_PLACE; x++)
    g_assert_true (rect_contains (view, x, y));
  emit_drag (window, "drag-begin", x, y);
  for (int i = 1; i <= N_MOVES; i++) {
    g_autoptr (Problem) before = problem_ref (player_get_run (window_player (window), 0)->problem);
    double began = read_clock ();
    emit_drag (window, "drag-update", 0, 4 * i);

    double moved = read_clock ();
    Problem *after = player_get_run (window_player (window), 0)->problem;
    if (after == before)
      continue;
    run_free (solve (after, "--algorithm bfs"));
    run_free (solve (after, nullptr));
    moving += moved - began;
    searching += read_clock () - moved;
    n_changes++;
  }
  emit_drag (window, "drag-end", 0, 0);
  printf ("| %s | %.0f | %.1f |\n", name, moving / n_changes, searching / n_changes);
  close_window (window);
}

int
main (void)
{
  window_support_init (false);
  puts ("| dragging | a move, ms | the searches alone, ms |\n|---|--:|--:|");
  for (guint i = 0; i < G_N_ELEMENTS (workloads); i++) {
    g_autoptr (Problem) problem =
      generator_make (generator_find (workloads[i].generator), workloads[i].values, 1, nullptr, nullptr);
    measure (workloads[i].name, problem);
  }
  return 0;
}
