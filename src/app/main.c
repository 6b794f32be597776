/* starstep: the window. */
#include "app/window.h"
#include "player/language.h"

#include <glib/gi18n.h>
#include <stdio.h>

constexpr int EXIT_BAD_USAGE = 2;

typedef struct {
  Options options;
  char **files;
  gboolean play;
  char *speed_text;
  double speed; /* 0 if not given */
  gboolean version;
} Launch;

static bool
parse_speed (Launch *self, GError **error)
{
  char *end;

  if (self->speed_text == nullptr)
    return true;
  if (g_ascii_strcasecmp (self->speed_text, "max") == 0) {
    self->speed = SPEED_MAX;
    return true;
  }
  self->speed = g_ascii_strtod (self->speed_text, &end);
  return (*end == '\0' && self->speed >= 0.01 && self->speed <= 1e9) ||
         option_fail (error, "speed", _ ("“%s” is not max, or steps a second from 0.01 to 1,000,000,000"),
                      self->speed_text);
}

static bool
parse_arguments (Launch *self, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "play", 0, 0, G_OPTION_ARG_NONE, &self->play, N_ ("Start playing"), nullptr },
    { "speed", 0, 0, G_OPTION_ARG_STRING, &self->speed_text, N_ ("Steps a second"), "N|max" },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->version, N_ ("Print the version"), nullptr },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->files, nullptr, N_ ("[FILE]") },
    { nullptr },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (nullptr);
  g_auto (GStrv) arguments = g_strdupv (argv);

  g_option_context_set_summary (context, _ ("Shows heuristic search as it happens."));
  options_add_to_context (&self->options, context, true);
  g_option_context_add_main_entries (context, entries, nullptr);
  if (!g_option_context_parse_strv (context, &arguments, error))
    return false;
  if (self->files && self->files[0] && self->files[1]) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("give one file at most"));
    return false;
  }
  return parse_speed (self, error);
}

static void
activate_cb (GtkApplication *application, const Launch *launch)
{
  g_autoptr (GError) error = nullptr;

  if (gtk_application_get_active_window (application)) {
    gtk_window_present (gtk_application_get_active_window (application));
    return;
  }

  StarstepWindow *window =
    starstep_window_open (application, launch->files ? launch->files[0] : nullptr, &launch->options, &error);
  if (launch->speed > 0)
    player_set_speed (starstep_model_get_player (starstep_window_get_model (window)), launch->speed);
  if (error)
    fprintf (stderr, "%s\n", error->message);
  else if (launch->play)
    starstep_window_play (window);
}

/* The first Starstep owns the application's name on the bus. A later one runs apart from it, so that no search slows
 * another's window, and each reads its own standard input and relative paths. */
static GApplication *
new_application (void)
{
  GApplication *application = G_APPLICATION (adw_application_new (STARSTEP_APP_ID, G_APPLICATION_DEFAULT_FLAGS));

  if (g_application_register (application, nullptr, nullptr) && !g_application_get_is_remote (application))
    return application;
  g_object_unref (application);
  return G_APPLICATION (adw_application_new (STARSTEP_APP_ID, G_APPLICATION_NON_UNIQUE));
}

int
main (int argc, char **argv)
{
  Launch launch = { WINDOW_OPTIONS };
  g_autoptr (GError) error = nullptr;
  int status = 0;

  language_init ();
  g_set_prgname ("starstep");
  if (!parse_arguments (&launch, argv, &error)) {
    fprintf (stderr, "starstep: %s\n", error->message);
    status = EXIT_BAD_USAGE;
  } else if (launch.version) {
    puts ("starstep " STARSTEP_VERSION);
  } else {
    g_autoptr (GApplication) application = new_application ();
    gtk_window_set_default_icon_name (STARSTEP_APP_ID);
    starstep_window_keep_settings (GTK_APPLICATION (application));
    g_signal_connect (application, "activate", G_CALLBACK (activate_cb), &launch);
    status = g_application_run (application, 0, nullptr);
  }
  g_strfreev (launch.files);
  g_free (launch.speed_text);
  return status;
}
