/* The format `starstep`, beyond the problems that problems/archive.h reads: the panes, their scripts and tables, the
 * breakpoints, the step, the notes and a lesson's stops. docs/documents.md has the rules. A heuristic is built in or
 * is in the document; it is never another file or a command. */
#pragma once

#include "player/lesson.h"

#define STORED_SUFFIX ".starstep"

/* Fills in from a document all that the command line did not give, and checks all its stops. Leaves the options of any
 * other file alone. To do it twice is to do it once. */
bool stored_adopt (const ProblemFile *file, Options *options, GError **error);

/* The problem and the options of one stop of a document. */
Problem *stored_read_stop (const ProblemFile *file, const Group *stop, Options *options, GError **error);

/* The whole text of a document that opens at that moment. Fails if it is larger than can be opened. */
GString *stored_write (const Moment *now, const Lesson *lesson, GError **error);
/* Two of these are equal if the panes and the breakpoints would be written alike. Reads no file. */
char *stored_dup_fingerprint (const Document *document);
/* Whether a pane uses a command, and so is written with the default heuristic. */
bool stored_omits_command (const Document *document);

/* The text goes to the disk under another name, and only then takes the old file's place and its permissions. On
 * failure the old file is as it was. */
bool stored_save (const GString *text, const char *path, GError **error);
