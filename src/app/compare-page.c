#include "app/fact-grid.h"
#include "app/pages.h"
#include "app/widgets.h"
#include "draw/painter.h"
#include "player/facts.h"
#include "player/numbers.h"
#include "player/why.h"

#include <glib/gi18n.h>

constexpr GTimeSpan TURN = 2 * G_TIME_SPAN_MILLISECOND;

struct _StarstepComparePage {
  GtkBox parent_instance;

  /* Template */
  StarstepFactGrid *shown;
  GtkLabel *whole_title;
  StarstepFactGrid *whole;
  GtkWidget *difference;
  GtkWidget *parting;
  GtkLabel *reason;

  StarstepModel *model; /* borrowed */

  /* While the first difference is looked for. */
  guint idle;
  guint64 step;
};

G_DEFINE_FINAL_TYPE (StarstepComparePage, starstep_compare_page, GTK_TYPE_BOX)

static gboolean
look_cb (gpointer data)
{
  StarstepComparePage *self = data;
  Player *player = starstep_model_get_player (self->model);
  const Run *runs[] = { player_get_run (player, 0), player_get_run (player, 1) };
  Parting parting = why_find_parting (runs[0], runs[1], &self->step, g_get_monotonic_time () + TURN);
  g_autofree char *text =
    parting == PARTING_FOUND
      ? why_parted (runs[0], runs[1], self->step)
      : g_strdup_printf (parting == PARTING_NONE ? _ ("They select the same states in all %s steps.")
                                                 : _ ("No difference in the first %s steps…"),
                         (parting == PARTING_NONE ? count_text : short_count_text) (self->step - 1).text);

  label_update_markup (self->reason, text);
  gtk_widget_set_visible (GTK_WIDGET (self->reason), true);
  if (parting == PARTING_UNKNOWN)
    return G_SOURCE_CONTINUE;
  self->idle = 0;
  if (parting == PARTING_FOUND) {
    player_set_linked (player, true);
    player_seek (player, self->step);
  }
  return G_SOURCE_REMOVE;
}

static void
stop_looking (StarstepComparePage *self)
{
  g_clear_handle_id (&self->idle, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self->reason), false);
}

/* A second click calls it off. */
static void
parting_cb (StarstepComparePage *self)
{
  self->step = 1;
  if (self->idle)
    stop_looking (self);
  else if (starstep_model_get_document (self->model)->n_lanes > 1)
    self->idle = g_idle_add (look_cb, self);
}

static void
model_changed_cb (StarstepComparePage *self, Change changes)
{
  if (changes & CHANGE_RUNS)
    stop_looking (self);
}

static void
refresh (StarstepComparePage *self)
{
  const Document *document = starstep_model_get_document (self->model);
  const ViewClass *map = painter_find (document->problem)->map;
  bool ended = true;

  for (guint lane = 0; lane < document->n_lanes; lane++)
    ended &= search_get_status (player_get_run (document->player, lane)->search) != SEARCH_RUNNING;
  label_update (self->whole_title, ended ? _ ("At the end") : _ ("As far as computed"));
  starstep_fact_grid_show (self->shown, facts_of_runs (document->player, false));
  starstep_fact_grid_show (self->whole, facts_of_runs (document->player, true));
  gtk_widget_set_visible (self->parting, document->n_lanes > 1);
  gtk_widget_set_visible (self->difference, document->n_lanes > 1 && map && map->uses_shade);
}

static void
starstep_compare_page_class_init (StarstepComparePageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (STARSTEP_TYPE_FACT_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("compare-page"));
  gtk_widget_class_bind_template_child (widget_class, StarstepComparePage, shown);
  gtk_widget_class_bind_template_child (widget_class, StarstepComparePage, whole_title);
  gtk_widget_class_bind_template_child (widget_class, StarstepComparePage, whole);
  gtk_widget_class_bind_template_child (widget_class, StarstepComparePage, difference);
  gtk_widget_class_bind_template_child (widget_class, StarstepComparePage, parting);
  gtk_widget_class_bind_template_child (widget_class, StarstepComparePage, reason);
  gtk_widget_class_bind_template_callback (widget_class, parting_cb);
}

static void
starstep_compare_page_init (StarstepComparePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
starstep_compare_page_new (StarstepModel *model)
{
  StarstepComparePage *self = g_object_new (STARSTEP_TYPE_COMPARE_PAGE, nullptr);

  self->model = model;
  g_signal_connect (self, "unmap", G_CALLBACK (stop_looking), nullptr);
  starstep_model_watch (model, G_CALLBACK (model_changed_cb), self);
  starstep_model_watch_details (model, G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
