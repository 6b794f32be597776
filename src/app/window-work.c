/* Saving, and the question about work that is not saved. */
#include "app/dialogs.h"
#include "app/paths.h"
#include "app/recent.h"
#include "app/window-private.h"
#include "player/stored.h"
#include "problems/archive.h"

#include <glib/gi18n.h>

static const Document *
get_document (StarstepWindow *self)
{
  return starstep_model_get_document (self->model);
}

const char *
window_work_get_path (StarstepWindow *self)
{
  const ProblemFile *file = get_document (self)->file;
  return g_str_equal (file->format->name, archive_format.name) ? file->source->path : nullptr;
}

/* To try settings on an example, a plain file or a lesson's stop is no work. In a document of one's own it is. */
static bool
is_unsaved (StarstepWindow *self)
{
  const Work *work = &self->work;
  const Document *document = get_document (self);
  bool all_counts = window_work_get_path (self) && work->lesson->stops->len == 0;
  g_autofree char *settings = all_counts ? stored_dup_fingerprint (document) : nullptr;

  return work->is_recovered || work->lesson->revision != work->kept_revision ||
         (document->problem != work->kept_problem && (document->edited || all_counts)) ||
         (all_counts && g_strcmp0 (settings, work->kept_settings) != 0);
}

static void
review (StarstepWindow *self)
{
  bool was_unsaved = self->work.is_unsaved;

  self->work.is_unsaved = is_unsaved (self);
  if (self->work.is_unsaved != was_unsaved)
    window_show_title (self);
  window_recovery_update (self);
}

void
window_work_changed (StarstepWindow *self)
{
  review (self);
  window_lesson_update (self);
}

void
window_work_keep_shown (StarstepWindow *self)
{
  g_clear_pointer (&self->work.kept_problem, problem_unref);
  self->work.kept_problem = problem_ref (get_document (self)->problem);
  g_free (self->work.kept_settings);
  self->work.kept_settings = stored_dup_fingerprint (get_document (self));
}

void
window_work_follow (StarstepWindow *self, ProblemFile *file)
{
  g_clear_pointer (&self->work.file, problem_file_free);
  self->work.file = problem_file_ref (file);
}

static void
keep_all (StarstepWindow *self)
{
  window_work_keep_shown (self);
  self->work.kept_revision = self->work.lesson->revision;
  self->work.is_recovered = false;
  window_work_changed (self);
}

static void
begin_work (StarstepWindow *self, ProblemFile *file)
{
  g_autoptr (Lesson) old = self->work.lesson;

  window_work_follow (self, file);
  /* A document's stops were checked when it was opened. */
  self->work.lesson = lesson_read (file, nullptr);
  g_assert (self->work.lesson);
  starstep_lesson_panel_set_lesson (self->work.panel, self->work.lesson);
  g_clear_pointer (&self->work.etag, g_free);
  keep_all (self);
}

static void
model_changed_cb (StarstepWindow *self, Change changes)
{
  const Document *document = get_document (self);

  if (document->file != self->work.file)
    begin_work (self, document->file);
  else if (changes & CHANGE_DETAILS)
    review (self);
}

bool
window_work_releases (StarstepWindow *self, const Problem *problem)
{
  return self->work.is_leaving || problem == self->work.kept_problem;
}

static void
forget_leave (Work *work)
{
  if (work->leave && work->free_leave_data)
    work->free_leave_data (work->leave_data);
  work->leave = nullptr;
}

static void
finish_leaving (StarstepWindow *self, bool agreed)
{
  g_autoptr (StarstepWindow) held = g_object_ref (self);
  Work waiting = self->work;

  if (waiting.leave == nullptr)
    return;
  self->work.leave = nullptr;
  self->work.is_leaving = agreed;
  waiting.leave (held, agreed, waiting.leave_data);
  self->work.is_leaving = false;
  forget_leave (&waiting);
}

GString *
window_work_write (StarstepWindow *self, GError **error)
{
  g_auto (Moment) now = {};
  return window_capture (self, &now, error) ? stored_write (&now, self->work.lesson, error) : nullptr;
}

bool
window_work_is_as_saved (StarstepWindow *self)
{
  g_autofree char *etag = self->work.etag ? path_dup_version (window_work_get_path (self)) : nullptr;
  return etag && g_str_equal (etag, self->work.etag);
}

