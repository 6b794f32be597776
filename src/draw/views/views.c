#include "draw/views/views.h"

#include "draw/painter.h"

#include <glib/gi18n.h>

guint
views_list (const Run *run, const ViewClass *views[MAX_VIEWS])
{
  const ViewClass *all[MAX_VIEWS] = {
    painter_find (run->problem)->map, &stack_view, &tree_view, &board_view, &density_view,
  };
  guint count = 0;

  for (guint i = 0; i < MAX_VIEWS; i++)
    if (all[i] && (all[i]->suits == nullptr || all[i]->suits (run)))
      views[count++] = all[i];
  return count;
}

const ViewClass *
views_find (const Run *run, const char *name)
{
  const ViewClass *views[MAX_VIEWS] = { nullptr };

  for (guint i = views_list (run, views); name && i-- > 0;)
    if (g_ascii_strcasecmp (name, views[i]->name) == 0)
      return views[i];
  return views[0];
}

bool
views_choose (const Player *player, const char *name, const ViewClass *views[MAX_LANES], GError **error)
{
  bool found = name == nullptr;

  for (guint lane = 0; lane < player_count_lanes (player); lane++) {
    views[lane] = views_find (player_get_run (player, lane), name);
    found = found || g_ascii_strcasecmp (name, views[lane]->name) == 0;
  }
  if (found)
    return true;

  const Run *run = player_get_active_run (player);
  const ViewClass *all[MAX_VIEWS];
  g_autoptr (GString) names = g_string_new (nullptr);
  for (guint i = 0, count = views_list (run, all); i < count; i++)
    g_string_append_printf (names, "%s%s", i ? ", " : "", all[i]->name);
  return option_fail (error, "view", _ ("“%s” is not a view of %s on this problem, which has %s"), name,
                      run_get_algorithm_label (run), names->str);
}
