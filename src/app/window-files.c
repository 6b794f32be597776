/* The ways in which a problem comes into the window: the command line, the menu, a drop and a paste. */
#include "app/dialogs.h"
#include "app/examples.h"
#include "app/widgets.h"
#include "app/window-private.h"
#include "draw/views/views.h"

#include <glib/gi18n.h>

/* One of the two. */
typedef struct {
  char *path;
  char *text;
} Input;

static void
input_free (gpointer data)
{
  Input *input = data;

  g_free (input->path);
  g_free (input->text);
  g_free (input);
}

static void
show_error (StarstepWindow *self, const GError *error)
{
  dialogs_show_error (GTK_WIDGET (self), _ ("Could Not Open the Problem"), error->message);
}

static void
set_loading (StarstepWindow *self, gboolean loading)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = loading ? g_cancellable_new () : NULL;
  gtk_widget_set_visible (self->spinner, loading);
}

static void
read_thread (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  const Input *input = data;
  GError *error = NULL;
  Source *source = input->path ? source_new_from_path (input->path, &error)
                               : source_new (_ ("Pasted text"), input->text, strlen (input->text), &error);
  ProblemFile *file = source ? problem_file_new (source, NULL, &error) : NULL;

  if (file)
    g_task_return_pointer (task, file, (GDestroyNotify) problem_file_free);
  else
    g_task_return_error (task, error);
}

static void
read_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  ProblemFile *file = g_task_propagate_pointer (G_TASK (result), &error);

  /* Another file has taken its turn, or the window is gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  set_loading (self, FALSE);
  if (file == NULL || !starstep_model_open (starstep_window_get_model (self), file, NULL, &error))
    show_error (self, error);
}

static void
load (StarstepWindow *self, const char *path, const char *text)
{
  Input *input = g_new (Input, 1);

  *input = (Input){ g_strdup (path), g_strdup (text) };
  set_loading (self, TRUE);

  g_autoptr (GTask) task = g_task_new (NULL, self->loading, read_cb, self);
  g_task_set_task_data (task, input, input_free);
  g_task_run_in_thread (task, read_thread);
}

void
starstep_window_load (StarstepWindow *self, const char *path)
{
  load (self, path, NULL);
}

/* Files, as a file manager drops and copies them, or the text of a problem. */
static gboolean
take_value (StarstepWindow *self, const GValue *value)
{
  const GSList *files = G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;
  const char *path = files ? g_file_peek_path (files->data) : NULL;
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;

  if (path || text)
    load (self, path, text);
  return path || text;
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (StarstepWindow) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (self->model && (value == NULL || !take_value (self, value)))
    adw_toast_overlay_add_toast (self->toasts, adw_toast_new (_ ("The clipboard holds no text and no file")));
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self);
  gboolean has_files = gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING, G_PRIORITY_DEFAULT, NULL,
                                  pasted_cb, g_object_ref (self));
}

static void
chosen_cb (const char *path, gpointer self)
{
  starstep_window_load (self, path);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  dialogs_choose_file (self, _ ("Open a Problem"), chosen_cb);
}

/* Takes the file. */
static gboolean
open_with_options (StarstepWindow *self, ProblemFile *file, const Options *options, GError **error)
{
  const ViewClass *views[MAX_LANES];

  for (guint lane = 0; lane < MAX_LANES; lane++)
    starstep_card_prefer_view (window_get_card (self, lane), options->view);
  if (!starstep_model_open (self->model, file, options, error))
    return FALSE;
  player_seek (starstep_model_get_player (self->model), options->step);
  window_actions_update (self);
  return views_choose (starstep_model_get_player (self->model), options->view, views, error);
}

static gboolean
open_example (StarstepWindow *self, const Example *example, Options options, GError **error)
{
  ProblemFile *file = example_open (example, &options);
  return open_with_options (self, file, &options, error);
}

static void
example_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  const Example *example = example_find (g_variant_get_string (name, NULL));

  set_loading (self, FALSE);
  if (example)
    open_example (self, example, WINDOW_OPTIONS, NULL);
}

void
window_files_init (StarstepWindow *self)
{
  static const GActionEntry entries[] = { { "open", open_cb }, { "paste", paste_cb }, { "example", example_cb, "s" } };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (const Example *example = examples; example->name; example++)
    menu_append_choice (self->example_menu, _ (example->label), "win.example", example->name);
  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (take_value), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

StarstepWindow *
starstep_window_open (GtkApplication *application, const char *path, const Options *options, GError **error)
{
  StarstepWindow *self = g_object_new (STARSTEP_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GError) fault = NULL;
  ProblemFile *file = path ? problem_file_open (path, options->problem.format, &fault) : NULL;

  if (file)
    open_with_options (self, file, options, &fault);
  else if (path == NULL)
    open_example (self, &examples[0], *options, &fault);
  if (starstep_model_get_document (self->model)->file == NULL)
    open_example (self, &examples[0], WINDOW_OPTIONS, NULL);

  gtk_window_present (GTK_WINDOW (self));
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  if (fault) {
    show_error (self, fault);
    g_propagate_error (error, g_steal_pointer (&fault));
  }
  return self;
}
