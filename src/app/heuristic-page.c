#include "app/audit-progress.h"
#include "app/fact-grid.h"
#include "app/pages.h"
#include "app/widgets.h"
#include "player/facts.h"
#include "player/findings.h"

#include <glib/gi18n.h>

struct _StarstepHeuristicPage {
  GtkBox parent_instance;

  /* Template */
  GtkLabel *title;
  GtkLabel *method;
  GtkLabel *summary;
  StarstepAuditProgress *progress;
  GtkWidget *result;
  GtkLabel *verdict;
  StarstepFactGrid *facts;
  GtkLabel *quality;
  GtkLabel *coverage;
  GtkWidget *edit;
  GtkWidget *rerun;
  GtkWidget *table;

  StarstepModel *model; /* borrowed */
};

G_DEFINE_FINAL_TYPE (StarstepHeuristicPage, starstep_heuristic_page, GTK_TYPE_BOX)

static void
show_audit (StarstepHeuristicPage *self, AuditReport report)
{
  g_autofree char *verdict = findings_tell_verdict (report.audit);
  g_autofree char *consequence = findings_tell_consequence (report.audit);
  g_autofree char *both = g_strconcat (verdict, ".\n", consequence, nullptr);
  g_autofree char *quality = findings_tell_quality (report.audit, report.rival);
  g_autofree char *coverage = findings_tell_coverage (report.audit);

  label_update_markup (self->verdict, both);
  widget_update_class (GTK_WIDGET (self->verdict), "trouble", findings_have_fault (report.audit));
  starstep_fact_grid_show (self->facts, facts_of_audit (report.audit));
  gtk_widget_set_visible (GTK_WIDGET (self->quality), quality != nullptr);
  label_update_markup (self->quality, quality ? quality : "");
  label_update_markup (self->coverage, coverage);
}

static void
refresh (StarstepHeuristicPage *self)
{
  const Player *player = starstep_model_get_player (self->model);
  Inspector *inspector = starstep_model_get_inspector (self->model);
  guint lane = starstep_model_get_informed_lane (self->model);
  const Run *run = player_get_run (player, lane);
  const Choice *built_in = run_get_heuristic (run);
  g_autofree char *label = run_dup_heuristic_label (run);
  g_autofree char *pane = player_name_lane (player, lane);
  g_autofree char *method = g_strdup_printf (run_is_informed (run) ? _ ("in %s") : _ ("not used by %s"), pane);

  inspector_audit (inspector, lane, false);
  label_update (self->title, label);
  label_update (self->method, method);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), built_in && built_in->summary);
  label_update (self->summary, built_in && built_in->summary ? _ (built_in->summary) : "");
  gtk_widget_set_visible (self->rerun, run->spec.command != nullptr);
  gtk_widget_set_visible (self->table, run->problem->kind->takes_tables);
  label_update (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->edit))),
                built_in || run->spec.command ? _ ("Show the Audit") : _ ("Show the Source and the Audit"));
  starstep_audit_progress_show (self->progress, self->model, lane);

  AuditReport report = inspector_get_audit (inspector, lane);
  gtk_widget_set_visible (self->result, report.audit != nullptr);
  if (report.audit)
    show_audit (self, report);
}

static void
starstep_heuristic_page_class_init (StarstepHeuristicPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (STARSTEP_TYPE_AUDIT_PROGRESS);
  g_type_ensure (STARSTEP_TYPE_FACT_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("heuristic-page"));
  gtk_widget_class_bind_template_child (widget_class, StarstepHeuristicPage, title);
  gtk_widget_class_bind_template_child (widget_class, StarstepHeuristicPage, method);
  gtk_widget_class_bind_template_child (widget_class, StarstepHeuristicPage, summary);
  gtk_widget_class_bind_template_child (widget_class, StarstepHeuristicPage, progress);
  gtk_widget_class_bind_template_child (widget_class, StarstepHeuristicPage, result);
  gtk_widget_class_bind_template_child (widget_class, StarstepHeuristicPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, StarstepHeuristicPage, facts);
  gtk_widget_class_bind_template_child (widget_class, StarstepHeuristicPage, quality);
  gtk_widget_class_bind_template_child (widget_class, StarstepHeuristicPage, coverage);
  gtk_widget_class_bind_template_child (widget_class, StarstepHeuristicPage, edit);
  gtk_widget_class_bind_template_child (widget_class, StarstepHeuristicPage, rerun);
  gtk_widget_class_bind_template_child (widget_class, StarstepHeuristicPage, table);
}

static void
starstep_heuristic_page_init (StarstepHeuristicPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
starstep_heuristic_page_new (StarstepModel *model)
{
  StarstepHeuristicPage *self = g_object_new (STARSTEP_TYPE_HEURISTIC_PAGE, nullptr);

  self->model = model;
  starstep_model_watch_details (model, G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
