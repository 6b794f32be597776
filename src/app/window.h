/* The window: two panes, the sidebar and the transport, on one model. */
#pragma once

#include "app/model.h"

/* The window begins with BFS in the left pane. */
#define WINDOW_OPTIONS ((Options) { .spec = RUN_SPEC_DEFAULT, .has_versus = true, .versus_algorithm = ALGORITHM_BFS })

#define STARSTEP_TYPE_WINDOW (starstep_window_get_type ())
G_DECLARE_FINAL_TYPE (StarstepWindow, starstep_window, STARSTEP, WINDOW, AdwApplicationWindow)

/* Presents a window on the file, or on the first example if `path` is null. If the file or the options will not do,
 * it shows the example and says why, and sets `error`. A large file is read behind the example, and if that fails only
 * the window says so. */
StarstepWindow *starstep_window_open (GtkApplication *application, const char *path, const Options *options,
                                      GError **error);
StarstepModel *starstep_window_get_model (StarstepWindow *self);
/* Plays from the step that was asked for, once any file that is being read is open. */
void starstep_window_play (StarstepWindow *self);
/* Reads the file on another thread. What is open stays open if that fails. */
void starstep_window_load (StarstepWindow *self, const char *path);
/* From now on the application's windows open as the last one was left. Without this call nothing is read or written. */
void starstep_window_keep_settings (GtkApplication *application);
