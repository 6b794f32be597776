/* The window's actions for editing and for new problems, and the edited problems that others have displaced. */
#include "app/edit-bar.h"
#include "app/edit-pointer.h"
#include "app/new-dialog.h"
#include "app/widgets.h"
#include "app/window-private.h"
#include "draw/painter.h"
#include "draw/views/views.h"

#include <glib/gi18n.h>

/* The section of the Open menu before which the edits that were put aside are listed. */
constexpr int MENU_PLACE = 1;

static Workbench *
get_workbench (StarstepWindow *self)
{
  return starstep_editing_get_workbench (self->editing);
}

/* A pane whose view cannot be edited in shows one that can, until editing ends. */
static void
choose_views (StarstepWindow *self, bool on)
{
  const ViewClass *map = painter_find (get_workbench (self)->shown)->map;

  for (guint lane = 0; lane < MAX_LANES; lane++) {
    StarstepCard *card = window_get_card (self, lane);
    if (on && !self->has_edit_views)
      self->usual_views[lane] = starstep_card_get_preferred_view (card);
    if (on || self->has_edit_views)
      starstep_card_prefer_view (card, !on ? self->usual_views[lane] : map ? map->name : board_view.name);
  }
  self->has_edit_views = on;
}

static void
editing_changed_cb (StarstepWindow *self)
{
  const Workbench *workbench = get_workbench (self);
  bool on = starstep_editing_is_on (self->editing);

  if (on != self->has_edit_views || workbench->editor != self->viewed_editor)
    choose_views (self, on);
  self->viewed_editor = workbench->editor;
  action_update (self, "edit", g_variant_new_boolean (on));
  action_update (self, "tool", g_variant_new_int32 ((int) (workbench->tool - workbench->editor->tools)));
  action_enable (self, "tool", on);
  action_enable (self, "command", on);
  action_enable (self, "undo", workbench_can_travel (workbench, -1));
  action_enable (self, "redo", workbench_can_travel (workbench, 1));
}

static void
edit_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  StarstepWindow *self = data;

  gtk_window_set_focus (GTK_WINDOW (self), nullptr);
  if (g_variant_get_boolean (state) && starstep_model_get_manner (self->model).predicting)
    g_action_group_change_action_state (G_ACTION_GROUP (self), "predict", g_variant_new_boolean (false));
  starstep_editing_set_on (self->editing, g_variant_get_boolean (state));
}

/* In Predict, a click is an answer. */
static void
model_changed_cb (StarstepWindow *self, Change changes)
{
  if (starstep_editing_is_on (self->editing) && starstep_model_get_manner (self->model).predicting)
    starstep_editing_set_on (self->editing, false);
}

/* Commands have an action of their own, and no keys: a number typed astray must not clear a graph. */
static void
tool_cb (GSimpleAction *action, GVariant *number, gpointer data)
{
  StarstepWindow *self = data;
  const Tool *tools = get_workbench (self)->editor->tools;
  bool wants_command = g_str_equal (g_action_get_name (G_ACTION (action)), "command");
  g_autoptr (GError) error = nullptr;

  gtk_window_set_focus (GTK_WINDOW (self), nullptr);
  for (int i = 0; tools[i].name; i++)
    if (i == g_variant_get_int32 (number) && wants_command == (tools[i].gesture == GESTURE_COMMAND))
      workbench_use (get_workbench (self), &tools[i], g_random_int (), &error);
  choose_views (self, true);
  starstep_editing_report (self->editing, error);
}

static void
travel_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  StarstepWindow *self = data;
  g_autoptr (GError) error = nullptr;

  workbench_travel (get_workbench (self), g_str_equal (g_action_get_name (G_ACTION (action)), "undo") ? -1 : 1, &error);
  starstep_editing_report (self->editing, error);
  if (error && !starstep_editing_is_on (self->editing))
    starstep_model_fail (self->model, error->message);
}

bool
window_editing_leave (StarstepWindow *self)
{
  if (!starstep_editing_is_on (self->editing))
    return false;
  if (workbench_cancel (get_workbench (self)) || gtk_window_get_focus (GTK_WINDOW (self)))
    starstep_editing_report (self->editing, nullptr);
  else
    starstep_editing_set_on (self->editing, false);
  gtk_window_set_focus (GTK_WINDOW (self), nullptr);
  return true;
}

