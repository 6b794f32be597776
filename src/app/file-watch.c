#include "app/file-watch.h"

#include "app/paths.h"
#include "problems/flatpak.h"

#include <gio/gio.h>
#include <stdlib.h>

/* An editor saves in several moves, and a program writes in many. */
constexpr int QUIET_MS = 150;

struct FileWatch {
  void (*saved) (gpointer data);
  gpointer data;
  GFile *file;
  GFileMonitor *monitor;
  guint quiet_timer;
  /* In its place, for a file that the portal lends. */
  guint poll_timer;
  char *version;
};

static void
quiet_cb (gpointer data)
{
  FileWatch *self = data;

  self->quiet_timer = 0;
  self->saved (self->data);
}

static void
changed_cb (FileWatch *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED)
    return;
  g_clear_handle_id (&self->quiet_timer, g_source_remove);
  self->quiet_timer = g_timeout_add_once (QUIET_MS, quiet_cb, self);
}

static gboolean
poll_cb (gpointer data)
{
  FileWatch *self = data;
  g_autofree char *former = self->version;

  self->version = path_dup_version (g_file_peek_path (self->file));
  if (self->version && g_strcmp0 (self->version, former) != 0)
    self->saved (self->data);
  return G_SOURCE_CONTINUE;
}

FileWatch *
file_watch_new (const char *path, void (*saved) (gpointer data), gpointer data)
{
  FileWatch *self = g_new (FileWatch, 1);
  /* A link's own entry does not change when its file does. */
  g_autofree char *real = realpath (path, nullptr);

  *self = (FileWatch){ saved, data, g_file_new_for_path (real ? real : path) };
  if (flatpak_lends (path)) {
    self->version = path_dup_version (g_file_peek_path (self->file));
    self->poll_timer = g_timeout_add_seconds (1, poll_cb, self);
  } else {
    self->monitor = g_file_monitor_file (self->file, G_FILE_MONITOR_NONE, nullptr, nullptr);
  }
  if (self->monitor)
    g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (changed_cb), self);
  return self;
}

void
file_watch_free (FileWatch *self)
{
  if (self->monitor)
    g_signal_handlers_disconnect_by_data (self->monitor, self);
  g_clear_object (&self->monitor);
  g_clear_handle_id (&self->quiet_timer, g_source_remove);
  g_clear_handle_id (&self->poll_timer, g_source_remove);
  g_object_unref (self->file);
  g_free (self->version);
  g_free (self);
}
