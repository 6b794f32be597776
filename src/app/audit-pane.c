#include "app/audit-pane.h"

#include "app/audit-progress.h"
#include "app/widgets.h"
#include "draw/audit-chart.h"
#include "player/findings.h"
#include "player/numbers.h"

#include <glib/gi18n.h>

struct _StarstepAuditPane {
  GtkBox parent_instance;

  /* Template */
  StarstepAuditProgress *progress;
  GtkWidget *result;
  GtkDrawingArea *chart;
  GtkDrawingArea *picture;
  GtkLabel *title;
  GtkLabel *claim;
  GtkLabel *evidence;
  GtkWidget *buttons;
  GtkWidget *next;

  StarstepModel *model; /* borrowed */
  guint lane;
  guint serial;
  guint index; /* of the counterexample */
  guint64 n_faults;
  const Palette *palette;
};

G_DEFINE_FINAL_TYPE (StarstepAuditPane, starstep_audit_pane, GTK_TYPE_BOX)

static AuditReport
get_report (StarstepAuditPane *self)
{
  return inspector_get_audit (starstep_model_get_inspector (self->model), self->lane);
}

static const Counterexample *
get_example (StarstepAuditPane *self)
{
  const Audit *audit = get_report (self).audit;

  return audit && self->index < audit->counterexamples->len
           ? &g_array_index (audit->counterexamples, Counterexample, self->index)
           : nullptr;
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  StarstepAuditPane *self = data;
  Canvas canvas = starstep_model_get_canvas (self->model, cr);
  const Audit *audit = get_report (self).audit;
  const Counterexample *example = get_example (self);

  if (audit && area == self->chart)
    audit_chart_paint (&canvas, audit, example, (Rect){ 0, 0, width, height });
  else if (audit && example)
    audit_chart_paint_state (&canvas, starstep_model_get_document (self->model)->problem, example->state,
                             (Rect){ 0, 0, width, height });
}

static char *
name_example (const Audit *audit, const Counterexample *example)
{
  guint place = 1;

  for (const Counterexample *other = &g_array_index (audit->counterexamples, Counterexample, 0); other < example;
       other++)
    place += other->fault == example->fault;
  if (place == 1)
    return g_strdup (example->fault == FAULT_DROP ? _ ("Inconsistent move nearest the goal")
                                                  : _ ("Smallest counterexample"));
  return g_strdup_printf (
    example->fault == FAULT_DROP ? _ ("Inconsistent move %u of %s") : _ ("Counterexample %u of %s"), place,
    count_text (example->fault == FAULT_DROP ? audit->n_inconsistent : audit->n_inadmissible).text);
}

static void
show_result (StarstepAuditPane *self)
{
  AuditReport report = get_report (self);
  const Counterexample *example = get_example (self);
  g_autofree char *title = example ? name_example (report.audit, example) : g_strdup (_ ("How good is it?"));
  g_autofree char *claim = example ? findings_tell_claim (example) : findings_tell_quality (report.audit, report.rival);
  g_autofree char *evidence =
    example ? findings_tell_evidence (report.audit, example) : findings_tell_coverage (report.audit);
  g_autofree char *verdict = findings_tell_verdict (report.audit);
  g_autofree char *plain = nullptr;

  label_update (self->title, title);
  label_update_markup (self->claim, claim ? claim : "");
  label_update_markup (self->evidence, evidence);
  widget_update_class (GTK_WIDGET (self->claim), "claim", example != nullptr);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), example != nullptr);
  gtk_widget_set_visible (self->buttons, example != nullptr);
  gtk_widget_set_sensitive (self->next, report.audit->counterexamples->len > 1);
  if (pango_parse_markup (verdict, -1, 0, nullptr, &plain, nullptr, nullptr))
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->chart), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, plain, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self->chart));
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
}

static void
refresh (StarstepAuditPane *self)
{
  const Palette *palette = starstep_model_get_canvas (self->model, nullptr).palette;

  if (self->lane >= starstep_model_get_document (self->model)->n_lanes)
    return;
  inspector_audit (starstep_model_get_inspector (self->model), self->lane, false);

  AuditReport report = get_report (self);
  starstep_audit_progress_show (self->progress, self->model, self->lane);
  gtk_widget_set_visible (self->result, report.audit != nullptr);
  if (report.audit == nullptr || (report.serial == self->serial && palette == self->palette))
    return;
  /* After "Search from Here" the faults are the same, and the same one stays on show. */
  if (report.audit->n_inadmissible + report.audit->n_inconsistent != self->n_faults || get_example (self) == nullptr)
    self->index = 0;
  self->n_faults = report.audit->n_inadmissible + report.audit->n_inconsistent;
  self->serial = report.serial;
  self->palette = palette;
  show_result (self);
}

static void
next_cb (StarstepAuditPane *self)
{
  if (get_example (self) == nullptr)
    return;
  self->index = (self->index + 1) % get_report (self).audit->counterexamples->len;
  show_result (self);
  starstep_model_keep_guessed_ends (self->model);
  starstep_model_select (self->model, self->lane, (Pick){ get_example (self)->state, NO_NODE });
}

static void
search_cb (StarstepAuditPane *self)
{
  if (get_example (self))
    starstep_model_start_from (self->model, get_example (self)->state);
}

static void
starstep_audit_pane_class_init (StarstepAuditPaneClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (STARSTEP_TYPE_AUDIT_PROGRESS);
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("audit-pane"));
  gtk_widget_class_bind_template_child (widget_class, StarstepAuditPane, progress);
  gtk_widget_class_bind_template_child (widget_class, StarstepAuditPane, result);
  gtk_widget_class_bind_template_child (widget_class, StarstepAuditPane, chart);
  gtk_widget_class_bind_template_child (widget_class, StarstepAuditPane, picture);
  gtk_widget_class_bind_template_child (widget_class, StarstepAuditPane, title);
  gtk_widget_class_bind_template_child (widget_class, StarstepAuditPane, claim);
  gtk_widget_class_bind_template_child (widget_class, StarstepAuditPane, evidence);
  gtk_widget_class_bind_template_child (widget_class, StarstepAuditPane, buttons);
  gtk_widget_class_bind_template_child (widget_class, StarstepAuditPane, next);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_cb);
}

static void
starstep_audit_pane_init (StarstepAuditPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->chart, draw_cb, self, nullptr);
  gtk_drawing_area_set_draw_func (self->picture, draw_cb, self, nullptr);
}

GtkWidget *
starstep_audit_pane_new (StarstepModel *model, guint lane)
{
  StarstepAuditPane *self = g_object_new (STARSTEP_TYPE_AUDIT_PANE, nullptr);

  self->model = model;
  self->lane = lane;
  starstep_model_watch_details (model, G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
