#include "player/statement.h"

#include "player/numbers.h"
#include "problems/archive.h"

#include <glib/gi18n.h>

/* What fits on a page. */
constexpr guint LONGEST_SIDE = 40;
constexpr guint MOST_NODES = 60;

static char *
tell_too_large (void)
{
  return g_strdup (_ ("The problem is too large to print here."));
}

/* The rows of the [map] that a document has for the problem, or null if it has none. */
static GStrv
dup_map (const Problem *problem)
{
  g_autoptr (GString) text = g_string_new (nullptr);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  archive_write (problem, "", text);
  g_key_file_load_from_data (file, text->str, text->len, G_KEY_FILE_NONE, nullptr);

  GStrv rows = g_key_file_get_keys (file, "map", nullptr, nullptr);
  for (GStrv row = rows; row && *row; row++) {
    g_autofree char *key = *row;
    *row = g_key_file_get_value (file, "map", key, nullptr);
  }
  return rows;
}

static char *
state_map (GStrv rows, GStrvBuilder *lines)
{
  g_autoptr (GString) line = g_string_new ("  ");

  if (g_strv_length (rows) > LONGEST_SIDE || strlen (rows[0]) > LONGEST_SIDE)
    return tell_too_large ();
  for (guint x = 0; rows[0][x]; x++)
    g_string_append_printf (line, "%3u", x);
  g_strv_builder_add (lines, line->str);
  for (guint y = 0; rows[y]; y++) {
    g_string_printf (line, "%2u", y);
    for (const char *cell = rows[y]; *cell; cell++)
      g_string_append_printf (line, "%3c", *cell);
    g_strv_builder_add (lines, line->str);
  }
  return g_strdup (_ ("A cell is (column,row). # is a wall, and a digit is the cost of entering a cell, which is "
                      "otherwise 1. S is the start, and G the goal or o a dot."));
}

static char *
state_graph (const Run *run, GStrvBuilder *lines)
{
  const Problem *problem = run->problem;
  const Space *space = space_get_rules (run->space);
  /* A script has values only for what was generated, and for k-th paths h may depend on the path. */
  bool has_h = run_is_informed (run) && space == run->space && space->target != TARGET_SIMPLE_PATHS;

  if (space->n_states > MOST_NODES)
    return tell_too_large ();
  for (guint32 node = 0; node < space->n_states; node++) {
    g_autoptr (GString) line = g_string_new (nullptr);
    const char *before = " → ";
    guint32 move;

    problem->kind->write_state (problem, &node, STATE_FOR_PEOPLE, line);
    if (has_h)
      g_string_append_printf (line, " (h = %s)", cost_text (run_estimate (run, &node)).text);
    for (MoveCursor moves = moves_of (space, space->ops, &node); moves_next (space->ops, &moves, &move);) {
      guint32 next;
      Cost cost = space->ops->apply (space, &node, move, &next);
      problem->kind->write_state (problem, &next, STATE_FOR_PEOPLE, g_string_append (line, before));
      g_string_append_printf (line, " (%s)", cost_text ((double) cost / (double) space->unit).text);
      before = ", ";
    }
    g_strv_builder_add (lines, line->str);
  }
  return g_strdup (_ ("Each node has its successors in the order in which they are tried, with the cost of each arc."));
}

Statement
statement_of (const Run *run)
{
  const ProblemKind *kind = run->problem->kind;
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  bool is_graph = kind->write_move == nullptr && kind->get_cell == nullptr;
  g_auto (GStrv) map = is_graph ? nullptr : dup_map (run->problem);
  char *caption = is_graph ? state_graph (run, lines) : map ? state_map (map, lines) : nullptr;

  return (Statement){ caption, g_strv_builder_end (lines), map != nullptr };
}

void
statement_clear (Statement *self)
{
  g_free (self->caption);
  g_strfreev (self->lines);
}
