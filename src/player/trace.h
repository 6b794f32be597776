/* A run written out step by step: for programs, as the table of a course, or as a worksheet. */
#pragma once

#include "player/errand.h"

/* The steps of a table or a worksheet, unless its last is given, and the most that it can have. */
constexpr int USUAL_TABLE_ROWS = 1000;
constexpr int MOST_TABLE_ROWS = 10000;
/* The nodes that are written of each list. */
constexpr int USUAL_LIST_LENGTH = 20;
constexpr int MOST_LIST_LENGTH = 1000;

typedef enum { SHEET_FILLED, SHEET_BLANK, SHEET_BLANK_AND_KEY } TraceSheet;

typedef struct TraceFormat TraceFormat;

typedef struct {
  const TraceFormat *format;
  const char *title; /* borrowed */
  guint64 first;
  guint64 last; /* STEP_END if not given */
  guint list_length;
  TraceSheet sheet;
} Trace;

#define TRACE_DEFAULT ((Trace) { .title = "", .last = STEP_END, .list_length = USUAL_LIST_LENGTH })

/* The writers of a table are for the step that the run shows, whose row is `blank` in a worksheet. */
struct TraceFormat {
  const char *name;
  const char *suffix;
  bool for_people;  /* it has a row for step 0, and a limit on its rows */
  bool has_lists;   /* and so can be a worksheet */
  bool needs_start; /* its steps refer to earlier ones */

  void (*write_row) (const Trace *trace, const Run *run, bool blank, GString *out);
  /* The rest is optional. A worksheet has two tables, the blank one first. */
  void (*begin) (const Trace *trace, const Run *run, GString *out);
  void (*begin_table) (const Trace *trace, const Run *run, bool blank, GString *out);
  void (*end_table) (const Trace *trace, const Run *run, bool blank, GString *out);
  const char *end;
};

const TraceFormat *trace_format_find (const char *name, GError **error);

/* Fails if the format cannot do what is asked. */
bool trace_check (const Trace *self, GError **error);
/* Advances the run as far as it must, and leaves it showing the last step written. Now and then it calls `flush`, if
 * that is not null, which empties `out` and returns whether to go on. Fails only if it is cancelled. */
bool trace_write (const Trace *self, const Run *run, GString *out, bool (*flush) (GString *out),
                  const Progress *progress, GError **error);
