/* The audit of a lane's heuristic, which it asks for: the chart, and the counterexamples one at a time. */
#pragma once

#include "app/model.h"

#define STARSTEP_TYPE_AUDIT_PANE (starstep_audit_pane_get_type ())
G_DECLARE_FINAL_TYPE (StarstepAuditPane, starstep_audit_pane, STARSTEP, AUDIT_PANE, GtkBox)

/* Borrows the model. */
GtkWidget *starstep_audit_pane_new (StarstepModel *model, guint lane);
