/* The result of a run that has ended, as `solve` prints it. */
#pragma once

#include "player/run.h"

typedef struct {
  const Run *run;
  guint case_number; /* from 1 */
  gboolean one_of_many;
  double seconds;
} Report;

/* Both may run a second search, as run_check() does. */
void report_write_json (const Report *self, GString *out);
void report_write_text (const Report *self, GString *out);
