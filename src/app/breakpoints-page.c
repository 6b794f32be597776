#include "app/fact-grid.h"
#include "app/pages.h"
#include "app/prompt.h"
#include "app/widgets.h"
#include "player/facts.h"
#include "player/numbers.h"

#include <glib/gi18n.h>

constexpr int HITS_LISTED = 6;

typedef struct {
  GtkWidget *box;
  GtkLabel *name;
  GtkLabel *status;
  GtkWidget *edit;
  GtkWidget *remove;
  GtkSwitch *toggle;
} Row;

struct _StarstepBreakpointsPage {
  GtkBox parent_instance;

  /* Template */
  GtkLabel *method;
  GtkBox *list;
  GtkMenuButton *add;
  GtkWidget *hits_head;
  GtkLabel *tally;
  StarstepFactGrid *hits;

  StarstepModel *model; /* borrowed */
  Row rows[MAX_BREAKPOINTS];
  Breakpoint asked; /* what the prompt is about, with no argument if it is new */
  bool updating;
};

G_DEFINE_FINAL_TYPE (StarstepBreakpointsPage, starstep_breakpoints_page, GTK_TYPE_BOX)

static void
change_cb (StarstepBreakpointsPage *self)
{
  Breakpoints breakpoints = starstep_model_get_document (self->model)->breakpoints;

  if (self->updating)
    return;
  for (guint i = 0; i < breakpoints.count && self->rows[i].box; i++)
    breakpoints.all[i].enabled = gtk_switch_get_active (self->rows[i].toggle);
  starstep_model_set_breakpoints (self->model, &breakpoints);
}

static void
remove_cb (StarstepBreakpointsPage *self, GtkWidget *button)
{
  Breakpoints breakpoints = starstep_model_get_document (self->model)->breakpoints;

  for (guint i = 0; i < breakpoints.count; i++)
    if (self->rows[i].remove == button)
      breakpoints_remove (&breakpoints, i);
  starstep_model_set_breakpoints (self->model, &breakpoints);
}

static void
answered_cb (gpointer data, const char *text)
{
  StarstepBreakpointsPage *self = data;
  Breakpoints breakpoints = starstep_model_get_document (self->model)->breakpoints;
  g_autoptr (GError) error = nullptr;
  guint i = N_PLAIN_BREAKS;

  while (i < breakpoints.count &&
         (breakpoints.all[i].type != self->asked.type || breakpoints.all[i].argument != self->asked.argument))
    i++;
  if (i < breakpoints.count ? breakpoints_edit (&breakpoints, i, text, &error)
                            : breakpoints_add (&breakpoints, self->asked.type, text, &error))
    starstep_model_set_breakpoints (self->model, &breakpoints);
  else
    starstep_model_fail (self->model, error->message);
}

static void
ask (StarstepBreakpointsPage *self, Breakpoint asked, const char *text, GtkWidget *target)
{
  Prompt prompt = { _ ("Pause at this state, as it is written on screen or in a trace"), text, nullptr, answered_cb };

  if (asked.type == BREAK_CONDITION)
    prompt = (Prompt){ _ ("Pause when this holds of the node selected: Lua on s, g, h and f"), text, "g > 10 and h < 3",
                       answered_cb };
  self->asked = asked;
  prompt_show (&prompt, self, target, nullptr);
}

/* `part` is a row's button, or its text. */
static void
edit_cb (StarstepBreakpointsPage *self, GtkWidget *part)
{
  const Breakpoints *breakpoints = &starstep_model_get_document (self->model)->breakpoints;

  for (guint i = N_PLAIN_BREAKS; i < breakpoints->count; i++)
    if (self->rows[i].box == gtk_widget_get_parent (part))
      ask (self, breakpoints->all[i], breakpoints->all[i].argument, self->rows[i].box);
}

static void
released_cb (GtkEventController *click, int n_presses, double x, double y, StarstepBreakpointsPage *self)
{
  edit_cb (self, gtk_event_controller_get_widget (click));
}

static Row
add_row (StarstepBreakpointsPage *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TEMPLATE_PATH ("breakpoint-row"));
  Row row = {
    GTK_WIDGET (gtk_builder_get_object (builder, "box")),    GTK_LABEL (gtk_builder_get_object (builder, "name")),
    GTK_LABEL (gtk_builder_get_object (builder, "status")),  GTK_WIDGET (gtk_builder_get_object (builder, "edit")),
    GTK_WIDGET (gtk_builder_get_object (builder, "remove")), GTK_SWITCH (gtk_builder_get_object (builder, "toggle"))
  };

  g_signal_connect_swapped (row.toggle, "notify::active", G_CALLBACK (change_cb), self);
  g_signal_connect_swapped (row.remove, "clicked", G_CALLBACK (remove_cb), self);
  g_signal_connect_swapped (row.edit, "clicked", G_CALLBACK (edit_cb), self);
  g_signal_connect (gtk_builder_get_object (builder, "click"), "released", G_CALLBACK (released_cb), self);
  gtk_box_append (self->list, row.box);
  return row;
}

