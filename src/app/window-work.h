/* The part of the window that knows what is open as a piece of work: its notes and stops, whether it is saved, and its
 * copy against a crash. */
#pragma once

#include "app/lesson-panel.h"
#include "app/window.h"
#include "player/recovery.h"

/* `agreed` is false if the user would rather keep the work. */
typedef void (*LeaveFunc) (StarstepWindow *self, bool agreed, gpointer data);

typedef struct {
  ProblemFile *file; /* the document's. When that has another, other work has begun. */
  Lesson *lesson;

  /* What would not be lost: it is saved, is in a stop, or is as its file has it. */
  Problem *kept_problem;
  char *kept_settings;
  guint kept_revision;
  char *etag; /* of the file as this window last wrote it */
  bool is_recovered;
  bool is_unsaved;

  /* What waits for the question about unsaved work. */
  LeaveFunc leave;
  gpointer leave_data;
  GDestroyNotify free_leave_data;
  bool is_leaving;

  Recovery *recovery;
  Recovery *offered;
  Problem *copied_problem;
  char *copied; /* the rest of the work that the copy has, or soon will */
  guint copy_timer;
  GTimeSpan copy_time;
  bool copy_failed;

  StarstepLessonPanel *panel;
} Work;

/* window-work.c */
void window_work_init (StarstepWindow *self);
void window_work_dispose (StarstepWindow *self);
/* Call after changing the lesson. */
void window_work_changed (StarstepWindow *self);
/* The work from now on has this file, which it refs, though it is not the one that it had. */
void window_work_follow (StarstepWindow *self, ProblemFile *file);
/* Takes the problem and the settings that are shown as ones that would not be lost. */
void window_work_keep_shown (StarstepWindow *self);
/* Where Save writes without asking, or null. */
const char *window_work_get_path (StarstepWindow *self);
/* The text of the document as it is now. */
GString *window_work_write (StarstepWindow *self, GError **error);
/* Whether the open file is on the disk as this window saved it. */
bool window_work_is_as_saved (StarstepWindow *self);
/* Whether an edited problem may be displaced without loss, or with the user's consent. */
bool window_work_releases (StarstepWindow *self, const Problem *problem);
/* Calls `leave` at once if nothing is unsaved, and otherwise when the user has saved, discarded or cancelled. */
void window_work_leave (StarstepWindow *self, LeaveFunc leave, gpointer data, GDestroyNotify free_data);

/* window-recovery.c */
/* Sees to it that there is soon a copy of unsaved work, and none of any other. */
void window_recovery_update (StarstepWindow *self);
/* Asks about what a crash has left, if anything. */
void window_recovery_offer (StarstepWindow *self);
void window_recovery_dispose (StarstepWindow *self);

/* window-lesson.c */
void window_lesson_init (StarstepWindow *self);
/* Brings the panel and the actions up to date. */
void window_lesson_update (StarstepWindow *self);
/* Ends the writing of notes and stops. false if that was not on. */
bool window_lesson_leave (StarstepWindow *self);
bool window_capture (StarstepWindow *self, Moment *moment, GError **error);
/* For a document that has just been opened with these options: its stop, views, sidebar, breakpoints and step. */
void window_stage (StarstepWindow *self, const Options *options);
/* Takes the file, which is a document, and opens it as it was left. */
bool window_open_document (StarstepWindow *self, ProblemFile *file, GError **error);