/* An item of the menu gives its place in the array, which never closes up. */
static void
displaced_cb (StarstepWindow *self, Problem *problem, const char *name)
{
  if (window_work_releases (self, problem))
    return;

  g_autofree char *number = g_strdup_printf ("%u", self->aside->len);
  g_autofree char *markup = g_markup_printf_escaped (_ ("Your edit of “%s” waits in the Open menu"), name);
  AdwToast *toast = adw_toast_new (markup);

  g_ptr_array_add (self->aside, editor_wrap (problem, name));
  menu_append_choice (self->aside_menu, name, "win.bring-back", number);
  adw_toast_set_button_label (toast, _ ("Bring Back"));
  adw_toast_set_action_name (toast, "win.bring-back");
  adw_toast_set_action_target_value (toast, g_variant_new_string (number));
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
bring_back (StarstepWindow *self, bool agreed, gpointer number)
{
  guint64 index = g_ascii_strtoull (g_variant_get_string (number, nullptr), nullptr, 10);
  const ProblemFile *file = index < self->aside->len ? self->aside->pdata[index] : nullptr;
  g_autoptr (GError) error = nullptr;

  if (file == nullptr || !agreed)
    return;
  if (!starstep_model_open (self->model, editor_wrap (file->data, file->source->name), nullptr, &error) ||
      !starstep_model_replace_problem (self->model, file->data, 0, &error)) {
    starstep_model_fail (self->model, error->message);
    return;
  }

  g_clear_pointer (&self->work.kept_problem, problem_unref);
  window_work_changed (self);
  g_clear_pointer ((ProblemFile **) &self->aside->pdata[index], problem_file_free);
  for (int i = g_menu_model_get_n_items (G_MENU_MODEL (self->aside_menu)); i-- > 0;) {
    g_autoptr (GVariant) target =
      g_menu_model_get_item_attribute_value (G_MENU_MODEL (self->aside_menu), i, G_MENU_ATTRIBUTE_TARGET, nullptr);
    if (g_variant_equal (target, number))
      g_menu_remove (self->aside_menu, i);
  }
}

static void
bring_back_cb (GSimpleAction *action, GVariant *number, gpointer self)
{
  window_work_leave (self, bring_back, g_variant_ref (number), (GDestroyNotify) g_variant_unref);
}

static void
open_made (StarstepWindow *self, bool agreed, gpointer file)
{
  g_autoptr (GError) error = nullptr;

  if (!agreed)
    return;
  if (!starstep_model_open (self->model, problem_file_ref (file), nullptr, &error))
    starstep_model_fail (self->model, error->message);
  else if (starstep_editing_is_on (self->editing))
    starstep_editing_set_on (self->editing, true);
}

static void
made_cb (StarstepWindow *self, Problem *problem, const char *name)
{
  window_work_leave (self, open_made, editor_wrap (problem, name), (GDestroyNotify) problem_file_free);
}

static void
new_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *dialog = starstep_new_dialog_new (self, &STARSTEP_WINDOW (self)->recipe);

  g_signal_connect_object (dialog, "made", G_CALLBACK (made_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
free_aside (gpointer file)
{
  if (file)
    problem_file_free (file);
}

void
window_editing_init (StarstepWindow *self)
{
  static const GActionEntry entries[] = {
    { "edit", nullptr, nullptr, "false", edit_cb },
    { "tool", tool_cb, "i", "0" },
    { "command", tool_cb, "i" },
    { "undo", travel_cb },
    { "redo", travel_cb },
    { "bring-back", bring_back_cb, "s" },
    { "new", new_cb },
  };

  self->editing = starstep_editing_new (self->model);
  self->aside = g_ptr_array_new_with_free_func (free_aside);
  self->aside_menu = g_menu_new ();
  g_object_set_data_full (G_OBJECT (self), "editing", self->editing, g_object_unref);
  g_object_set_data_full (G_OBJECT (self), "aside", self->aside, (GDestroyNotify) g_ptr_array_unref);
  g_menu_insert_section (G_MENU (gtk_menu_button_get_menu_model (self->open_button)), MENU_PLACE, _ ("Edits Put Aside"),
                         G_MENU_MODEL (self->aside_menu));
  g_object_unref (self->aside_menu);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->header)), starstep_edit_bar_new (self->editing),
                              self->header);
  for (guint lane = 0; lane < MAX_LANES; lane++)
    edit_pointer_attach (starstep_card_get_stage (window_get_card (self, lane)), lane, self->editing);
  g_signal_connect_swapped (self->editing, "changed", G_CALLBACK (editing_changed_cb), self);
  g_signal_connect_swapped (self->editing, "displaced", G_CALLBACK (displaced_cb), self);
  starstep_model_watch (self->model, G_CALLBACK (model_changed_cb), self);
}
