/* The window's commands for debugging a heuristic. */
#include "app/drafts.h"
#include "app/editor.h"
#include "app/window-private.h"
#include "draw/views/source.h"

/* The source goes on the left and its audit on the right, both of the same run. */
static void
lay_out_source (StarstepWindow *self, guint lane)
{
  const Document *document = starstep_model_get_document (self->model);
  RunSpec spec = document_get_spec (document, lane);

  if (document->n_lanes == 1)
    starstep_model_set_lanes (self->model, MAX_LANES);
  starstep_model_set_spec (self->model, 0, &spec);
  starstep_model_set_spec (self->model, 1, &spec);
  player_set_active (document->player, 0);
  starstep_card_prefer_view (self->right, "audit");
  starstep_card_edit (self->left);
}

/* "script" and "table" begin a heuristic of that sort. "current" shows the one in use. */
static void
debug_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  StarstepWindow *self = data;
  const char *what = g_variant_get_string (parameter, nullptr);
  const Document *document = starstep_model_get_document (self->model);
  guint lane = starstep_model_get_informed_lane (self->model);

  if (!algorithm_is_informed (document_get_spec (document, lane).search.algorithm))
    starstep_model_set_run_option (self->model, lane, "algorithm", "astar");
  if (g_str_equal (what, "script") && !drafts_use_script (self->model, lane))
    return;
  if (g_str_equal (what, "table") &&
      !(document->problem->kind->takes_tables && drafts_use_table (self->model, lane, nullptr, nullptr)))
    return;
  if (source_view.suits (player_get_run (document->player, lane)))
    lay_out_source (self, lane);
  else
    starstep_card_prefer_view (window_get_card (self, lane), "audit");
}

/* The program may have been changed, so nothing that it has answered still counts. */
static void
rerun_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  StarstepWindow *self = data;
  const Document *document = starstep_model_get_document (self->model);
  Inspector *inspector = starstep_model_get_inspector (self->model);

  for (guint lane = 0; lane < document->n_lanes; lane++) {
    RunSpec spec = document_get_spec (document, lane);
    if (spec.command == nullptr)
      continue;
    starstep_model_set_spec (self->model, lane, &spec);
    inspector_cancel (inspector, lane);
    inspector_audit (inspector, lane, true);
  }
}

static void
continue_cb (GSimpleAction *action, GVariant *direction, gpointer data)
{
  StarstepWindow *self = data;

  player_continue (starstep_model_get_player (self->model), g_variant_get_int32 (direction) > 0);
  window_actions_update (self);
}

static void
edit_value_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  StarstepWindow *self = data;

  gtk_widget_activate_action (GTK_WIDGET (window_get_card (self, starstep_model_get_informed_lane (self->model))),
                              "card.edit-value", nullptr);
}

/* Most controls take no focus when clicked, and the next shortcut would be typed into the source. */
static void
pressed_cb (GtkEventController *click, int n_presses, double x, double y, GtkWidget *window)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  GtkWidget *editor = focus ? gtk_widget_get_ancestor (focus, STARSTEP_TYPE_EDITOR) : nullptr;
  GtkWidget *target = gtk_widget_pick (window, x, y, GTK_PICK_DEFAULT);
  bool in_popover = gdk_event_get_surface (gtk_event_controller_get_current_event (click)) !=
                    gtk_native_get_surface (GTK_NATIVE (window));

  if (editor && target && !in_popover && !gtk_widget_is_ancestor (target, editor))
    gtk_window_set_focus (GTK_WINDOW (window), nullptr);
}

void
window_debug_init (StarstepWindow *self)
{
  static const GActionEntry entries[] = {
    { "debug", debug_cb, "s" }, { "rerun", rerun_cb }, { "continue", continue_cb, "i" }, { "edit-value", edit_value_cb }
  };
  gpointer click = gtk_gesture_click_new ();

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect (click, "pressed", G_CALLBACK (pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  drafts_follow_files (self->model);
}
