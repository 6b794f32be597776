#include "problems/graph/graph.h"

#include <glib/gi18n.h>

Graph *
graph_ref (Graph *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
graph_finalize (gpointer data)
{
  Graph *self = data;

  g_datalist_clear (&self->attachments);
  names_clear (&self->names);
  g_free (self->edges);
  g_free (self->positions);
  g_free (self->estimates);
  g_array_unref (self->defaults.goals);
  g_string_free (self->warnings, true);
}

void
graph_unref (Graph *self)
{
  g_atomic_rc_box_release_full (self, graph_finalize);
}

void
graph_append_warning (GString *warnings, const Source *source, guint line, const char *message)
{
  g_autoptr (GError) located = nullptr;

  source_fail (source, line, &located, _ ("warning: %s"), message);
  g_string_append_printf (warnings, "%s\n", located->message);
}

void
marks_add (Marks *self, guint mark, guint line)
{
  if (mark & (MARK_DOUBTFUL_COMMA | MARK_DOUBTFUL_POINT) & ~self->seen)
    self->doubtful_line = line;
  self->seen |= mark;
}

void
marks_warn (const Marks *self, bool semicolons, const Source *source, GString *warnings)
{
  bool commas = self->seen & MARK_COMMA;
  bool doubt_comma = self->seen & MARK_DOUBTFUL_COMMA && !commas;
  bool doubt_point = self->seen & MARK_DOUBTFUL_POINT && (commas || (semicolons && !(self->seen & MARK_POINT)));
  g_autofree char *message =
    g_strdup_printf (_ ("a number such as %s is taken to have decimals; write thousands without a mark"),
                     doubt_comma ? "1,234" : "1.234");

  if (doubt_comma || doubt_point)
    graph_append_warning (warnings, source, self->doubtful_line, message);
}

void
graph_warn_of_missing_estimates (const Graph *self, const Estimate *estimates, const Source *source, GString *warnings)
{
  g_autoptr (GString) list = g_string_new (nullptr);
  guint count = 0;

  for (guint32 vertex = 0; vertex < self->n_vertices; vertex++)
    if (estimates[vertex].type == ESTIMATE_MISSING)
      names_append_to_list (list, count++, graph_get_name (self, vertex));
  if (count == 0)
    return;

  g_autofree char *message = g_strdup_printf (
    ngettext ("%u node has no value of h and gets 0: %s", "%u nodes have no value of h and get 0: %s", count), count,
    list->str);
  graph_append_warning (warnings, source, NO_LINE, message);
}
