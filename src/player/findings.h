/* The audit of a spec's heuristic, and what it found, in words and as `audit` prints it. Results are Pango markup
 * unless they say otherwise. */
#pragma once

#include "audit/audit.h"

/* The space whose heuristic is audited for a spec, whatever its algorithm. */
Space *findings_new_space (const Problem *problem, RunSpec *spec, GError **error);

bool findings_have_fault (const Audit *audit);
/* "Not admissible: 4,650 of 181,440 states; not consistent: 136,080 moves" */
char *findings_tell_verdict (const Audit *audit);
/* What follows from the verdict for A*. */
char *findings_tell_consequence (const Audit *audit);
/* Just what was checked. */
char *findings_tell_coverage (const Audit *audit);
/* The mean of h / h*, and how h stands to the rival of that name. null if there is nothing to say. */
char *findings_tell_quality (const Audit *audit, const char *rival);
/* "h = 2, but the true cost is 1" */
char *findings_tell_claim (const Counterexample *example);
char *findings_tell_evidence (const Audit *audit, const Counterexample *example);

/* Plain text. */
void findings_write_json (const Audit *audit, GString *out);
void findings_write_text (const Audit *audit, const char *heuristic, const char *rival, GString *out);
