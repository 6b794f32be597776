/* Gives each input to the readers that FORMATS names. null leaves the choice to the content. */
#include "fuzz.h"
#include "problems/format.h"

#ifndef FORMATS
#define FORMATS nullptr
#endif

static void
try_case (const ProblemFile *file, guint index)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (Problem) problem = problem_file_get_case (file, index, &(ProblemOptions){ .guess_ends = true }, &error);

  if (problem == nullptr) {
    assert_message (error);
    return;
  }

  g_autofree char *description = problem->kind->describe (problem);
  g_assert_true (g_utf8_validate (description, -1, nullptr));
  g_array_unref (problem_list_settings (problem));
}

static void
try_format (const char *format, const guint8 *data, gsize size)
{
  g_autoptr (GError) error = nullptr;
  Source *source = source_new ("input", (const char *) data, size, &error);

  if (source && format && source->picture_size == 0)
    format_find (format, nullptr)->recognize (source);

  g_autoptr (ProblemFile) file = source ? problem_file_new (source, format, &error) : nullptr;
  if (file == nullptr) {
    assert_message (error);
    return;
  }
  g_assert_no_error (error);
  try_case (file, 0);
  if (file->n_cases > 1)
    try_case (file, file->n_cases - 1);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  static const char *const formats[] = { FORMATS };

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    try_format (formats[i], data, size);
  return 0;
}
