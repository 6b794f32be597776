#include "problems/pancake/pancake-archive.h"

#include "problems/pancake/pancake.h"
#include "problems/scanner.h"

static void
write_problem (const Problem *problem, GString *out)
{
  archive_write_state (out, "stack", problem, ((const Pancakes *) problem)->start);
}

static Problem *
read_problem (const Stored *stored, GError **error)
{
  const Entry *stack = stored_require (stored, "stack", error);
  guint count = 0;
  int length;

  if (stack == nullptr)
    return nullptr;
  for (Scanner sizes = { stack->source, stack->line, stack->value }; !scanner_ends_line (&sizes); count++)
    scanner_take_word (&sizes, &length);

  g_autofree char *text = g_strdup_printf ("%u\n%s", count, stack->value);
  return archive_read_as (stack, &pancake_format, text, error);
}

const Archivist pancake_archivist = { &pancake_kind, "stack", write_problem, read_problem };
