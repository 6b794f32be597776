/* Present and Predict. Both keep the cards, with their cameras and keys, and hide what stands around them. Whatever
 * else is in the window's column, such as a banner, stays and is enlarged with the rest. */
#include "app/magnifier.h"
#include "app/quiz-bar.h"
#include "app/widgets.h"
#include "app/window-private.h"
#include "player/numbers.h"

#include <glib/gi18n.h>

static bool
is_on (StarstepWindow *self, const char *action)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self), action);
  return g_variant_get_boolean (state);
}

static void
switch_off (StarstepWindow *self, const char *action)
{
  g_action_group_change_action_state (G_ACTION_GROUP (self), action, g_variant_new_boolean (false));
}

static bool
is_plain (StarstepWindow *self)
{
  Manner manner = starstep_model_get_manner (self->model);

  return !manner.slide && !manner.predicting;
}

bool
window_wants_sidebar (StarstepWindow *self)
{
  return is_plain (self) ? gtk_widget_get_visible (GTK_WIDGET (self->sidebar)) : self->had_sidebar;
}

void
window_want_sidebar (StarstepWindow *self, bool wanted)
{
  if (is_plain (self))
    gtk_widget_set_visible (GTK_WIDGET (self->sidebar), wanted);
  else
    self->had_sidebar = wanted;
}

static void
manner_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  StarstepWindow *self = data;
  GtkWidget *sidebar = GTK_WIDGET (self->sidebar);
  Manner old = starstep_model_get_manner (self->model);

  g_simple_action_set_state (action, state);

  bool slide = is_on (self, "present");
  Manner manner = { slide, slide && is_on (self, "pseudocode"), is_on (self, "predict") };
  bool plain = !slide && !manner.predicting;

  starstep_model_set_manner (self->model, manner);
  /* Every page of the sidebar knows the order of the open list, or the steps to come. */
  if (!old.slide && !old.predicting)
    self->had_sidebar = gtk_widget_get_visible (sidebar);
  gtk_widget_set_visible (sidebar, plain && self->had_sidebar);
  gtk_widget_set_visible (self->header, !slide);
  gtk_widget_set_visible (GTK_WIDGET (self->legend), !slide);
  gtk_widget_set_visible (GTK_WIDGET (self->transport), plain);
  gtk_widget_set_visible (self->quiz_bar, manner.predicting);
  gtk_widget_set_visible (self->slide_bar, slide);
  action_enable (self, "pseudocode", slide);
  window_lesson_update (self);
  magnifier_set_on (self->magnifier, slide);
  gtk_window_set_focus (GTK_WINDOW (self), nullptr);
  if (manner.predicting && !old.predicting) {
    player_set_playing (starstep_model_get_player (self->model), false);
    starstep_model_close_playback (self->model);
  }
  if (slide != old.slide)
    (slide ? gtk_window_fullscreen : gtk_window_unfullscreen) (GTK_WINDOW (self));
}

/* To ask for the sidebar is to ask for the usual window. */
static void
sidebar_shown_cb (StarstepWindow *self)
{
  if (is_plain (self))
    return;
  self->had_sidebar = true;
  switch_off (self, "present");
  switch_off (self, "predict");
}

static void
fullscreen_changed_cb (StarstepWindow *self)
{
  if (self->model && !gtk_window_is_fullscreen (GTK_WINDOW (self)) && is_on (self, "present"))
    switch_off (self, "present");
}

static void
show_step (GtkLabel *label)
{
  StarstepWindow *self = STARSTEP_WINDOW (gtk_widget_get_root (GTK_WIDGET (label)));
  guint64 step = player_get_step (starstep_model_get_player (self->model));
  g_autofree char *text = g_strdup_printf (_ ("Step %s"), count_text (step).text);

  label_update (label, starstep_model_get_manner (self->model).predicting ? "" : text);
}

bool
window_teaching_leave (StarstepWindow *self)
{
  const char *action = is_on (self, "present") ? "present" : is_on (self, "predict") ? "predict" : nullptr;

  if (action)
    switch_off (self, action);
  return action != nullptr;
}

void
window_teaching_init (StarstepWindow *self)
{
  static const GActionEntry entries[] = {
    { "present", nullptr, nullptr, "false", manner_cb },
    { "pseudocode", nullptr, nullptr, "false", manner_cb },
    { "predict", nullptr, nullptr, "false", manner_cb },
  };
  AdwApplicationWindow *window = ADW_APPLICATION_WINDOW (self);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TEMPLATE_PATH ("slide-bar"));
  g_autoptr (GtkWidget) column = g_object_ref (adw_application_window_get_content (window));

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  action_enable (self, "pseudocode", false);
  self->quiz_bar = starstep_quiz_bar_new (self->model);
  self->slide_bar = GTK_WIDGET (gtk_builder_get_object (builder, "bar"));
  gtk_box_append (GTK_BOX (column), self->quiz_bar);
  gtk_box_append (GTK_BOX (column), self->slide_bar);
  starstep_model_watch_details (self->model, G_CALLBACK (show_step), gtk_builder_get_object (builder, "step"));

  self->magnifier = magnifier_new ();
  adw_application_window_set_content (window, nullptr);
  adw_bin_set_child (self->magnifier, column);
  adw_application_window_set_content (window, GTK_WIDGET (self->magnifier));
  g_signal_connect_object (self->sidebar, "show", G_CALLBACK (sidebar_shown_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (fullscreen_changed_cb), nullptr);
}
