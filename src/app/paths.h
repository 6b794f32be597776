/* Small things that are done with the names of files. */
#pragma once

#include <glib.h>

/* Of what Starstep keeps under that name in the user's state folder. */
char *path_in_state (const char *name);
/* Its length without the suffix of its last part. */
int path_measure_stem (const char *path);
/* A word that changes whenever the file is written, or null if there is no such file. */
char *path_dup_version (const char *path);
/* To sort an array of strings. */
int path_compare (const void *a, const void *b);
