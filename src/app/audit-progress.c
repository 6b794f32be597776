#include "app/audit-progress.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

struct _StarstepAuditProgress {
  GtkBox parent_instance;

  /* Template */
  GtkLabel *label;
  GtkProgressBar *bar;
  GtkLabel *verb;

  Inspector *inspector; /* borrowed */
  guint lane;
};

G_DEFINE_FINAL_TYPE (StarstepAuditProgress, starstep_audit_progress, GTK_TYPE_BOX)

static void
clicked_cb (StarstepAuditProgress *self)
{
  if (inspector_get_audit (self->inspector, self->lane).phase == AUDIT_RUNNING)
    inspector_cancel (self->inspector, self->lane);
  else
    inspector_audit (self->inspector, self->lane, true);
}

void
starstep_audit_progress_show (StarstepAuditProgress *self, StarstepModel *model, guint lane)
{
  self->inspector = starstep_model_get_inspector (model);
  self->lane = lane;

  AuditReport report = inspector_get_audit (self->inspector, lane);
  bool running = report.phase == AUDIT_RUNNING;
  g_autofree char *name = run_dup_heuristic_label (player_get_run (starstep_model_get_player (model), lane));
  const char *failure = report.error ? strstr (report.error, name) : nullptr;

  gtk_widget_set_visible (GTK_WIDGET (self), report.audit == nullptr);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), running);
  gtk_progress_bar_set_fraction (self->bar, report.progress);
  label_update (self->label, report.error          ? (failure ? failure : report.error)
                             : !running            ? _ ("The audit was cancelled.")
                             : report.progress > 0 ? _ ("Checking h on each state…")
                                                   : _ ("Searching backwards from the goal…"));
  widget_update_class (GTK_WIDGET (self->label), "trouble", report.error != nullptr);
  label_update (self->verb, running ? _ ("Cancel") : _ ("Audit Again"));
}

static void
starstep_audit_progress_class_init (StarstepAuditProgressClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("audit-progress"));
  gtk_widget_class_bind_template_child (widget_class, StarstepAuditProgress, label);
  gtk_widget_class_bind_template_child (widget_class, StarstepAuditProgress, bar);
  gtk_widget_class_bind_template_child (widget_class, StarstepAuditProgress, verb);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
}

static void
starstep_audit_progress_init (StarstepAuditProgress *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
