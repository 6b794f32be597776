/* Works on the cases of a file on several threads, and prints what each gives in the order of the cases. */
#pragma once

#include "cli/cli.h"

/* Appends one case's output. Called from any thread. `max_memory` is its share of the machine.
 * A case that returns EXIT_LIMIT and sets `out_of_memory` while it shared the machine is tried again alone. */
typedef ExitStatus (*BatchFunc) (guint index, guint64 max_memory, gpointer data, GString *out, bool *out_of_memory,
                                 GError **error);

/* Whether each result is written out as soon as it is known, which costs more than a small case does. */
typedef enum { BATCH_STREAMED, BATCH_BUFFERED } BatchOutput;

/* Does the cases from `first` to before `end`, and stops at the first that sets an error. `jobs` is 0 for all cores. */
ExitStatus batch_run (guint first, guint end, guint jobs, BatchOutput output, BatchFunc func, gpointer data);
