/* The ways in which a problem comes into the window: the command line, the menu, a drop and a paste. And the
 * way out for its solution. */
#include "app/dialogs.h"
#include "app/examples.h"
#include "app/recent.h"
#include "app/widgets.h"
#include "app/window-private.h"
#include "draw/views/views.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* A file up to this size is waited for before the window appears, though not for ever: it may be a small picture of a
 * large maze, or a pipe. */
constexpr int SMALL_FILE = 1 << 20;
constexpr GTimeSpan PATIENCE = 5 * G_TIME_SPAN_SECOND;

void
window_show_open_error (StarstepWindow *self, const GError *error)
{
  dialogs_show_error (GTK_WIDGET (self), _ ("Could Not Open the Problem"), error->message);
}

static Draft *
new_draft (StarstepWindow *self)
{
  return draft_new_for_opening (starstep_model_get_document (self->model), nullptr);
}

void
starstep_window_load (StarstepWindow *self, const char *path)
{
  window_begin_load (self, load_new_for_path (new_draft (self), path));
}

/* Files, as a file manager drops and copies them, or the text of a problem. */
static gboolean
take_value (StarstepWindow *self, const GValue *value)
{
  const GSList *files = G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : nullptr;
  const char *path = files ? g_file_peek_path (files->data) : nullptr;
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : nullptr;

  if (path)
    starstep_window_load (self, path);
  else if (text)
    window_begin_load (self, load_new_for_text (new_draft (self), _ ("Pasted text"), text));
  return path || text;
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (StarstepWindow) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, nullptr);

  if (self->model && (value == nullptr || !take_value (self, value)))
    adw_toast_overlay_add_toast (self->toasts, adw_toast_new (_ ("The clipboard holds no text and no file")));
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self);
  bool has_files = gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING, G_PRIORITY_DEFAULT,
                                  nullptr, pasted_cb, g_object_ref (self));
}

static void
copy_solution_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  StarstepWindow *self = data;
  const Player *player = starstep_model_get_player (self->model);
  const Run *run = player_get_run (player, player_get_active (player));

  if (!run_shows_end (run) || search_get_status (run->search) != SEARCH_SOLVED) {
    adw_toast_overlay_add_toast (self->toasts, adw_toast_new (_ ("The pane in use has not reached the goal")));
    return;
  }

  g_autoptr (Path) path = run_dup_solution (run);
  g_autoptr (GString) text = g_string_new (nullptr);
  run_write_path (run, path, text);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text->str);
  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (_ ("The solution is copied")));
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

bool
window_apply_options (StarstepWindow *self, const Options *options, GError **error)
{
  const ViewClass *views[MAX_LANES];

  player_seek (starstep_model_get_player (self->model), options->step);
  window_actions_update (self);
  return views_choose (starstep_model_get_player (self->model), options->view, views, error);
}

static bool
open_example (StarstepWindow *self, const Example *example, Options options, GError **error)
{
  ProblemFile *file = example_open (example, &options);

  for (guint lane = 0; lane < MAX_LANES; lane++)
    starstep_card_prefer_view (window_get_card (self, lane), options.view);
  return starstep_model_open (self->model, file, &options, error) && window_apply_options (self, &options, error);
}

static void
recent_cb (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autofree char *path = g_filename_from_uri (g_variant_get_string (uri, nullptr), nullptr, nullptr);

  if (path)
    starstep_window_load (self, path);
}

static void
clear_recent_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  recent_clear ();
}

static void
fill_recent_cb (StarstepWindow *self)
{
  recent_fill_menu (self->recent_menu, "win.open-recent", "win.clear-recent");
}

static void
leave_for_example (StarstepWindow *self, bool agreed, gpointer example)
{
  if (agreed)
    open_example (self, example, WINDOW_OPTIONS, nullptr);
}

static void
example_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  const Example *example = example_find (g_variant_get_string (name, nullptr));

  window_stop_loading (self);
  if (example)
    window_work_leave (self, leave_for_example, (gpointer) example, nullptr);
}

void
window_files_init (StarstepWindow *self)
{
  static const GActionEntry entries[] = {
    { "open", open_cb },
    { "paste", paste_cb },
    { "copy-solution", copy_solution_cb },
    { "example", example_cb, "s" },
    { "open-recent", recent_cb, "s" },
    { "clear-recent", clear_recent_cb },
  };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (const Example *example = examples; example->name; example++)
    menu_append_choice (self->example_menu, _ (example->label), "win.example", example->name);
  g_signal_connect_object (gtk_menu_button_get_popover (self->open_button), "show", G_CALLBACK (fill_recent_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (take_value), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

StarstepWindow *
starstep_window_open (GtkApplication *application, const char *path, const Options *options, GError **error)
{
  StarstepWindow *self = g_object_new (STARSTEP_TYPE_WINDOW, "application", application, nullptr);
  g_autoptr (GError) fault = nullptr;
  GStatBuf status;

  if (path)
    window_begin_first_load (self, path, options,
                             g_stat (path, &status) == 0 && status.st_size > SMALL_FILE ? 0 : PATIENCE, &fault);
  else
    open_example (self, &examples[0], *options, &fault);
  if (starstep_model_get_document (self->model)->file == nullptr)
    open_example (self, &examples[0], WINDOW_OPTIONS, nullptr);

  gtk_window_present (GTK_WINDOW (self));
  gtk_window_set_focus (GTK_WINDOW (self), nullptr);
  if (fault) {
    window_show_open_error (self, fault);
    g_propagate_error (error, g_steal_pointer (&fault));
  } else {
    window_recovery_offer (self);
  }
  return self;
}
