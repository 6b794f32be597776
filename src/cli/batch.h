/* Works on the cases of a file on several threads, and prints what each gives in the order of the cases. */
#pragma once

#include "cli/cli.h"

/* Appends one case's output. Called from any thread. `max_memory` is its share of the machine.
 * A case that returns EXIT_LIMIT and sets `out_of_memory` while it shared the machine is tried again alone. */
typedef ExitStatus (*BatchFunc) (guint index, guint64 max_memory, gpointer data, GString *out, gboolean *out_of_memory,
                                 GError **error);

/* Does the cases from `first` to before `end`, and stops at the first that fails. `jobs` is 0 for all cores. */
ExitStatus batch_run (guint first, guint end, guint jobs, BatchFunc func, gpointer data);
