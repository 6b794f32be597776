/* The work on a document's heuristics that is done on threads: the true costs, each pane's audit, and the check of an
 * answer. It follows the document, and drops what has gone out of date. */
#pragma once

#include "audit/audit.h"
#include "player/document.h"

typedef struct Inspector Inspector;

typedef enum { AUDIT_NONE, AUDIT_RUNNING, AUDIT_CANCELLED, AUDIT_FAILED, AUDIT_DONE } AuditPhase;

/* Valid until the document changes or the main loop turns. */
typedef struct {
  AuditPhase phase;
  guint serial; /* changes when the phase or the audit does */
  double progress;
  const Audit *audit;
  const char *rival; /* the label of the heuristic that it is compared with */
  const char *error;
} AuditReport;

/* Borrows the document. `changed` is called from the main loop whenever a getter may answer anew. */
Inspector *inspector_new (const Document *document, void (*changed) (gpointer data), gpointer data);
void inspector_free (Inspector *self);

/* Call after the runs have changed, and before each frame. A user's heuristic is audited without being asked for. */
void inspector_follow (Inspector *self, bool runs_changed);

/* Call before inspector_follow() when only the start has been moved, to keep what holds from any start. */
void inspector_carry_over (Inspector *self, const Problem *former);

AuditReport inspector_get_audit (const Inspector *self, guint lane);
/* Begins the lane's audit if it has had none or, if `again`, none that is running. */
void inspector_audit (Inspector *self, guint lane, bool again);
void inspector_cancel (Inspector *self, guint lane);
/* Those of the active lane, or null for now. Asking begins the search for them if that is quick. */
const TrueCosts *inspector_get_true_costs (Inspector *self);
