/* The result of a run that has ended, as `solve` prints it. */
#pragma once

#include "player/run.h"

typedef struct {
  const Run *run;
  guint case_number; /* from 1 */
  bool one_of_many;
  double seconds;
} Report;

/* Both may run a second search, as run_check() does. */
void report_write_json (const Report *self, GString *out);
void report_write_text (const Report *self, GString *out);

/* The parts of a report for people: its first line, and the beginning of each other, padded by a terminal's columns. */
void report_write_heading (const Problem *problem, GString *out);
void report_write_label (const char *label, GString *out);
