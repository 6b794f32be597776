/* Heuristics as the user types them. Each text is kept in a file under the user's state folder, by the kind of problem
 * and the heuristic's name, so that it outlives the problem, the window and a crash. */
#pragma once

#include "app/model.h"
#include "player/numbers.h"

constexpr int LONGEST_DRAFT = 4 << 20;

/* Where the draft of a heuristic of that name is kept, whether or not there is one. */
char *drafts_get_path (const Problem *problem, const char *name);
/* `basis` is the text from which this one was edited, or null. A draft that holds neither is other work, and is moved
 * to a name with a number. */
bool drafts_save (StarstepModel *model, const char *path, const char *text, const char *basis, GError **error);
/* The paths of the drafts that suit the document, in order. */
GPtrArray *drafts_list (const Document *document);

/* Each gives the lane a heuristic of its own, and returns false after the model has emitted "failed". */
/* The user's script for this kind of problem, which begins as the kind's sample. */
bool drafts_use_script (StarstepModel *model, guint lane);
/* For a kind that takes tables: the lane's present values, with `value` for `state` unless that is null. */
bool drafts_use_table (StarstepModel *model, guint lane, const void *state, const char *value);
/* The same with a whole table. The draft that it replaces is set aside. */
bool drafts_use_new_table (StarstepModel *model, guint lane, const char *text);

/* A state's present h, as a table would hold it. */
NumberText drafts_get_value (const Run *run, const void *state);
/* The text of a heuristic that is a script or a table, or null. It is interned. */
const char *drafts_get_text (const RunSpec *spec);
/* Whether they differ in no more than blanks at the end. */
bool drafts_are_alike (const char *a, const char *b);
/* From now on, a heuristic's file is read again whenever it is saved. */
void drafts_follow_files (StarstepModel *model);
