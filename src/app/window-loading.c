/* A load on its own thread: its progress, its question, its outcome, and the next when the file changes on disk. */
#include "app/dialogs.h"
#include "app/drafts.h"
#include "app/recent.h"
#include "app/widgets.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

/* Also how long a load takes before its bar appears. */
constexpr int BAR_MS = 150;
constexpr int RETRY_MS = 150;

static void run (StarstepWindow *self);

static void
hide_bar (StarstepWindow *self)
{
  gtk_widget_set_visible (self->loading_bar, false);
  /* A bar that pulses asks for frames even while it is hidden. */
  gtk_progress_bar_set_fraction (self->loading_progress, 0);
}

static void
forget_task (StarstepWindow *self)
{
  g_cancellable_cancel (self->loading.cancellable);
  g_clear_object (&self->loading.cancellable);
  g_clear_handle_id (&self->loading.bar_timer, g_source_remove);
}

static void
unref_thread (GTask *task, gpointer source, gpointer load, GCancellable *cancellable)
{
  load_unref (load);
  g_task_return_boolean (task, true);
}

void
window_stop_loading (StarstepWindow *self)
{
  Loading *loading = &self->loading;

  forget_task (self);
  hide_bar (self);
  loading->plays = loading->is_reload = loading->is_stale = loading->has_options = false;
  /* A load that has ended holds the file that was open before, which may take a while to free. */
  if (loading->load) {
    g_autoptr (GTask) task = g_task_new (nullptr, nullptr, nullptr, nullptr);
    g_task_set_task_data (task, g_steal_pointer (&loading->load), nullptr);
    g_task_run_in_thread (task, unref_thread);
  }
}

static void
answered_cb (const char *format, gpointer data)
{
  StarstepWindow *self = data;

  if (self->loading.load == nullptr || self->loading.cancellable)
    return;
  self->loading.load->draft->next.options.format = g_intern_string (format);
  if (format)
    run (self);
  else
    window_stop_loading (self);
}

static void
ask (StarstepWindow *self, const Load *load)
{
  g_autofree Choice *choices = g_new0 (Choice, load->readings->len + 1);
  g_autofree char *body = g_strdup_printf (_ ("“%s” can be read in more than one way."), load->name);

  for (guint i = 0; i < load->readings->len; i++) {
    const Format *format = load->readings->pdata[i];
    choices[i] = (Choice){ format->name, format->label };
  }
  dialogs_ask (GTK_WIDGET (self), _ ("Which Is It?"), body, choices, answered_cb);
}

/* Opens what a load that has succeeded has made. */
static bool
adopt (StarstepWindow *self, GError **error)
{
  Loading loading = self->loading;
  Draft *draft = loading.load->draft;
  Options settings = loading.load->options;

  if (!draft->same_file && draft->next.file->source->path)
    recent_add (draft->next.file->source->path);
  for (guint lane = 0; loading.has_options && lane < MAX_LANES; lane++)
    starstep_card_prefer_view (window_get_card (self, lane), loading.options.view);
  starstep_model_adopt (self->model, draft);
  window_stop_loading (self);
  if (settings.staging.is_document)
    window_stage (self, &settings);
  if (loading.has_options &&
      !window_apply_options (self, settings.staging.is_document ? &settings : &loading.options, error))
    return false;
  if (loading.plays)
    starstep_window_play (self);
  return true;
}

static bool
finish (StarstepWindow *self, GError **error)
{
  if (self->loading.load->error == nullptr)
    return adopt (self, error);
  g_propagate_error (error, g_error_copy (self->loading.load->error));
  window_stop_loading (self);
  return false;
}

static void
reread (StarstepWindow *self, const char *format)
{
  const Document *document = starstep_model_get_document (self->model);
  Load *load = load_new_for_rereading (draft_new (document), document->file->source);

  load->preferred = document->file->format;
  load->options.stop = self->work.lesson->stops->len > 0 ? self->work.lesson->at + 1 : 0;
  if (format)
    load->draft->next.options.format = g_intern_string (format);
  window_begin_load (self, load);
  self->loading.is_reload = format == nullptr;
}

static void
reload (StarstepWindow *self)
{
  if (window_work_is_as_saved (self))
    return;
  if (self->work.is_unsaved)
    starstep_model_fail (self->model, _ ("The file has changed, and is not reloaded over your edits."));
  else if (g_file_test (self->loading.watched, G_FILE_TEST_IS_REGULAR))
    reread (self, nullptr);
}

/* A table of values that is opened over a graph becomes its heuristic. */
static bool
take_table (StarstepWindow *self, const Load *load)
{
  if (!g_error_matches (load->error, INPUT_ERROR, INPUT_ERROR_TABLE) || load->draft->same_file ||
      self->loading.has_options || !starstep_model_get_document (self->model)->problem->kind->takes_tables)
    return false;
  guint lane = starstep_model_get_informed_lane (self->model);
  if (load->path) {
    starstep_model_set_run_option (self->model, lane, "heuristic", load->path);
  } else {
    g_autofree char *text = g_strndup (g_bytes_get_data (load->bytes, nullptr), g_bytes_get_size (load->bytes));
    drafts_use_new_table (self->model, lane, text);
  }
  return true;
}

