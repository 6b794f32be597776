#include "player/errand.h"

constexpr int STEPS_AT_ONCE = 4096;

bool
errand_report (const Progress *progress, guint64 done, guint64 total, GError **error)
{
  progress_report (progress, total == STEP_END ? 0 : (double) MIN (done, total) / (double) MAX (total, 1));
  return !g_cancellable_set_error_if_cancelled (progress->cancellable, error);
}

bool
errand_compute (const Progress *progress, const Run *run, guint64 step, GError **error)
{
  Search *search = run->search;

  while (search_get_status (search) == SEARCH_RUNNING && search_get_steps (search) < step) {
    if (!errand_report (progress, search_get_steps (search), step, error))
      return false;
    search_advance (search, MIN (STEPS_AT_ONCE, step - search_get_steps (search)));
  }
  return true;
}

static void
report_cb (double fraction, gpointer data)
{
  g_atomic_int_set (&((Gauge *) data)->thousandths, (int) (1000 * fraction));
}

Progress
gauge_get_progress (Gauge *self, GCancellable *cancellable)
{
  return (Progress){ cancellable, report_cb, self };
}

double
gauge_read (const Gauge *self)
{
  return g_atomic_int_get (&self->thousandths) / 1000.0;
}
