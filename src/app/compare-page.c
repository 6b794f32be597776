#include "app/fact-grid.h"
#include "app/pages.h"
#include "app/widgets.h"
#include "draw/painter.h"
#include "player/facts.h"

#include <glib/gi18n.h>

struct _StarstepComparePage {
  GtkBox parent_instance;

  /* Template */
  StarstepFactGrid *shown;
  GtkLabel *whole_title;
  StarstepFactGrid *whole;
  GtkWidget *difference;

  StarstepModel *model; /* borrowed */
};

G_DEFINE_FINAL_TYPE (StarstepComparePage, starstep_compare_page, GTK_TYPE_BOX)

static void
refresh (StarstepComparePage *self)
{
  const Document *document = starstep_model_get_document (self->model);
  const ViewClass *map = painter_find (document->problem)->map;
  gboolean ended = TRUE;

  for (guint lane = 0; lane < document->n_lanes; lane++)
    ended &= search_get_status (player_get_run (document->player, lane)->search) != SEARCH_RUNNING;
  label_update (self->whole_title, ended ? _ ("At the end") : _ ("As far as computed"));
  starstep_fact_grid_show (self->shown, facts_of_runs (document->player, FALSE));
  starstep_fact_grid_show (self->whole, facts_of_runs (document->player, TRUE));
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
}

static void
starstep_compare_page_init (StarstepComparePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
starstep_compare_page_new (StarstepModel *model)
{
  StarstepComparePage *self = g_object_new (STARSTEP_TYPE_COMPARE_PAGE, NULL);

  self->model = model;
  starstep_model_watch_details (model, G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
