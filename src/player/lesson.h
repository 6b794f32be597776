/* What a teacher adds to a problem: notes, and the stops that make it a lesson. Most files have neither. */
#pragma once

#include "player/document.h"
#include "player/wording.h"

/* A problem, and how the window shows it. The options hold the text of each script and table, and name no command. */
typedef struct {
  Problem *problem;
  Options options;
} Moment;

/* Fails if the file of a script or a table that is shown cannot be read. */
bool moment_capture (Moment *self, const Document *document, const Looks *looks, GError **error);
/* The spec of the left pane, which may be hidden, or of the right. */
const RunSpec *moment_get_spec (const Moment *self, guint side);
/* Whether the spec has a script or a table. */
bool moment_has_own_heuristic (const Moment *self, guint side);
void moment_clear (Moment *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Moment, moment_clear)

typedef struct {
  Moment moment;
  Wording *text;
  bool is_task; /* something for the student to try */
} Stop;

/* Read-only for callers, but for `at`. */
typedef struct {
  Wording *title;
  char *notes;
  GPtrArray *stops;
  guint at;       /* the index of the stop that is shown, or 0 if there is none */
  guint revision; /* rises with each change */
  Stop *removed;  /* the last that was, or null */
  guint removed_at;
} Lesson;

Lesson *lesson_new (void);
/* What the file holds of it, which is nothing unless it is a document. */
Lesson *lesson_read (const ProblemFile *file, GError **error);
void lesson_free (Lesson *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Lesson, lesson_free)

/* The one that is shown, or null. */
const Stop *lesson_get_stop (const Lesson *self);

void lesson_set_title (Lesson *self, const char *title);
void lesson_set_notes (Lesson *self, const char *notes);
/* Takes the moment. The new stop comes after the one that is shown, and is shown in its place. */
void lesson_add_stop (Lesson *self, Moment *moment);

/* These change the stop that is shown, of which there must be one. */
void lesson_set_text (Lesson *self, const char *text);
void lesson_set_task (Lesson *self, bool is_task);
/* Takes the moment. */
void lesson_retake_stop (Lesson *self, Moment *moment);
void lesson_move_stop (Lesson *self, guint place);
void lesson_remove_stop (Lesson *self);

/* Puts back the stop that was removed last. false if there is none. */
bool lesson_restore_stop (Lesson *self);
