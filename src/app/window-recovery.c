/* The copy of unsaved work, and the offer of one that a crash has left. */
#include "app/dialogs.h"
#include "app/window-private.h"
#include "player/stored.h"
#include "problems/archive.h"

#include <glib/gi18n.h>

static constexpr GTimeSpan COPY_DELAY = G_TIME_SPAN_SECOND;
/* A large problem is copied less often, so that copies take at most one part in this many of the window's time. */
static constexpr int COPY_SHARE = 20;

static gboolean
copy_cb (gpointer data)
{
  StarstepWindow *self = data;
  Work *work = &self->work;
  gint64 began = g_get_monotonic_time ();
  g_autoptr (GError) error = nullptr;
  g_autoptr (GString) text = window_work_write (self, &error);
  g_autofree char *name = document_dup_name (starstep_model_get_document (self->model));

  if (text)
    recovery_keep (work->recovery, text, name, window_work_get_path (self), &error);
  if (error && !work->copy_failed) {
    g_autofree char *message = g_strdup_printf (_ ("Unsaved work will not outlive a crash: %s"), error->message);
    starstep_model_fail (self->model, message);
  }
  work->copy_failed = error != nullptr;
  work->copy_time = g_get_monotonic_time () - began;
  work->copy_timer = 0;
  return G_SOURCE_REMOVE;
}

static void
drop (Work *work)
{
  g_clear_handle_id (&work->copy_timer, g_source_remove);
  g_clear_pointer (&work->copied, g_free);
  g_clear_pointer (&work->copied_problem, problem_unref);
  recovery_drop (work->recovery);
}

void
window_recovery_update (StarstepWindow *self)
{
  Work *work = &self->work;
  const Document *document = starstep_model_get_document (self->model);

  if (!work->is_unsaved) {
    drop (work);
    return;
  }

  g_autofree char *settings = stored_dup_fingerprint (document);
  g_autofree char *state = g_strdup_printf ("%u %u %s", work->lesson->revision, work->lesson->at, settings);
  if (document->problem == work->copied_problem && g_strcmp0 (state, work->copied) == 0)
    return;
  g_free (work->copied);
  work->copied = g_steal_pointer (&state);
  g_clear_pointer (&work->copied_problem, problem_unref);
  work->copied_problem = problem_ref (document->problem);
  if (work->copy_timer == 0)
    work->copy_timer =
      g_timeout_add (MAX (COPY_DELAY, COPY_SHARE * work->copy_time) / G_TIME_SPAN_MILLISECOND, copy_cb, self);
}

/* The work goes on under its old name, and the copy stays its copy. */
static void
recover_cb (StarstepWindow *self, bool agreed, gpointer data)
{
  Work *work = &self->work;
  g_autoptr (Recovery) offered = g_steal_pointer (&work->offered);
  g_autoptr (GError) error = nullptr;
  ProblemFile *copy = agreed ? problem_file_open (offered->path, archive_format.name, &error) : nullptr;

  if (copy == nullptr || !window_open_document (self, copy, &error)) {
    if (error)
      window_show_open_error (self, error);
    return;
  }

  ProblemFile *file = archive_wrap (starstep_model_get_document (self->model)->problem, offered->name, offered->origin);
  recovery_free (work->recovery);
  work->recovery = g_steal_pointer (&offered);
  work->is_recovered = true;
  window_work_follow (self, file);
  starstep_model_set_file (self->model, file);
  window_work_changed (self);
}

static void
answered_cb (const char *answer, gpointer data)
{
  StarstepWindow *self = data;

  if (g_strcmp0 (answer, "recover") == 0) {
    window_work_leave (self, recover_cb, nullptr, nullptr);
    return;
  }
  if (answer)
    recovery_drop (self->work.offered);
  g_clear_pointer (&self->work.offered, recovery_free);
  if (answer)
    window_recovery_offer (self);
}

void
window_recovery_offer (StarstepWindow *self)
{
  static const Choice answers[] = { { "discard", N_ ("_Discard") }, { "recover", N_ ("_Recover") }, {} };

  self->work.offered = recovery_claim ();
  if (self->work.offered == nullptr)
    return;

  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (self->work.offered->time);
  g_autofree char *when = g_date_time_format (time, "%F %R");
  g_autofree char *body = g_strdup_printf (_ ("Starstep ended before your changes to “%s” were saved. It has kept them "
                                              "as they were on %s. If you cancel, it will offer them again next time."),
                                           self->work.offered->name, when);
  dialogs_ask (GTK_WIDGET (self), _ ("Recover Unsaved Work?"), body, answers, answered_cb);
}

void
window_recovery_dispose (StarstepWindow *self)
{
  if (self->work.recovery)
    drop (&self->work);
  g_clear_pointer (&self->work.recovery, recovery_free);
  g_clear_pointer (&self->work.offered, recovery_free);
}
