/* Tells when a file has been saved, also where a Flatpak is sent no word of it. */
#pragma once

#include <glib.h>

typedef struct FileWatch FileWatch;

/* `saved` is called from the main loop, until the watch is freed. */
FileWatch *file_watch_new (const char *path, void (*saved) (gpointer data), gpointer data);
void file_watch_free (FileWatch *self);
