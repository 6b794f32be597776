/* The band above the panes with a lesson's stops and paragraph, or with the notes. What is typed in it goes straight
 * into the lesson, and "written" is emitted. Its buttons use the window's actions. */
#pragma once

#include "player/lesson.h"

#include <gtk/gtk.h>

/* The target of "win.stop" for the notes. */
constexpr int NOTES_STOP = -1;

#define STARSTEP_TYPE_LESSON_PANEL (starstep_lesson_panel_get_type ())
G_DECLARE_FINAL_TYPE (StarstepLessonPanel, starstep_lesson_panel, STARSTEP, LESSON_PANEL, GtkBox)

/* Shows what the setters have set, and the lesson as it is now. A slide has no notes and cannot be written in. */
void starstep_lesson_panel_refresh (StarstepLessonPanel *self, bool slide);

/* Borrows it, and puts all else back to its default. */
void starstep_lesson_panel_set_lesson (StarstepLessonPanel *self, Lesson *lesson);
void starstep_lesson_panel_set_hidden (StarstepLessonPanel *self, bool hidden);
void starstep_lesson_panel_set_writing (StarstepLessonPanel *self, bool writing);
bool starstep_lesson_panel_is_writing (StarstepLessonPanel *self);
/* In place of the stop's paragraph. Without stops it always does. */
void starstep_lesson_panel_show_notes (StarstepLessonPanel *self, bool notes);
bool starstep_lesson_panel_shows_notes (StarstepLessonPanel *self);
/* While it is being written in. */
void starstep_lesson_panel_take_keys (StarstepLessonPanel *self);
