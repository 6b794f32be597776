/* Small things that several widgets do. */
#pragma once

#include <gtk/gtk.h>

/* Setting a label lays the window out anew, so these leave alone what is already so. */
void label_update (GtkLabel *label, const char *text);
void label_update_markup (GtkLabel *label, const char *markup);
void button_show_playing (GtkButton *button, bool playing);
void widget_update_class (GtkWidget *widget, const char *name, bool present);

void box_remove_all (GtkBox *box);
/* With what has been typed and not yet entered. */
guint64 spin_button_read (GtkSpinButton *button);
char *text_view_dup_text (GtkTextView *view);

/* Gives the keys back to the window after the widget has been used, so that Space plays again. Someone who has pressed
 * Tab since the last click keeps their place, if the window is watched. */
void window_watch_tabbing (GtkWindow *window);
void widget_release_keys (GtkWidget *widget);
/* The same whenever the button's popover closes. */
void menu_button_release_keys (GtkMenuButton *button);
/* A menu button centres its child. This lets the child have the whole width. */
void menu_button_stretch_child (GtkMenuButton *button);

void action_enable (gpointer map, const char *name, bool enabled);
/* Takes a floating `state`. */
void action_update (gpointer map, const char *name, GVariant *state);
/* An item that gives a string to an action. Its label is plain text. */
void menu_append_choice (GMenu *menu, const char *label, const char *action, const char *target);

/* The name of the option, with which a message may begin, is of use only on the command line. */
const char *message_without_option (const char *message);

/* The resource of a file in ui/. */
#define TEMPLATE_PATH(name) "/io/github/starstep/Starstep/" name ".ui"
