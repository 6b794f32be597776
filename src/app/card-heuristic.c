/* A card's choice of heuristic, and the ways to give it one's own. */
#include "app/card-private.h"
#include "app/dialogs.h"
#include "app/drafts.h"
#include "app/prompt.h"
#include "app/widgets.h"
#include "player/why.h"
#include "problems/flatpak.h"

#include <glib/gi18n.h>

void
card_fill_heuristic_menu (StarstepCard *self, const Run *run)
{
  bool informed = run_is_informed (run);
  const Choice *built_in = run_get_heuristic (run);
  g_autofree char *label = run_dup_heuristic_label (run);
  g_autofree char *current = g_utf8_make_valid (run->spec.heuristic, -1);
  GMenu *menu = starstep_chooser_reset (self->heuristic, informed ? label : _ ("Not used"));
  g_autoptr (GPtrArray) drafts = drafts_list (starstep_model_get_document (self->model));
  g_autoptr (GMenu) own = g_menu_new ();

  for (const Choice *choice = run->problem->kind->get_heuristics (run->problem); choice->name; choice++)
    menu_append_choice (menu, _ (choice->label), "card.heuristic", choice->name);
  if (built_in == nullptr && !g_ptr_array_find_with_equal_func (drafts, run->spec.heuristic, g_str_equal, nullptr))
    menu_append_choice (menu, label, "card.heuristic", current);
  for (guint i = 0; i < drafts->len; i++) {
    g_autofree char *name = g_filename_display_basename (drafts->pdata[i]);
    g_autofree char *words = g_strdup_printf (_ ("%s (draft)"), name);
    if (g_utf8_validate (drafts->pdata[i], -1, nullptr))
      menu_append_choice (menu, words, "card.heuristic", drafts->pdata[i]);
  }
  menu_append_choice (own, _ ("Write Your Own in Lua"), "card.write", "script");
  if (run->problem->kind->takes_tables)
    menu_append_choice (own, _ ("Edit a Table of Values"), "card.write", "table");
  g_menu_append (own, _ ("From a File…"), "card.open-heuristic");
  g_menu_append (own, _ ("From a Program…"), "card.command");
  g_menu_append_section (menu, nullptr, G_MENU_MODEL (own));
  action_update (self->actions, "heuristic", g_variant_new_string (current));
  gtk_widget_set_sensitive (GTK_WIDGET (self->heuristic), informed);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->heuristic),
                               informed && built_in && built_in->summary ? _ (built_in->summary) : nullptr);
}

static void
heuristic_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  StarstepCard *self = data;
  g_autoptr (GVariant) current = g_action_get_state (G_ACTION (action));

  /* A command's text is no file's name, and a script's may have been edited. */
  if (!g_variant_equal (current, value) || run_get_heuristic (card_get_run (self)))
    starstep_model_set_run_option (self->model, self->lane, "heuristic", g_variant_get_string (value, nullptr));
}

static void
file_chosen_cb (const char *path, gpointer data)
{
  StarstepCard *self = data;

  starstep_model_set_run_option (self->model, self->lane, "heuristic", path);
}

static void
open_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  dialogs_choose_file (data, _ ("Open a Heuristic"), file_chosen_cb);
}

static void
write_cb (GSimpleAction *action, GVariant *what, gpointer data)
{
  StarstepCard *self = data;

  player_set_active (starstep_model_get_player (self->model), self->lane);
  gtk_widget_activate_action_variant (data, "win.debug", what);
}

static void
command_given_cb (gpointer data, const char *command)
{
  StarstepCard *self = data;

  starstep_model_set_run_option (self->model, self->lane, "heuristic-command", command);
  inspector_cancel (starstep_model_get_inspector (self->model), self->lane);
  inspector_audit (starstep_model_get_inspector (self->model), self->lane, true);
}

static void
command_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  StarstepCard *self = data;
  g_autofree char *question = g_strjoin ("\n\n", _ ("Run a program that reads a state on each line and prints its h"),
                                         flatpak_get_advice (), nullptr);
  Prompt prompt = { question, card_get_run (self)->spec.command, "python3 /path/to/heuristic.py", command_given_cb };

  prompt_show (&prompt, self, GTK_WIDGET (self->heuristic), nullptr);
}

/* The selected node, if its h can be typed in. */
static const void *
get_editable (StarstepCard *self)
{
  const Run *run = card_get_run (self);

  if (!run->problem->kind->takes_tables || !run_is_informed (run))
    return nullptr;
  return starstep_model_get_scene (self->model, self->lane).selected_state;
}

static void
value_given_cb (gpointer data, const char *value)
{
  StarstepCard *self = data;

  if (get_editable (self))
    drafts_use_table (self->model, self->lane, get_editable (self), value);
}

/* In the frame after a click: a popover that opened during it would cancel the gesture that selects the node. */
static gboolean
ask_value_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer place)
{
  StarstepCard *self = STARSTEP_CARD (widget);
  const void *state = get_editable (self);
  const Run *run = card_get_run (self);

  if (state == nullptr)
    return G_SOURCE_REMOVE;

  g_autofree char *name = problem_format_state (run->problem, state, STATE_FOR_PEOPLE);
  g_autofree char *question = g_strdup_printf (_ ("h of %s"), name);
  NumberText value = drafts_get_value (run, state);
  prompt_show (&(Prompt){ question, value.text, nullptr, value_given_cb }, self, GTK_WIDGET (self->stage), place);
  return G_SOURCE_REMOVE;
}

static void
edit_value (StarstepCard *self, double x, double y)
{
  GdkRectangle place = { (int) x, (int) y - 20, 1, 40 };

  gtk_widget_add_tick_callback (GTK_WIDGET (self), ask_value_cb, g_memdup2 (&place, sizeof place), g_free);
}

static void
edit_value_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  StarstepCard *self = data;

  edit_value (self, gtk_widget_get_width (GTK_WIDGET (self->stage)) / 2.0, 30);
}

static void
released_cb (StarstepCard *self, int n_presses, double x, double y)
{
  if (n_presses == 2)
    edit_value (self, x, y);
}

static void
cause_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  StarstepCard *self = data;
  Cause cause;

  if (!why_not_optimal (card_get_run (self), &cause))
    return;
  g_free (cause.text);
  starstep_model_keep_guessed_ends (self->model);
  starstep_model_select (self->model, self->lane, (Pick){ cause.state, NO_NODE });
  player_seek (starstep_model_get_player (self->model), cause.step);
  gtk_widget_activate_action (data, "win.page", "s", "state");
}

void
card_heuristic_init (StarstepCard *self)
{
  static const GActionEntry entries[] = {
    { "heuristic", heuristic_cb, "s", "''" },
    { "open-heuristic", open_cb },
    { "write", write_cb, "s" },
    { "command", command_cb },
    { "edit-value", edit_value_cb },
    { "cause", cause_cb },
  };
  gpointer click = gtk_gesture_click_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->stage), click);
}
