/* A run as a table with a row for each step. */
#pragma once

#include "player/run.h"

typedef struct TraceFormat TraceFormat;

const TraceFormat *trace_format_find (const char *name, GError **error);

void trace_write_header (const TraceFormat *format, GString *out);
/* The row of the step that the run shows, which is not step 0. */
void trace_write_step (const TraceFormat *format, const Run *run, GString *out);
