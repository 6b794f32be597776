/* Drives the real window from within a test, which must run on a display: meson runs these under Xvfb. */
#pragma once

#include "app/stage.h"
#include "app/window.h"

/* Starts the toolkit and the application, with animations off unless asked for. Call after g_test_init(). */
void window_support_init (bool with_animations);

/* A file of that text in a temporary folder, which is removed at exit. The path is valid until then. */
const char *write_file (const char *name, const char *text);
/* On the first example if `path` is null. `options` are as on the command line, or null. It has been painted. */
StarstepWindow *open_window (const char *path, const char *options);
/* Checks that the window and its model are freed. */
void close_window (StarstepWindow *window);

/* Runs the main loop until the condition holds. It aborts after a minute. */
#define WAIT_UNTIL(condition)                                                                                          \
  for (gint64 began = g_get_monotonic_time (); !(condition);)                                                          \
  turn_main_loop (began, #condition)
void turn_main_loop (gint64 began, const char *condition);
/* Until the player is at rest, nothing is left to do and all has been painted. */
void settle (StarstepWindow *window);
/* Waits until the window has taken the size. */
void resize_window (StarstepWindow *window, int width, int height);

/* `action` is such as "win.seek(uint64 5)" or "card.view::tree", where "card." is the active pane. Then settles. */
void activate (StarstepWindow *window, const char *action);
/* Gives the first pane's editing gesture one of a GtkGestureDrag's signals. Then settles. */
void emit_drag (StarstepWindow *window, const char *signal, double x, double y);
const Document *window_document (StarstepWindow *window);
Player *window_player (StarstepWindow *window);
/* Of the panes on screen, from 0. */
StarstepStage *window_stage_at (StarstepWindow *window, guint nth);
/* The widgets of a type under `root` that are on screen. */
GPtrArray *list_widgets (gpointer root, GType type);
/* The nth of them, from 0, or null. */
gpointer find_widget (gpointer root, GType type, guint nth);
/* Whether a label on screen holds the text. */
bool shows_text (gpointer root, const char *text);
/* A checksum of the pixels of a widget. */
char *hash_pixels (gpointer widget);
/* The sentence of a pane, as the window gives it to a screen reader, must hold `clue`. */
void assert_sentence (StarstepWindow *window, guint lane, const char *clue);
/* Waits for a message dialog, checks that it holds `clue`, and closes it. */
void assert_message (const char *clue);
/* The same, with the response that closes it. */
void answer_message (const char *clue, const char *response);
