/* The dialogs whose toolkit calls differ between the oldest GTK that Starstep supports and the newest. */
#pragma once

#include "problems/problem.h"

#include <gtk/gtk.h>

typedef void (*FileChosenFunc) (const char *path, gpointer widget);

/* Each goes over the widget's window. `chosen` is not called if the user cancels or the widget is gone. */
void dialogs_choose_file (GtkWidget *widget, const char *title, FileChosenFunc chosen);
void dialogs_choose_folder (GtkWidget *widget, const char *title, FileChosenFunc chosen);
/* The same for a file to write, with `name` as a suggestion. It asks before an existing one is chosen. */
void dialogs_choose_destination (GtkWidget *widget, const char *title, const char *name, FileChosenFunc chosen);
/* The same, but `chosen` gets null if the user cancels. */
void dialogs_ask_destination (GtkWidget *widget, const char *title, const char *name, FileChosenFunc chosen);
/* Both texts are plain. */
void dialogs_show_error (GtkWidget *widget, const char *heading, const char *body);
typedef void (*AnsweredFunc) (const char *name, gpointer widget);

/* Offers the choices, and Cancel. `answered` gets the name of the one that is picked, or null. A first choice named
 * “discard” is marked as a loss, and the next is then the default. */
void dialogs_ask (GtkWidget *widget, const char *heading, const char *body, const Choice *choices,
                  AnsweredFunc answered);
void dialogs_show_about (GtkWidget *widget);
