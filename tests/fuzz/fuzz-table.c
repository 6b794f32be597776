/* Reads each input as the table of a heuristic for one small graph. */
#include "fuzz.h"
#include "problems/format.h"
#include "problems/graph/table.h"

#include <string.h>

static const Graph *
get_graph (void)
{
  static const char text[] = "a;b;1\nb;New York;2\n\"c, d\";7;3\n";
  static ProblemFile *file;

  if (file == nullptr)
    file = problem_file_new (source_new ("graph", text, strlen (text), nullptr), "edges", nullptr);
  return file->data;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (GString) warnings = g_string_new (nullptr);
  g_autoptr (Source) source = source_new ("input", (const char *) data, size, &error);
  g_autofree Estimate *estimates = source ? table_read (source, get_graph (), warnings, &error) : nullptr;

  if (estimates == nullptr)
    assert_message (error);
  g_assert_true (g_utf8_validate (warnings->str, -1, nullptr));
  return 0;
}
