/* An audit that has no result: how far it has come, or why it stopped. Hidden once there is one. */
#pragma once

#include "app/model.h"

#define STARSTEP_TYPE_AUDIT_PROGRESS (starstep_audit_progress_get_type ())
G_DECLARE_FINAL_TYPE (StarstepAuditProgress, starstep_audit_progress, STARSTEP, AUDIT_PROGRESS, GtkBox)

/* Borrows the model. */
void starstep_audit_progress_show (StarstepAuditProgress *self, StarstepModel *model, guint lane);
