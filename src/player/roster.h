/* The open or the closed list of a run at the step that it shows, or the rows of it that match a query. It is made a
 * little at a time, and is of no use once the run shows another step. */
#pragma once

#include "player/run.h"

typedef enum { ROSTER_OPEN, ROSTER_CLOSED } RosterList;

typedef struct Roster Roster;

/* Borrows the run. A state matches if its name has the words and numbers of the query in a row, whatever stands
 * between them. The last word may be unfinished. */
Roster *roster_new (const Run *run, RosterList list, const char *query);
void roster_free (Roster *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Roster, roster_free)

/* Works for about a millisecond, and returns whether the roster is complete. */
bool roster_work (Roster *self);
bool roster_is_complete (const Roster *self);
/* The rows so far. The first few of a list are there from the start. */
guint32 roster_count (const Roster *self);
/* Sets `place`, from 0, in the whole list. The closed list has the latest selection first, and keeps the row of a
 * node that was since reopened. */
NodeId roster_get (Roster *self, guint32 row, guint32 *place);

/* Sets `out` to the words and numbers of a name, in lower case and each after one space. */
void roster_normalize (const char *text, GString *out);