static char *
tell_status (const Player *player, const Breakpoint *breakpoint, guint index)
{
  const Watch *watch = player_get_watch (player);
  const Search *search = player_get_active_run (player)->search;
  guint64 next;

  if (!breakpoint->enabled || watch == nullptr)
    return g_strdup (_ ("off"));
  if (watch_get_error (watch, index))
    return g_strdup (watch_get_error (watch, index));
  if (player_lacks_true_costs (player))
    return g_strdup (_ ("waiting for the true costs…"));

  guint count = watch_count_own (watch, index, search_get_shown (search), &next);
  if (count > 0)
    return g_strdup_printf (ngettext ("hit %s time so far", "hit %s times so far", count), count_text (count).text);
  if (next > 0)
    return g_strdup_printf (_ ("first hit ahead, at step %s"), count_text (next).text);
  if (watch_get_low (watch) == 0 && watch_get_high (watch) == search_get_steps (search) &&
      search_get_status (search) != SEARCH_RUNNING)
    return g_strdup (_ ("never hit in this run"));
  return g_strdup_printf (_ ("no hit in the %s steps checked"),
                          short_count_text (watch_get_high (watch) - watch_get_low (watch)).text);
}

static void
refresh (StarstepBreakpointsPage *self)
{
  const Document *document = starstep_model_get_document (self->model);
  const Player *player = document->player;
  const Run *run = player_get_active_run (player);
  const Watch *watch = player_get_watch (player);
  g_autofree char *pane = player_name_lane (player, player_get_active (player));
  g_autofree char *method = g_strdup_printf (_ ("in %s"), pane);
  guint n_hits = watch ? watch_count_hits (watch, search_get_shown (run->search)) : 0;
  g_autofree char *tally = g_strdup_printf (_ ("latest %u of %s"), MIN (n_hits, HITS_LISTED), count_text (n_hits).text);
  Hit hit = {};
  guint32 fired = player_get_hit (player, &hit) ? hit.fired : 0;

  self->updating = true;
  for (guint i = 0; i < MAX_BREAKPOINTS; i++) {
    const Breakpoint *breakpoint = &document->breakpoints.all[i];
    Row *row = &self->rows[i];

    if (row->box)
      gtk_widget_set_visible (row->box, i < document->breakpoints.count);
    if (i >= document->breakpoints.count)
      continue;

    g_autofree char *name = breakpoint_dup_label (breakpoint);
    g_autofree char *status = tell_status (player, breakpoint, i);
    *row = row->box ? *row : add_row (self);
    label_update (row->name, name);
    label_update (row->status, status);
    gtk_accessible_update_property (GTK_ACCESSIBLE (row->toggle), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_switch_set_active (row->toggle, breakpoint->enabled);
    gtk_widget_set_visible (row->edit, breakpoint->argument != nullptr);
    gtk_widget_set_visible (row->remove, breakpoint->argument != nullptr);
    widget_update_class (row->box, "hit", fired >> i & 1 || (watch && watch_get_error (watch, i)));
  }
  self->updating = false;
  label_update (self->method, method);
  label_update (self->tally, tally);
  gtk_widget_set_visible (self->hits_head, n_hits > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->hits), n_hits > 0);
  if (n_hits > 0)
    starstep_fact_grid_show (self->hits, facts_of_hits (watch, n_hits, HITS_LISTED));
}

static void
link_cb (StarstepBreakpointsPage *self, const char *address)
{
  guint64 step;

  if (facts_read_link (address, &step))
    player_seek (starstep_model_get_player (self->model), step);
}

static void
add_cb (GtkWidget *widget, const char *action, GVariant *name)
{
  StarstepBreakpointsPage *self = STARSTEP_BREAKPOINTS_PAGE (widget);
  Scene scene = starstep_model_get_scene (self->model, player_get_active (starstep_model_get_player (self->model)));
  g_autofree char *state = problem_format_state (
    scene.run->problem, scene.selected_state ? scene.selected_state : run_get_current (scene.run).state,
    STATE_AS_IN_FILE);
  BreakType type = (BreakType) (choice_find (break_types, g_variant_get_string (name, nullptr)) - break_types);

  ask (self, (Breakpoint){ type }, type == BREAK_CONDITION ? nullptr : state, GTK_WIDGET (self->add));
}

static void
starstep_breakpoints_page_class_init (StarstepBreakpointsPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (STARSTEP_TYPE_FACT_GRID);
  gtk_widget_class_install_action (widget_class, "breakpoints.add", "s", add_cb);
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("breakpoints-page"));
  gtk_widget_class_bind_template_child (widget_class, StarstepBreakpointsPage, method);
  gtk_widget_class_bind_template_child (widget_class, StarstepBreakpointsPage, list);
  gtk_widget_class_bind_template_child (widget_class, StarstepBreakpointsPage, add);
  gtk_widget_class_bind_template_child (widget_class, StarstepBreakpointsPage, hits_head);
  gtk_widget_class_bind_template_child (widget_class, StarstepBreakpointsPage, tally);
  gtk_widget_class_bind_template_child (widget_class, StarstepBreakpointsPage, hits);
  gtk_widget_class_bind_template_callback (widget_class, link_cb);
}

static void
starstep_breakpoints_page_init (StarstepBreakpointsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
starstep_breakpoints_page_new (StarstepModel *model)
{
  StarstepBreakpointsPage *self = g_object_new (STARSTEP_TYPE_BREAKPOINTS_PAGE, nullptr);

  self->model = model;
  starstep_model_watch_details (model, G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
