#include "draw/views/tree-layout.h"

/* A node that the user unfolds shows so many children, whether they fit or not. */
constexpr int MOST_UNFOLDED = 200;
/* In slots: how far apart the nodes of a sparse row may stand. */
constexpr double WIDEST_SPACING = 2.0;
constexpr int MOST_ANCESTORS = 256;

typedef struct {
  Search *search;
  const TreeRequest *request;
  GArray *places;
  const NodeId *lineage;
  guint length;
  GHashTable *above_selected;
} Layout;

static Place *
place_at (const Layout *self, guint index)
{
  return &g_array_index (self->places, Place, index);
}

static TreeChoice
choice_for (const Layout *self, NodeId id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->request->chosen, GUINT_TO_POINTER (id)));
}

/* Sets `n_shown` in the row from `begin` to `end`. */
static void
choose_unfolded (const Layout *self, guint begin, guint end)
{
  int room = (int) self->request->capacity;
  guint centre = (begin + end) / 2;

  for (guint i = begin; i < end; i++) {
    Place *place = place_at (self, i);
    if (choice_for (self, place->id) == TREE_UNFOLDED ||
        (!place->on_path && g_hash_table_contains (self->above_selected, GUINT_TO_POINTER (place->id))))
      place->n_shown = MIN (place->n_children, MOST_UNFOLDED);
    else if (place->on_path)
      place->n_shown = MIN (place->n_children, self->request->capacity);
    room -= (int) place->n_shown;
    centre = place->on_path ? i : centre;
  }
  for (guint turn = 0; turn < 2 * (end - begin) && room > 0; turn++) {
    guint i = turn % 2 ? centre - (turn + 1) / 2 : centre + turn / 2;
    Place *place = i >= begin && i < end ? place_at (self, i) : nullptr;
    if (place && place->n_shown == 0 && (int) place->n_children <= room &&
        choice_for (self, place->id) != TREE_FOLDED) {
      place->n_shown = place->n_children;
      room -= (int) place->n_shown;
    }
  }
}

static void
add_place (const Layout *self, NodeId id, guint parent, guint depth)
{
  NodeId first;
  Place place = { id, parent, depth, depth < self->length && self->lineage[depth] == id,
                  search_get_children (self->search, id, &first) };

  g_array_append_val (self->places, place);
}

static void
add_children (const Layout *self, guint index)
{
  Place parent = *place_at (self, index);
  NodeId first;

  search_get_children (self->search, parent.id, &first);
  /* Of too many children, those around the path's. */
  if (parent.on_path && parent.depth + 1 < self->length) {
    guint wanted = self->lineage[parent.depth + 1] - first;
    first += MIN (wanted - MIN (wanted, parent.n_shown / 2), parent.n_children - parent.n_shown);
  }
  place_at (self, index)->first_shown = self->places->len;
  for (guint i = 0; i < parent.n_shown; i++)
    add_place (self, first + i, index, parent.depth + 1);
}

/* Moves the places of a row as little as it can so that they stand apart and within the width. With the spacing
 * taken out, that is isotonic regression: neighbours that are out of order are pooled at their mean. */
static void
spread_row (const Layout *self, guint begin, guint end, double spacing)
{
  guint count = end - begin;
  g_autofree guint *sizes = g_new (guint, count);
  g_autofree double *means = g_new (double, count);
  double span = (count - 1) * spacing;
  double edge = MAX (self->request->capacity - 1.0, span) / 2;
  guint n_pools = 0;

  for (guint i = 0; i < count; i++) {
    double mean = place_at (self, begin + i)->x - i * spacing;
    guint size = 1;
    for (; n_pools > 0 && means[n_pools - 1] > mean; size += sizes[--n_pools])
      mean = (mean * size + means[n_pools - 1] * sizes[n_pools - 1]) / (size + sizes[n_pools - 1]);
    means[n_pools] = mean;
    sizes[n_pools++] = size;
  }
  for (guint pool = 0, i = 0; pool < n_pools; pool++)
    for (guint left = sizes[pool]; left > 0; left--, i++)
      place_at (self, begin + i)->x = CLAMP (means[pool], -edge, edge - span) + i * spacing;
}

static void
place_below_parents (const Layout *self, guint begin, guint end)
{
  double spacing = CLAMP ((double) self->request->capacity / (end - begin + 1), 1, WIDEST_SPACING);

  for (guint i = begin; i < end; i++) {
    const Place *parent = place_at (self, place_at (self, i)->parent);
    place_at (self, i)->x = parent->x + (i - parent->first_shown - (parent->n_shown - 1) / 2.0) * spacing;
  }
  spread_row (self, begin, end, spacing);
}

static void
place_above_children (const Layout *self, guint begin, guint end)
{
  for (guint i = begin; i < end; i++) {
    Place *place = place_at (self, i);
    if (place->n_shown > 0)
      place->x =
        (place_at (self, place->first_shown)->x + place_at (self, place->first_shown + place->n_shown - 1)->x) / 2;
  }
  spread_row (self, begin, end, 1);
}

static double
family_edge (const Layout *self, const Place *place, int side)
{
  double child = place_at (self, place->first_shown + (side > 0 ? place->n_shown - 1 : 0))->x;
  return side > 0 ? MAX (place->x, child) : MIN (place->x, child);
}

/* Where a family reaches under its neighbour's parent, its rail passes below the neighbour's, and so crosses nothing.
 * One sweep goes against each direction in which a family may reach. */
static void
stack_rails (const Layout *self, guint begin, guint end)
{
  double lowest = 0;

  for (int side = -1; side <= 1; side += 2) {
    const Place *neighbour = nullptr;
    for (guint i = 0; i < end - begin; i++) {
      Place *place = place_at (self, side < 0 ? begin + i : end - 1 - i);
      if (place->n_shown == 0)
        continue;
      if (neighbour && side * (family_edge (self, place, side) - neighbour->x) > -0.2)
        place->rail = MAX (place->rail, neighbour->rail + 1);
      lowest = MAX (lowest, place->rail);
      neighbour = place;
    }
  }
  for (guint i = begin; i < end; i++)
    place_at (self, i)->rail = (place_at (self, i)->rail + 1) / (lowest + 2);
}

void
tree_layout (const Scene *scene, const TreeRequest *request, GArray *places)
{
  g_autoptr (GHashTable) above_selected = g_hash_table_new (nullptr, nullptr);
  Layout self = { scene->run->search, request, places, .above_selected = above_selected };
  NodeId id = scene->selected;

  for (guint i = 0; i < MOST_ANCESTORS && id != NO_NODE; i++) {
    id = search_get_node (self.search, id).parent;
    g_hash_table_add (above_selected, GUINT_TO_POINTER (id));
  }
  self.lineage = search_get_lineage (self.search, &self.length);

  guint depth = MIN (request->first_depth, self.length - 1);
  g_array_set_size (places, 0);
  add_place (&self, self.lineage[depth], 0, depth);

  for (guint begin = 0, end = 1; begin < end && depth < request->last_depth; depth++) {
    choose_unfolded (&self, begin, end);
    for (guint i = begin; i < end; i++)
      add_children (&self, i);
    begin = end;
    end = places->len;
    if (begin < end)
      place_below_parents (&self, begin, end);
  }

  for (guint end = places->len, begin = end; end > 0; end = begin) {
    while (begin > 0 && place_at (&self, begin - 1)->depth == place_at (&self, end - 1)->depth)
      begin--;
    place_above_children (&self, begin, end);
    stack_rails (&self, begin, end);
  }
}
