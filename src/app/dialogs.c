#include "app/dialogs.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static GtkWindow *
window_of (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static void
file_response_cb (GtkNativeDialog *dialog, int response, gpointer widget)
{
  FileChosenFunc chosen = (FileChosenFunc) g_object_get_data (G_OBJECT (dialog), "chosen");
  bool tells_cancel = g_object_get_data (G_OBJECT (dialog), "tells-cancel") != nullptr;
  g_autoptr (GFile) file =
    response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog)) : nullptr;

  /* First, since `chosen` may open another. */
  g_object_set_data (widget, "file-dialog", nullptr);
  if (file && g_file_peek_path (file))
    chosen (g_file_peek_path (file), widget);
  else if (tells_cancel)
    chosen (nullptr, widget);
}

static void
choose (GtkWidget *widget, GtkFileChooserAction action, const char *title, const char *name, FileChosenFunc chosen)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (title, window_of (widget), action, nullptr, nullptr);

  if (name)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
  g_object_set_data (G_OBJECT (dialog), "chosen", (gpointer) chosen);
  g_object_set_data_full (G_OBJECT (widget), "file-dialog", dialog, g_object_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (file_response_cb), widget, 0);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), true);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
dialogs_choose_file (GtkWidget *widget, const char *title, FileChosenFunc chosen)
{
  choose (widget, GTK_FILE_CHOOSER_ACTION_OPEN, title, nullptr, chosen);
}

void
dialogs_choose_folder (GtkWidget *widget, const char *title, FileChosenFunc chosen)
{
  choose (widget, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, title, nullptr, chosen);
}

void
dialogs_choose_destination (GtkWidget *widget, const char *title, const char *name, FileChosenFunc chosen)
{
  choose (widget, GTK_FILE_CHOOSER_ACTION_SAVE, title, name, chosen);
}

void
dialogs_ask_destination (GtkWidget *widget, const char *title, const char *name, FileChosenFunc chosen)
{
  dialogs_choose_destination (widget, title, name, chosen);
  g_object_set_data (g_object_get_data (G_OBJECT (widget), "file-dialog"), "tells-cancel", widget);
}

static gboolean
present_cb (GtkWidget *window, GdkFrameClock *clock, gpointer dialog)
{
  if (gtk_widget_get_width (window) == 0)
    return G_SOURCE_CONTINUE;
  gtk_window_set_transient_for (dialog, GTK_WINDOW (window));
  gtk_window_present (dialog);
  return G_SOURCE_REMOVE;
}

static void
drop_unshown (gpointer dialog)
{
  if (gtk_window_get_transient_for (dialog) == nullptr)
    gtk_window_destroy (dialog);
}

/* Not before the window has a size: libadwaita 1.9 would style it for a tiny one, and then measure it wrongly. */
static void
present_message (GtkWidget *widget, GtkWidget *dialog)
{
  GtkWidget *window = GTK_WIDGET (window_of (widget));

  if (present_cb (window, nullptr, dialog) == G_SOURCE_CONTINUE)
    gtk_widget_add_tick_callback (window, present_cb, dialog, drop_unshown);
}

void
dialogs_show_error (GtkWidget *widget, const char *heading, const char *body)
{
  g_autofree char *text = g_utf8_make_valid (body, -1);
  GtkWidget *dialog = adw_message_dialog_new (nullptr, heading, text);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  present_message (widget, dialog);
}

static void
answer_cb (GObject *dialog, const char *response, gpointer widget)
{
  ((AnsweredFunc) g_object_get_data (dialog, "answered")) (g_str_equal (response, "close") ? nullptr : response,
                                                           widget);
}

void
dialogs_ask (GtkWidget *widget, const char *heading, const char *body, const Choice *choices, AnsweredFunc answered)
{
  GtkWidget *dialog = adw_message_dialog_new (nullptr, heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Cancel"));
  for (const Choice *choice = choices; choice->name; choice++)
    adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), choice->name, _ (choice->label));
  if (g_strcmp0 (choices->name, "discard") == 0) {
    adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (dialog), "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), choices[1].name ? choices[1].name : "close");
  }
  g_object_set_data (G_OBJECT (dialog), "answered", (gpointer) answered);
  g_signal_connect_object (dialog, "response", G_CALLBACK (answer_cb), widget, 0);
  present_message (widget, dialog);
}

void
dialogs_show_about (GtkWidget *widget)
{
  adw_show_about_window (window_of (widget), "application-name", "Starstep", "application-icon", STARSTEP_APP_ID,
                         "version", STARSTEP_VERSION, "comments", _ ("Heuristic search, one expansion at a time"),
                         "developer-name", _ ("The Starstep developers"), "license-type", GTK_LICENSE_MIT_X11, nullptr);
}
