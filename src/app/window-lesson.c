/* Showing a document as it was left or at a stop, the Lessons menu, and the commands with which stops are written. */
#include "app/paths.h"
#include "app/sidebar.h"
#include "app/widgets.h"
#include "app/window-private.h"
#include "player/stored.h"
#include "problems/archive.h"

#include <glib/gi18n.h>

#define LESSONS "/io/github/starstep/Starstep/lessons/"
#define NO_PAGE "none"

bool
window_capture (StarstepWindow *self, Moment *moment, GError **error)
{
  const Document *document = starstep_model_get_document (self->model);
  g_autoptr (GVariant) page = g_action_group_get_action_state (G_ACTION_GROUP (self), "page");
  Looks looks = { .shade = shades[starstep_model_get_shade (self->model)].name,
                  .page =
                    window_wants_sidebar (self) ? g_intern_string (g_variant_get_string (page, nullptr)) : NO_PAGE };

  for (guint lane = 0; lane < document->n_lanes; lane++)
    looks.views[MAX_LANES - document->n_lanes + lane] =
      self->has_edit_views ? self->usual_views[lane] : starstep_card_get_preferred_view (window_get_card (self, lane));
  return moment_capture (moment, document, &looks, error);
}

static void
show_page (StarstepWindow *self, const char *page)
{
  bool has_sidebar = !g_str_equal (page, NO_PAGE);

  if (has_sidebar) {
    action_update (self, "page", g_variant_new_string (page));
    sidebar_show_page (self->sidebar, page);
  }
  window_want_sidebar (self, has_sidebar);
}

static void
show_staging (StarstepWindow *self, const Options *options)
{
  const Document *document = starstep_model_get_document (self->model);
  const Looks *looks = &options->staging.looks;
  const Choice *shade = looks->shade ? choice_find (shades, looks->shade) : nullptr;

  if (starstep_editing_is_on (self->editing))
    starstep_editing_set_on (self->editing, false);
  for (guint lane = 0; lane < MAX_LANES; lane++)
    starstep_card_prefer_view (window_get_card (self, lane),
                               lane < document->n_lanes ? looks->views[MAX_LANES - document->n_lanes + lane] : nullptr);
  starstep_model_set_shade (self->model, shade ? (Shade) (shade - shades) : SHADE_F);
  show_page (self, looks->page ? looks->page : "state");
  starstep_model_set_breakpoints (self->model, &options->staging.breakpoints);
  player_set_linked (document->player, true);
  player_seek (document->player, options->step);
  window_actions_update (self);
  window_work_keep_shown (self);
  window_work_changed (self);
}

void
window_stage (StarstepWindow *self, const Options *options)
{
  self->work.lesson->at = options->staging.stop;
  show_staging (self, options);
}

bool
window_open_document (StarstepWindow *self, ProblemFile *file, GError **error)
{
  g_autoptr (ProblemFile) taken = file;
  Options options = OPTIONS_DEFAULT;

  window_stop_loading (self);
  if (!stored_adopt (file, &options, error) ||
      !starstep_model_open (self->model, g_steal_pointer (&taken), &options, error))
    return false;
  window_stage (self, &options);
  return true;
}

static void
show_stop (StarstepWindow *self, guint index)
{
  const Stop *stop = self->work.lesson->stops->pdata[index];
  g_autofree char *name = document_dup_name (starstep_model_get_document (self->model));
  g_autoptr (ProblemFile) old = problem_file_ref (self->work.file);
  g_autoptr (GError) error = nullptr;
  ProblemFile *file = archive_wrap (stop->moment.problem, name, window_work_get_path (self));

  /* Even a stop that cannot be shown can be passed, mended or removed. */
  self->work.lesson->at = index;
  starstep_lesson_panel_show_notes (self->work.panel, false);
  window_work_follow (self, file);
  if (starstep_model_open (self->model, file, &stop->moment.options, &error)) {
    show_staging (self, &stop->moment.options);
    return;
  }
  window_work_follow (self, old);
  window_work_changed (self);
  starstep_model_fail (self->model, error->message);
}