static void
conclude (StarstepWindow *self, bool agreed, gpointer load)
{
  Loading loading = self->loading;
  g_autoptr (GError) error = nullptr;

  if (loading.load != load)
    return;

  bool same_file = loading.load->draft->same_file;
  if (!agreed) {
    window_stop_loading (self);
  } else if (!finish (self, &error)) {
    g_autofree char *message = g_strdup_printf (_ ("Not reloaded. %s"), error->message);
    if (same_file)
      starstep_model_fail (self->model, loading.is_reload ? message : error->message);
    else
      window_show_open_error (self, error);
  }
}

static void
ended_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  StarstepWindow *self = data;

  /* Another load has taken its turn, or the window is gone. */
  if (!g_task_propagate_boolean (G_TASK (result), nullptr))
    return;

  Loading loading = self->loading;
  forget_task (self);
  hide_bar (self);
  if (loading.is_reload && loading.is_stale) {
    window_stop_loading (self);
    reload (self);
  } else if (loading.load->readings) {
    ask (self, loading.load);
  } else if (take_table (self, loading.load)) {
    window_stop_loading (self);
  } else if (loading.load->error || loading.load->draft->next.file == self->work.file) {
    conclude (self, true, loading.load);
  } else {
    window_work_leave (self, conclude, load_ref (loading.load), (GDestroyNotify) load_unref);
  }
}

static void
load_thread (GTask *task, gpointer source, gpointer load, GCancellable *cancellable)
{
  load_run (load, cancellable);
  load_unref (load);
  g_task_return_boolean (task, true);
}

static gboolean
show_bar_cb (gpointer data)
{
  StarstepWindow *self = data;
  double fraction = load_get_fraction (self->loading.load);
  g_autofree char *text = g_strdup_printf (_ ("Opening %s…"), self->loading.load->name);

  label_update (self->loading_label, text);
  if (fraction > 0)
    gtk_progress_bar_set_fraction (self->loading_progress, fraction);
  else
    gtk_progress_bar_pulse (self->loading_progress);
  gtk_widget_set_visible (self->loading_bar, true);
  return G_SOURCE_CONTINUE;
}

static void
run (StarstepWindow *self)
{
  self->loading.cancellable = g_cancellable_new ();
  self->loading.bar_timer = g_timeout_add (BAR_MS, show_bar_cb, self);

  g_autoptr (GTask) task = g_task_new (nullptr, self->loading.cancellable, ended_cb, self);
  g_task_set_task_data (task, load_ref (self->loading.load), nullptr);
  g_task_run_in_thread (task, load_thread);
}

void
window_begin_load (StarstepWindow *self, Load *load)
{
  window_stop_loading (self);
  self->loading.load = load;
  run (self);
}

bool
window_begin_first_load (StarstepWindow *self, const char *path, const Options *options, GTimeSpan patience,
                         GError **error)
{
  Load *load = load_new_for_path (draft_new_for_opening (starstep_model_get_document (self->model), options), path);

  load->options = *options;
  window_begin_load (self, load);
  self->loading.options = *options;
  self->loading.has_options = true;
  /* A question is left until there is a window to ask it. */
  return patience == 0 || !load_wait (load, patience) || load->readings || finish (self, error);
}

void
starstep_window_play (StarstepWindow *self)
{
  self->loading.plays = self->loading.load != nullptr;
  if (!self->loading.plays)
    player_play_on (starstep_model_get_player (self->model));
}

static gboolean
reload_cb (gpointer data)
{
  StarstepWindow *self = data;

  /* What the user has asked for goes first. */
  if (self->loading.load && !self->loading.is_reload)
    return G_SOURCE_CONTINUE;
  self->loading.reload_timer = 0;
  reload (self);
  return G_SOURCE_REMOVE;
}

static void
file_saved_cb (gpointer data)
{
  StarstepWindow *self = data;

  g_clear_handle_id (&self->loading.reload_timer, g_source_remove);
  if (reload_cb (self) == G_SOURCE_CONTINUE)
    self->loading.reload_timer = g_timeout_add (RETRY_MS, reload_cb, self);
}

static void
watch (StarstepWindow *self, const char *path)
{
  Loading *loading = &self->loading;

  g_clear_pointer (&loading->watch, file_watch_free);
  g_clear_handle_id (&loading->reload_timer, g_source_remove);
  g_free (loading->watched);
  loading->watched = g_strdup (path);
  loading->watch = path ? file_watch_new (path, file_saved_cb, self) : nullptr;
}

static void
model_changed_cb (StarstepWindow *self, Change changes)
{
  const char *path = starstep_model_get_document (self->model)->file->source->path;

  self->loading.is_stale |= (changes & CHANGE_RUNS) != 0;
  if (changes & (CHANGE_PROBLEM | CHANGE_FILE) && g_strcmp0 (path, self->loading.watched) != 0)
    watch (self, path);
}

static void
stop_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  window_stop_loading (self);
}

static void
format_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  reread (self, g_variant_get_string (name, nullptr));
}

void
window_loading_init (StarstepWindow *self)
{
  static const GActionEntry entries[] = { { "stop-loading", stop_cb }, { "format", format_cb, "s" } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  starstep_model_watch (self->model, G_CALLBACK (model_changed_cb), self);
}

void
window_loading_dispose (StarstepWindow *self)
{
  forget_task (self);
  g_clear_pointer (&self->loading.load, load_unref);
  watch (self, nullptr);
}
