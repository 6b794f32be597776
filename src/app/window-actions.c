/* The commands of the window. While a solution is being played, those that step move through it instead. */
#include "app/desktop.h"
#include "app/dialogs.h"
#include "app/export-dialog.h"
#include "app/sidebar.h"
#include "app/widgets.h"
#include "app/window-private.h"

static Player *
get_player (StarstepWindow *self)
{
  return starstep_model_get_player (self->model);
}

/* Whoever drives the window from outside reads the states at once, before the next frame. */
static void
finish (StarstepWindow *self)
{
  starstep_model_wake (self->model);
  window_actions_update (self);
}

static void
move (StarstepWindow *self, int steps)
{
  Playback *playback = starstep_model_get_playback (self->model);

  if (playback)
    playback_step (playback, steps);
  else if (ABS (steps) == 1)
    player_step (get_player (self), steps);
  else
    player_seek (get_player (self), steps < 0 ? 0 : STEP_END);
  finish (self);
}

static void
step_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  move (self, 1);
}

static void
step_back_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  move (self, -1);
}

static void
start_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  move (self, -G_MAXINT);
}

static void
end_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  move (self, G_MAXINT);
}

static void
set_playing_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  StarstepWindow *self = data;
  Playback *playback = starstep_model_get_playback (self->model);

  if (playback)
    playback_set_playing (playback, g_variant_get_boolean (state));
  else if (g_variant_get_boolean (state) != starstep_model_is_playing (self->model))
    player_set_playing (get_player (self), g_variant_get_boolean (state));
  finish (self);
}

static void
play_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_action_change_state (G_ACTION (action),
                         g_variant_new_boolean (!starstep_model_is_playing (STARSTEP_WINDOW (self)->model)));
}

static void
seek_cb (GSimpleAction *action, GVariant *step, gpointer self)
{
  player_seek (get_player (self), g_variant_get_uint64 (step));
  finish (self);
}

static void
skip_cb (GSimpleAction *action, GVariant *direction, gpointer self)
{
  const char *name = g_action_get_name (G_ACTION (action));
  Skip skip = g_str_equal (name, "step-over") ? SKIP_OVER : g_str_equal (name, "step-out") ? SKIP_OUT : SKIP_LAYER;

  player_skip (get_player (self), skip, g_variant_get_int32 (direction) > 0);
  finish (self);
}

static void
go_to_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (gtk_widget_get_visible (GTK_WIDGET (STARSTEP_WINDOW (data)->transport)))
    starstep_transport_ask_step (STARSTEP_WINDOW (data)->transport);
}

static void
speed_cb (GSimpleAction *action, GVariant *marks, gpointer data)
{
  starstep_transport_change_speed (STARSTEP_WINDOW (data)->transport, g_variant_get_int32 (marks));
}

static void
linked_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  player_set_linked (get_player (self), g_variant_get_boolean (state));
  finish (self);
}

static void
switch_pane_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  player_set_active (get_player (self),
                     (player_get_active (get_player (self)) + 1) % player_count_lanes (get_player (self)));
  finish (self);
}

static void
two_panes_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  starstep_model_set_lanes (STARSTEP_WINDOW (data)->model, g_variant_get_boolean (state) ? 2 : 1);
}

static void
next_case_cb (GSimpleAction *action, GVariant *direction, gpointer data)
{
  StarstepWindow *self = data;
  const Document *document = starstep_model_get_document (self->model);
  guint n_cases = document->file->n_cases;

  starstep_model_set_case (self->model,
                           (document->case_index + (g_variant_get_int32 (direction) > 0 ? 1 : n_cases - 1)) % n_cases);
}

static void
shade_cb (GSimpleAction *action, GVariant *name, gpointer data)
{
  const Choice *shade = choice_find (shades, g_variant_get_string (name, nullptr));

  if (shade)
    starstep_model_set_shade (STARSTEP_WINDOW (data)->model, (Shade) (shade - shades));
}

static void
difference_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  starstep_model_set_shade (STARSTEP_WINDOW (data)->model, g_variant_get_boolean (state) ? SHADE_DIFFERENCE : SHADE_F);
}

static void
page_cb (GSimpleAction *action, GVariant *name, gpointer data)
{
  StarstepWindow *self = data;

  g_simple_action_set_state (action, name);
  sidebar_show_page (self->sidebar, g_variant_get_string (name, nullptr));
  gtk_widget_set_visible (GTK_WIDGET (self->sidebar), true);
}

static void
setup_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_action_group_activate_action (self, "page", g_variant_new_string ("setup"));
}

static void
dark_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  desktop_set_dark (g_variant_get_boolean (state));
}

static void
keep_ends_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  starstep_model_keep_guessed_ends (STARSTEP_WINDOW (data)->model);
}

static void
escape_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  StarstepWindow *self = data;

  if (starstep_model_get_playback (self->model))
    starstep_model_close_playback (self->model);
  else if (!window_editing_leave (self) && !window_lesson_leave (self) && !window_teaching_leave (self))
    starstep_model_select (self->model, player_get_active (get_player (self)), (Pick){ nullptr, NO_NODE });
}

static void
export_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  starstep_export_dialog_open (self);
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  dialogs_show_about (self);
}

void
window_actions_init (StarstepWindow *self)
{
  static const GActionEntry entries[] = {
    { "step", step_cb },
    { "step-back", step_back_cb },
    { "play", play_cb, nullptr, "false", set_playing_cb },
    { "seek", seek_cb, "t", "uint64 0", seek_cb },
    { "start", start_cb },
    { "end", end_cb },
    { "step-layer", skip_cb, "i" },
    { "step-over", skip_cb, "i" },
    { "step-out", skip_cb, "i" },
    { "go-to", go_to_cb },
    { "speed", speed_cb, "i" },
    { "linked", nullptr, nullptr, "true", linked_cb },
    { "switch-pane", switch_pane_cb },
    { "two-panes", nullptr, nullptr, "true", two_panes_cb },
    { "next-case", next_case_cb, "i" },
    { "shade", shade_cb, "s", "'f'" },
    { "difference", nullptr, nullptr, "false", difference_cb },
    { "page", page_cb, "s", "'state'" },
    { "setup", setup_cb },
    { "dark", nullptr, nullptr, "false", dark_cb },
    { "keep-ends", keep_ends_cb },
    { "escape", escape_cb },
    { "export", export_cb },
    { "about", about_cb },
  };
  g_autoptr (GPropertyAction) sidebar = g_property_action_new ("sidebar", self->sidebar, "visible");

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (sidebar));
}

void
window_actions_update (StarstepWindow *self)
{
  const Document *document = starstep_model_get_document (self->model);
  Shade shade = starstep_model_get_shade (self->model);

  action_update (self, "play", g_variant_new_boolean (starstep_model_is_playing (self->model)));
  action_update (self, "seek", g_variant_new_uint64 (player_get_step (document->player)));
  action_update (self, "linked", g_variant_new_boolean (player_is_linked (document->player)));
  action_update (self, "two-panes", g_variant_new_boolean (document->n_lanes > 1));
  action_update (self, "shade", g_variant_new_string (shades[shade].name));
  action_update (self, "difference", g_variant_new_boolean (shade == SHADE_DIFFERENCE));
  action_update (self, "dark", g_variant_new_boolean (adw_style_manager_get_dark (adw_style_manager_get_default ())));
  action_enable (self, "continue", player_get_watch (document->player) != nullptr);
  action_enable (self, "linked", document->n_lanes > 1);
  action_enable (self, "switch-pane", document->n_lanes > 1);
  action_enable (self, "next-case", document->file->n_cases > 1);
}
