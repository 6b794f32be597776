#include "problems/memory-file.h"

#include <string.h>

ProblemFile *
memory_file_wrap (Problem *problem, const Format *format, const char *name)
{
  ProblemFile *file = g_atomic_rc_box_new (ProblemFile);

  *file = (ProblemFile){ .format = format,
                         .source = source_new (name, format->name, strlen (format->name), nullptr),
                         .n_cases = 1,
                         .data = problem_ref (problem),
                         .free_data = (GDestroyNotify) problem_unref };
  return file;
}

ProblemFile *
memory_file_read (const char *text, const Format *format, const char *name, GError **error)
{
  Source *source = source_new (name, text, strlen (text), error);
  return source ? problem_file_read (source, format, nullptr, error) : nullptr;
}
