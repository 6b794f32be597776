#include "problems/graph/graph-generator.h"

#include "problems/graph/draft.h"

#include <glib/gi18n.h>
#include <math.h>

/* Vertices lie about a lattice, column by column, so far apart and so far from their places. */
constexpr int SPACING = 10;
constexpr double JITTER = 2.4;
constexpr double ASPECT = 1.5;

static void
offer (GArray *roads, guint32 from, guint32 to, guint count, GRand *random)
{
  if (from >= count || to >= count)
    return;

  guint other = g_rand_int_range (random, 0, (gint32) roads->len + 1);
  g_array_set_size (roads, roads->len + 1);
  g_array_index (roads, DraftEdge, roads->len - 1) = g_array_index (roads, DraftEdge, other);
  g_array_index (roads, DraftEdge, other) = (DraftEdge){ from, to };
}

/* The sides of the lattice's squares and the shorter diagonal of each, in random order. */
static GArray *
list_roads (const GraphDraft *draft, guint n_rows, GRand *random)
{
  GArray *roads = g_array_new (false, true, sizeof (DraftEdge));
  guint count = draft->vertices->len;

  for (guint32 i = 0; i < count; i++) {
    offer (roads, i, i + n_rows, count, random);
    if ((i + 1) % n_rows == 0)
      continue;
    offer (roads, i, i + 1, count, random);
    if (i + n_rows + 1 < count && draft_measure (draft, i, i + n_rows + 1) < draft_measure (draft, i + 1, i + n_rows))
      offer (roads, i, i + n_rows + 1, count, random);
    else
      offer (roads, i + 1, i + n_rows, count, random);
  }
  return roads;
}

static guint32
find_root (guint32 *parents, guint32 vertex)
{
  while (parents[vertex] != vertex)
    vertex = parents[vertex] = parents[parents[vertex]];
  return vertex;
}

static int
compare_edges (gconstpointer a, gconstpointer b)
{
  const DraftEdge *first = a;
  const DraftEdge *second = b;

  return first->from != second->from ? (int) first->from - (int) second->from : (int) first->to - (int) second->to;
}

/* Costs are rounded up from the straight line and h is rounded down, which keeps h consistent. */
static Problem *
make (const guint *values, GRand *random, const Progress *progress, GError **error)
{
  guint count = values[0];
  guint n_rows = (guint) MAX (round (sqrt (count / ASPECT)), 1);
  guint32 start = n_rows / 2;
  guint32 goal = count - 1 - (count - 1) % n_rows / 2;
  g_autoptr (GraphDraft) draft = graph_draft_new (nullptr);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree guint32 *parents = g_new (guint32, count);

  for (guint32 i = 0; i < count; i++) {
    guint column = i / n_rows;
    double x = column * SPACING + g_rand_double_range (random, -JITTER, JITTER);
    double y = i % n_rows * SPACING + g_rand_double_range (random, -JITTER, JITTER);
    DraftVertex vertex = { draft_make_name (i), { round (x * 10) / 10, round (y * -10) / 10 }, .is_goal = i == goal };
    g_ptr_array_add (names, (char *) vertex.name);
    g_array_append_val (draft->vertices, vertex);
    parents[i] = i;
  }
  for (guint32 i = 0; i < count; i++)
    draft_get_vertex (draft, i)->h =
      (Estimate){ ESTIMATE_FINITE, decimal_from_units ((gint64) draft_measure (draft, i, goal), 0) };

  g_autoptr (GArray) roads = list_roads (draft, n_rows, random);
  for (guint i = 0; i < roads->len; i++) {
    DraftEdge road = g_array_index (roads, DraftEdge, i);
    guint32 from = find_root (parents, road.from);
    guint32 to = find_root (parents, road.to);
    if (from == to && (guint) g_rand_int_range (random, 0, 100) >= values[1])
      continue;

    double detour = 1 + g_rand_double (random) * values[2] / 100;
    parents[from] = to;
    road.cost = decimal_from_units ((gint64) ceil (draft_measure (draft, road.from, road.to) * detour + 1e-9), 0);
    g_array_append_val (draft->edges, road);
  }
  g_array_sort (draft->edges, compare_edges);
  draft->has_positions = draft->has_estimates = true;
  draft->defaults.start = start;
  return graph_draft_finish (draft, error);
}

const Generator graph_generator = {
  .name = "graph",
  .label = N_ ("Graph"),
  .summary = N_ ("A road map with a consistent h. A detour makes an edge cost more than its length."),
  .dials = { { N_ ("Nodes"), 2, 10000, 12 }, { N_ ("Loops, %"), 0, 100, 60 }, { N_ ("Detours, up to %"), 0, 300, 60 } },
  .make = make,
};
