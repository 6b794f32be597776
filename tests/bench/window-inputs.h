/* The large inputs of the window's benchmark, as the text of their files. Each is the same every time. */
#pragma once

#include <glib.h>

char *input_hard_fifteen (void);
char *input_korf_first (void);
char *input_rooms_512 (void);
char *input_rooms_4096 (void);
char *input_roads (void);
