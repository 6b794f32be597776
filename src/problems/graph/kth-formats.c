/* The contests of the k-th shortest simple path and walk. */
#include "problems/graph/graph-formats.h"
#include "problems/scanner.h"

#include <glib/gi18n.h>

/* Vertices that no arc touches are left out when the header claims so many more than the arcs could. */
constexpr int MOST_ISOLATED = 1024;
constexpr gint64 MOST_LENGTH = G_GINT64_CONSTANT (1000000000000000);
constexpr int LINES_TO_RECOGNIZE = 50;

typedef struct {
  Scanner scanner;
  GraphBuilder *builder;
  gint64 n_vertices;
  gint64 n_arcs;
  bool all_added;
} Reader;

static bool
take_sizes (Reader *self, GError **error)
{
  if (!scanner_take_number (&self->scanner, _ ("the number of nodes"), 1, G_MAXINT32, &self->n_vertices, error) ||
      !scanner_take_number (&self->scanner, _ ("the number of arcs"), 0, GRAPH_MAX_EDGES, &self->n_arcs, error))
    return false;

  self->all_added = self->n_vertices <= 2 * MIN (self->n_arcs, self->scanner.source->n_lines) + MOST_ISOLATED;
  for (gint64 number = 1; self->all_added && number <= self->n_vertices; number++)
    graph_builder_add_numbered_vertex (self->builder, number);
  return true;
}

static bool
take_vertex (Reader *self, const char *what, guint32 *vertex, GError **error)
{
  gint64 number;

  if (!scanner_take_number (&self->scanner, what, 1, self->n_vertices, &number, error))
    return false;
  *vertex = self->all_added ? number - 1 : graph_builder_add_numbered_vertex (self->builder, number);
  return true;
}

static bool
take_ends (Reader *self, GError **error)
{
  GraphDefaults *defaults = graph_builder_get_defaults (self->builder);
  guint32 goal;

  if (!take_vertex (self, _ ("the start"), &defaults->start, error) ||
      !take_vertex (self, _ ("the goal"), &goal, error))
    return false;
  g_array_append_val (defaults->goals, goal);
  return true;
}

static bool
take_k (Reader *self, GError **error)
{
  gint64 k;

  if (!scanner_take_number (&self->scanner, "k", 1, MAX_KTH, &k, error))
    return false;
  graph_builder_get_defaults (self->builder)->k = k;
  return true;
}

static bool
take_arcs (Reader *self, GError **error)
{
  Scanner *scanner = &self->scanner;
  const char *a_node = _ ("a node of an arc");
  const char *a_length = _ ("the length of an arc");

  for (gint64 i = 0; i < self->n_arcs; i++) {
    guint line = scanner->line;
    guint32 from;
    guint32 to;
    gint64 length;

    if (!scanner_has_more (scanner))
      return source_fail (scanner->source, line, error, _ ("the input ends after %u of its %u arcs"), (guint) i,
                          (guint) self->n_arcs);
    if (!take_vertex (self, a_node, &from, error) || !take_vertex (self, a_node, &to, error) ||
        !scanner_take_number (scanner, a_length, 0, MOST_LENGTH, &length, error) ||
        !graph_builder_add_edge (self->builder, from, to, (Decimal){ length, 0 }, false, scanner->line, error))
      return false;
  }
  return true;
}

static bool
read_contest (ProblemFile *file, Target target, GError **error)
{
  g_autoptr (GraphBuilder) builder = graph_builder_new (file->source);
  GraphDefaults *defaults = graph_builder_get_defaults (builder);
  Reader reader = { scanner_begin (file->source), builder };
  bool walks = target == TARGET_WALKS;

  defaults->directed = true;
  defaults->target = target;
  defaults->skip_empty_walk = walks;
  defaults->order_by_name = !walks;
  if (!take_sizes (&reader, error) ||
      !(walks ? take_arcs (&reader, error) && take_ends (&reader, error) && take_k (&reader, error)
              : take_k (&reader, error) && take_ends (&reader, error) && take_arcs (&reader, error)))
    return false;
  if (scanner_has_more (&reader.scanner))
    return source_fail (file->source, reader.scanner.line, error,
                        ngettext ("the input should have ended before this: it holds one graph, of %u arc",
                                  "the input should have ended before this: it holds one graph, of %u arcs",
                                  reader.n_arcs),
                        (guint) reader.n_arcs);
  return graph_file_finish (file, builder, error);
}

static bool
read_paths (ProblemFile *file, GError **error)
{
  return read_contest (file, TARGET_SIMPLE_PATHS, error);
}

static bool
read_walks (ProblemFile *file, GError **error)
{
  return read_contest (file, TARGET_WALKS, error);
}

/* Whether the next line is so many whole numbers. */
static bool
take_row (Scanner *scanner, guint count, gint64 *numbers)
{
  for (guint i = 0; i < count; i++)
    if (!scanner_take_number (scanner, "", G_MININT64, G_MAXINT64, &numbers[i], nullptr) ||
        scanner_ends_line (scanner) != (i + 1 == count))
      return false;
  return true;
}

/* Both formats are a first line of their own width, and then lines of three numbers. */
static Fit
recognize (const Source *source, guint width, guint n_last_rows)
{
  Scanner scanner = scanner_begin (source);
  gint64 sizes[5];
  gint64 row[3];
  gint64 n_rows = 0;

  if (!take_row (&scanner, width, sizes) || sizes[0] < 1 || sizes[1] < 0)
    return FIT_NONE;
  for (; scanner_has_more (&scanner); n_rows++) {
    if (n_rows >= LINES_TO_RECOGNIZE)
      scanner.at += strlen (scanner.at);
    else if (!take_row (&scanner, 3, row) || MIN (row[0], row[1]) < 1 || MAX (row[0], row[1]) > sizes[0])
      return n_rows > 0 ? FIT_LOOSE : FIT_FAINT;
  }
  /* With the wrong number of arcs it is still this, unless it is an edge list below its two counts. */
  if (n_rows - n_last_rows == sizes[1] || (n_rows > 1 && n_rows != sizes[1]))
    return FIT_CERTAIN;
  return n_rows > 0 ? FIT_CLOSE : FIT_FAINT;
}

static Fit
recognize_paths (const Source *source)
{
  return recognize (source, 5, 0);
}

static Fit
recognize_walks (const Source *source)
{
  return recognize (source, 2, 1);
}

static void
write_path (const Problem *problem, const Search *search, GString *out)
{
  if (search_get_status (search) != SEARCH_SOLVED) {
    g_string_append (out, "No\n");
    return;
  }

  g_autoptr (Path) path = search_dup_found_path (search, search_count_found (search, G_MAXUINT64) - 1);
  for (guint i = 0; i < path->length; i++) {
    problem->kind->write_state (problem, path_get_state (path, i), STATE_AS_IN_FILE, out);
    g_string_append_c (out, i + 1 < path->length ? '-' : '\n');
  }
}

const Format kth_path_format = {
  .name = "kth-path",
  .label = N_ ("K-th simple path contest"),
  .recognize = recognize_paths,
  .read = read_paths,
  .get_case = graph_file_get_case,
  .contest = { .write_answer = write_path },
};

const Format kth_walk_format = {
  .name = "kth-walk",
  .label = N_ ("K-th walk contest"),
  .recognize = recognize_walks,
  .read = read_walks,
  .get_case = graph_file_get_case,
  .contest = { .write_answer = contest_write_cost },
};
