/* Answers in place of GTK's file chooser, which leaks, in a program linked with --wrap for these functions. What is
 * saved goes to the tests' folder, and what is opened is the last file saved. */
#include "app/dialogs.h"
#include "app/window-support.h"

/* NOLINTBEGIN(readability-redundant-parentheses): typeof needs them. */
typeof (dialogs_choose_file) __wrap_dialogs_choose_file;
typeof (dialogs_choose_destination) __wrap_dialogs_choose_destination, __wrap_dialogs_ask_destination;

/* NOLINTEND(readability-redundant-parentheses) */

typedef struct {
  GtkWidget *widget; /* weak */
  FileChosenFunc chosen;
  const char *path;
} Answer;

static const char *last_path;

static void
answer_cb (gpointer data)
{
  g_autofree Answer *answer = data;
  GtkWidget *widget = answer->widget;

  g_clear_weak_pointer (&answer->widget);
  if (widget && gtk_widget_get_mapped (widget) && answer->path)
    answer->chosen (answer->path, widget);
}

void
__wrap_dialogs_choose_file (GtkWidget *widget, const char *title, FileChosenFunc chosen)
{
  Answer *answer = g_new (Answer, 1);

  *answer = (Answer){ .chosen = chosen, .path = last_path };
  g_set_weak_pointer (&answer->widget, widget);
  g_idle_add_once (answer_cb, answer);
}

void
__wrap_dialogs_choose_destination (GtkWidget *widget, const char *title, const char *name, FileChosenFunc chosen)
{
  last_path = write_file (name, "");
  __wrap_dialogs_choose_file (widget, title, chosen);
}

void
__wrap_dialogs_ask_destination (GtkWidget *widget, const char *title, const char *name, FileChosenFunc chosen)
{
  __wrap_dialogs_choose_destination (widget, title, name, chosen);
}
