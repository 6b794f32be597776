/* Files of problems that lie on no disk. */
#pragma once

#include "problems/format.h"

/* A file of one case, with the problem as its data. The format needs only a name, a label and `get_case`. */
ProblemFile *memory_file_wrap (Problem *problem, const Format *format, const char *name);
/* Messages begin with `name`. */
ProblemFile *memory_file_read (const char *text, const Format *format, const char *name, GError **error);
