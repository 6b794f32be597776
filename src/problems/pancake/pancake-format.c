/* Stacks, each as its count and then so many different numbers from the top. */
#include "problems/pancake/pancake.h"
#include "problems/scanner.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

typedef struct {
  const char *text;
  int length;
  double value;
} Size;

typedef struct {
  guint count;
  Size sizes[PANCAKE_MAX];
  guint8 ranks[PANCAKE_MAX];
} Stack;

/* Whole numbers too long for a double still differ. */
static int
compare_sizes (const Size *a, const Size *b)
{
  if (a->value != b->value)
    return a->value < b->value ? -1 : 1;
  if (fabs (a->value) < 1e15 || a->length != b->length)
    return 0;
  return a->value < 0 ? memcmp (b->text, a->text, a->length) : memcmp (a->text, b->text, a->length);
}

static bool
take_size (Scanner *scanner, Size *size, GError **error)
{
  char *end;

  size->text = scanner_take_word (scanner, &size->length);
  size->value = g_ascii_strtod (size->text, &end);
  return (end == size->text + size->length && isfinite (size->value)) ||
         source_fail (scanner->source, scanner->line, error, _ ("“%.*s” is not a number, as a pancake’s size must be"),
                      MIN (size->length, SCANNER_MOST_QUOTED), size->text);
}

static bool
take_stack (Scanner *scanner, Stack *stack, GError **error)
{
  gint64 count;

  if (!scanner_take_number (scanner, _ ("the number of pancakes"), 1, PANCAKE_MAX, &count, error))
    return false;

  guint count_line = scanner->line;
  stack->count = count;
  for (guint i = 0; i < count; i++) {
    Size *size = &stack->sizes[i];
    if (!scanner_has_more (scanner))
      return source_fail (scanner->source, scanner->line, error,
                          _ ("the input ends after %u of this stack’s %u pancakes"), i, stack->count);
    if (!take_size (scanner, size, error))
      return false;

    stack->ranks[i] = 1;
    for (guint above = 0; above < i; above++) {
      int order = compare_sizes (size, &stack->sizes[above]);
      if (order == 0)
        return source_fail (scanner->source, scanner->line, error, _ ("size %.*s appears twice in this stack"),
                            MIN (size->length, SCANNER_MOST_QUOTED), size->text);
      stack->ranks[order > 0 ? i : above]++;
    }
  }
  return scanner->line == count_line || scanner_ends_line (scanner) ||
         source_fail (scanner->source, scanner->line, error,
                      _ ("this stack has more pancakes than the %u that line %u gives it"), stack->count,
                      count_line + 1);
}

/* A case is kept as the place where it begins. */
static bool
read_file (ProblemFile *file, GError **error)
{
  Scanner scanner = scanner_begin (file->source);
  GArray *cases = problem_file_keep_cases (file, sizeof (Scanner));
  Stack stack;

  do {
    file->n_cases = g_array_append_val (cases, scanner)->len;
    if (!take_stack (&scanner, &stack, error))
      return false;
  } while (scanner_has_more (&scanner));
  return true;
}

/* The numbers on the next line, or 0 if it holds mostly something else. */
static guint
count_numbers (Scanner *scanner)
{
  guint n_numbers = 0;
  guint n_others = 0;
  Size size;

  while (scanner_has_more (scanner)) {
    if (take_size (scanner, &size, nullptr))
      n_numbers++;
    else
      n_others++;
    if (scanner_ends_line (scanner))
      break;
  }
  return n_others <= n_numbers / 3 ? n_numbers + n_others : 0;
}

/* Many files are rows of numbers. In this one a count stands alone above each stack, or before the only one. */
static Fit
recognize (const Source *source)
{
  Scanner scanner = scanner_begin (source);
  guint first = count_numbers (&scanner);

  if (first != 1)
    return first > 3 && !scanner_has_more (&scanner) && format_reads (read_file, source) ? FIT_LOOSE : FIT_NONE;

  guint second = count_numbers (&scanner);
  bool alternates = second > 1 && count_numbers (&scanner) <= 1;
  if (!format_reads (read_file, source))
    return alternates ? FIT_CLOSE : FIT_NONE;
  return alternates ? FIT_CERTAIN : FIT_CLOSE;
}

static Problem *
get_case (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error)
{
  Scanner scanner = g_array_index ((GArray *) file->data, Scanner, index);
  Stack stack = {};

  if (!problem_options_refuse_ends (options, error) || !take_stack (&scanner, &stack, error))
    return nullptr;

  char **sizes = g_new0 (char *, stack.count + 1);
  for (guint i = 0; i < stack.count; i++) {
    g_assert (stack.ranks[i] >= 1 && stack.ranks[i] <= stack.count);
    sizes[stack.ranks[i] - 1] = g_strndup (stack.sizes[i].text, stack.sizes[i].length);
  }
  return pancake_new (stack.ranks, sizes);
}

static void
choose_spec (const ProblemFile *file, const Problem *problem, RunSpec *spec)
{
  spec->search.algorithm = ALGORITHM_IDASTAR;
}

const Format pancake_format = {
  .name = "pancake",
  .label = N_ ("Pancake stacks"),
  .recognize = recognize,
  .read = read_file,
  .get_case = get_case,
  .contest = { choose_spec, contest_write_cost },
};
