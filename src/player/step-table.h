/* The table of a course: for each step, the node selected and the lists after it. */
#pragma once

#include "player/trace.h"

extern const TraceFormat markdown_format;
extern const TraceFormat latex_format;

/* Of a depth-first search: the children that wait, the stack, and the children that the step cut off. */
typedef enum { LIST_OPEN, LIST_CLOSED, LIST_PRUNED } StepList;

/* At the step shown, with at most `most` nodes and a count of the rest. The open list is "B [5], C [7]", with the next
 * node first and each one's priority. The closed list is "S, A", with the latest last. */
char *step_table_list (const Run *run, StepList list, guint most);