static void
stop_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  StarstepWindow *self = data;
  guint index = g_variant_get_int32 (parameter);

  if (index < self->work.lesson->stops->len &&
      !(index == self->work.lesson->at && starstep_lesson_panel_shows_notes (self->work.panel)))
    show_stop (self, index);
  else
    starstep_lesson_panel_show_notes (self->work.panel, index != self->work.lesson->at);
  window_lesson_update (self);
}

static void
pass_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  StarstepWindow *self = data;
  guint at = self->work.lesson->at;

  show_stop (self, g_str_equal (g_action_get_name (G_ACTION (action)), "next-stop") ? at + 1 : at - 1);
}

static void
take_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  StarstepWindow *self = data;
  bool is_new = g_str_equal (g_action_get_name (G_ACTION (action)), "add-stop");
  g_autoptr (GError) error = nullptr;
  g_auto (Moment) moment = {};

  if (!window_capture (self, &moment, &error)) {
    starstep_model_fail (self->model, error->message);
    return;
  }
  (is_new ? lesson_add_stop : lesson_retake_stop) (self->work.lesson, &moment);
  starstep_lesson_panel_show_notes (self->work.panel, false);
  window_work_keep_shown (self);
  window_work_changed (self);
  if (is_new)
    starstep_lesson_panel_take_keys (self->work.panel);
  else
    adw_toast_overlay_add_toast (self->toasts, adw_toast_new (_ ("The stop now shows the panes as they are")));
}

static void
move_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Lesson *lesson = STARSTEP_WINDOW (data)->work.lesson;
  bool later = g_str_equal (g_action_get_name (G_ACTION (action)), "stop-later");

  lesson_move_stop (lesson, later ? lesson->at + 1 : lesson->at - 1);
  window_work_changed (data);
}

static void
task_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  lesson_set_task (STARSTEP_WINDOW (data)->work.lesson, g_variant_get_boolean (state));
  window_work_changed (data);
}

static void
remove_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  StarstepWindow *self = data;
  AdwToast *toast = adw_toast_new (_ ("The stop is removed"));

  lesson_remove_stop (self->work.lesson);
  if (self->work.lesson->stops->len > 0)
    show_stop (self, self->work.lesson->at);
  window_work_changed (self);
  adw_toast_set_button_label (toast, _ ("Undo"));
  adw_toast_set_action_name (toast, "win.restore-stop");
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
restore_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  StarstepWindow *self = data;

  if (lesson_restore_stop (self->work.lesson))
    show_stop (self, self->work.lesson->at);
}

static void
write_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  StarstepWindow *self = data;

  starstep_lesson_panel_set_writing (self->work.panel, g_variant_get_boolean (state));
  window_lesson_update (self);
  if (g_variant_get_boolean (state))
    starstep_lesson_panel_take_keys (self->work.panel);
  else
    gtk_window_set_focus (GTK_WINDOW (self), nullptr);
}

bool
window_lesson_leave (StarstepWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (!starstep_lesson_panel_is_writing (self->work.panel))
    return false;
  if (focus && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->work.panel)))
    gtk_window_set_focus (GTK_WINDOW (self), nullptr);
  else
    g_action_group_change_action_state (G_ACTION_GROUP (self), "write", g_variant_new_boolean (false));
  return true;
}

static void
show_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  starstep_lesson_panel_set_hidden (STARSTEP_WINDOW (data)->work.panel, !g_variant_get_boolean (state));
  window_lesson_update (data);
}