static bool
save_to (StarstepWindow *self, const char *path)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (GString) text = window_work_write (self, &error);

  if (text == nullptr || !stored_save (text, path, &error)) {
    g_autofree char *body = g_strdup_printf (
      _ ("%s\n\nNo file has been changed. Your work is still open, and can be saved elsewhere."), error->message);
    dialogs_show_error (GTK_WIDGET (self), _ ("Could Not Save"), body);
    return false;
  }

  ProblemFile *file = archive_wrap (get_document (self)->problem, path, path);
  g_free (self->work.etag);
  self->work.etag = path_dup_version (path);
  recent_add (path);
  window_work_follow (self, file);
  starstep_model_set_file (self->model, file);
  keep_all (self);

  AdwToast *toast = adw_toast_new (stored_omits_command (get_document (self))
                                     ? _ ("Saved without the heuristic’s command, which no document may hold")
                                     : _ ("Saved"));
  adw_toast_set_timeout (toast, stored_omits_command (get_document (self)) ? 0 : 1);
  adw_toast_overlay_add_toast (self->toasts, toast);
  return true;
}

static void
destination_cb (const char *path, gpointer self)
{
  finish_leaving (self, path && save_to (self, path));
}

static void
save_as (StarstepWindow *self)
{
  const char *title = window_work_get_path (self) ? "" : wording_get (self->work.lesson->title);
  g_autofree char *stem = *title ? g_strdup (title) : document_dup_name (get_document (self));

  if (!*title && get_document (self)->file->source->path)
    stem[path_measure_stem (stem)] = '\0';

  g_autofree char *name = g_strconcat (g_strdelimit (stem, "/*:", '-'), STORED_SUFFIX, nullptr);
  dialogs_ask_destination (GTK_WIDGET (self), _ ("Save As"), name, destination_cb);
}

static void
save (StarstepWindow *self)
{
  g_autofree char *path = g_strdup (window_work_get_path (self));

  if (path)
    destination_cb (path, self);
  else
    save_as (self);
}

static void
answered_cb (const char *answer, gpointer self)
{
  if (g_strcmp0 (answer, "save") == 0)
    save (self);
  else
    finish_leaving (self, answer != nullptr);
}

void
window_work_leave (StarstepWindow *self, LeaveFunc leave, gpointer data, GDestroyNotify free_data)
{
  static const Choice answers[] = { { "discard", N_ ("_Discard") }, { "save", N_ ("_Save") }, {} };
  bool is_asking = self->work.leave != nullptr;

  forget_leave (&self->work);
  self->work.leave = leave;
  self->work.leave_data = data;
  self->work.free_leave_data = free_data;
  if (is_asking)
    return;
  if (self->work.lesson == nullptr || !is_unsaved (self)) {
    finish_leaving (self, true);
    return;
  }

  g_autofree char *name = document_dup_name (get_document (self));
  g_autofree char *body = g_strdup_printf (_ ("Your changes to “%s” will be lost unless you save them."), name);
  dialogs_ask (GTK_WIDGET (self), _ ("Save Your Work?"), body, answers, answered_cb);
}

static void
aside_answered_cb (const char *answer, gpointer self)
{
  if (answer)
    gtk_window_destroy (self);
}

static void
close_cb (StarstepWindow *self, bool agreed, gpointer data)
{
  static const Choice answers[] = { { "discard", N_ ("_Discard") }, {} };

  if (agreed && g_menu_model_get_n_items (G_MENU_MODEL (self->aside_menu)) > 0)
    dialogs_ask (GTK_WIDGET (self), _ ("Discard the Edits Put Aside?"),
                 _ ("Edited problems wait in the Open menu. To keep one, bring it back and save it."), answers,
                 aside_answered_cb);
  else if (agreed)
    gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
close_request_cb (StarstepWindow *self)
{
  window_work_leave (self, close_cb, nullptr, nullptr);
  return GDK_EVENT_STOP;
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save (self);
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save_as (self);
}

void
window_work_init (StarstepWindow *self)
{
  static const GActionEntry entries[] = { { "save", save_cb }, { "save-as", save_as_cb } };

  self->work.recovery = recovery_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect (self, "close-request", G_CALLBACK (close_request_cb), nullptr);
  starstep_model_watch (self->model, G_CALLBACK (model_changed_cb), self);
  window_lesson_init (self);
}

void
window_work_dispose (StarstepWindow *self)
{
  Work *work = &self->work;

  window_recovery_dispose (self);
  forget_leave (work);
  g_clear_pointer (&work->file, problem_file_free);
  g_clear_pointer (&work->lesson, lesson_free);
  g_clear_pointer (&work->kept_problem, problem_unref);
  g_clear_pointer (&work->kept_settings, g_free);
  g_clear_pointer (&work->etag, g_free);
}
