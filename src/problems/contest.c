#include "problems/contest.h"

void
contest_write_cost (const Problem *problem, const Search *search, GString *out)
{
  gint64 cost = -1;

  if (search_get_status (search) == SEARCH_SOLVED)
    cost = (gint64) search_get_found_cost (search, search_count_found (search, G_MAXUINT64) - 1);
  g_string_append_printf (out, "%" G_GINT64_FORMAT "\n", cost);
}

void
contest_write_moves (const Problem *problem, const Search *search, GString *out)
{
  g_autoptr (Path) path = search_dup_found_path (search, 0);

  for (guint i = 1; i < path->length; i++)
    problem->kind->write_move (problem, path_get_state (path, i - 1), path_get_state (path, i), STATE_AS_IN_FILE, out);
}