void
window_lesson_update (StarstepWindow *self)
{
  StarstepLessonPanel *panel = self->work.panel;
  const Lesson *lesson = self->work.lesson;
  bool slide = starstep_model_get_manner (self->model).slide;

  starstep_lesson_panel_refresh (panel, slide);

  const Stop *stop = starstep_lesson_panel_shows_notes (panel) ? nullptr : lesson_get_stop (lesson);
  action_update (self, "stop", g_variant_new_int32 (stop ? (int) lesson->at : NOTES_STOP));
  action_update (self, "task", g_variant_new_boolean (stop && stop->is_task));
  action_update (self, "write", g_variant_new_boolean (starstep_lesson_panel_is_writing (panel)));
  action_update (self, "show-lesson", g_variant_new_boolean (gtk_widget_get_visible (GTK_WIDGET (panel))));
  action_enable (self, "show-lesson", lesson->stops->len > 0 || *lesson->notes);
  action_enable (self, "write", !slide);
  action_enable (self, "previous-stop", lesson->at > 0);
  action_enable (self, "next-stop", lesson->at + 1 < lesson->stops->len);
  action_enable (self, "stop-earlier", stop && lesson->at > 0);
  action_enable (self, "stop-later", stop && lesson->at + 1 < lesson->stops->len);
  action_enable (self, "task", stop != nullptr);
  action_enable (self, "retake-stop", stop != nullptr);
  action_enable (self, "remove-stop", stop != nullptr);
}

/* Named after its title. null if there is no such lesson. */
static Source *
read_built_in (const char *name)
{
  g_autofree char *path = g_strconcat (LESSONS, name, nullptr);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, nullptr);

  if (bytes == nullptr)
    return nullptr;

  Source *source = source_new (name, g_bytes_get_data (bytes, nullptr), g_bytes_get_size (bytes), nullptr);
  g_autoptr (Groups) groups = groups_new (source, nullptr);
  g_autoptr (Wording) title = wording_read (groups_find (groups, "starstep", ""), "title");
  g_free (source->name);
  source->name = g_strdup (wording_get (title));
  return source;
}

static void
open_built_in (StarstepWindow *self, bool agreed, gpointer name)
{
  Source *source = agreed ? read_built_in (name) : nullptr;
  g_autoptr (GError) error = nullptr;

  if (source)
    window_open_document (self, problem_file_read (source, &archive_format, nullptr, nullptr), &error);
  g_assert_no_error (error);
}

static void
lesson_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  window_work_leave (self, open_built_in, g_variant_dup_string (name, nullptr), g_free);
}

static void
fill_menu (GMenu *menu)
{
  g_auto (GStrv) names = g_resources_enumerate_children (LESSONS, 0, nullptr);

  qsort ((void *) names, g_strv_length (names), sizeof *names, path_compare);
  for (guint i = 0; names[i]; i++) {
    g_autoptr (Source) source = read_built_in (names[i]);
    g_autofree char *label = g_strdup_printf ("%u. %s", i + 1, source->name);
    menu_append_choice (menu, label, "win.lesson", names[i]);
  }
}

void
window_lesson_init (StarstepWindow *self)
{
  static const GActionEntry entries[] = {
    { "lesson", lesson_cb, "s" },
    { "stop", stop_cb, "i", "0" },
    { "next-stop", pass_cb },
    { "previous-stop", pass_cb },
    { "show-lesson", nullptr, nullptr, "false", show_cb },
    { "write", nullptr, nullptr, "false", write_cb },
    { "add-stop", take_cb },
    { "retake-stop", take_cb },
    { "task", nullptr, nullptr, "false", task_cb },
    { "stop-earlier", move_cb },
    { "stop-later", move_cb },
    { "remove-stop", remove_cb },
    { "restore-stop", restore_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  self->work.panel = g_object_new (STARSTEP_TYPE_LESSON_PANEL, nullptr);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->header)), GTK_WIDGET (self->work.panel),
                              self->header);
  g_signal_connect_swapped (self->work.panel, "written", G_CALLBACK (window_work_changed), self);
  fill_menu (self->lesson_menu);
  menu_button_release_keys (self->lessons_button);
}
