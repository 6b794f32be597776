#include "problems/graph/avoiding.h"

/* As a distance: the tree's way from here meets the path, and no other is known. */
constexpr int CUT_OFF = -1;

typedef struct {
  /* `distance` holds for the path of this version, and `g` and `parent` for the detour of this number. */
  guint64 version;
  guint64 detour;
  Cost distance;
  Cost g;
  guint32 parent;
} Memo;

struct Avoiding {
  const Arcs *arcs;
  const Arcs *reversed;
  const GArray *goals;
  const Distances *tree;

  const guint32 *on_path;
  guint64 version;
  /* Arcs looked at for this version, and whether `anew` is for it. */
  guint64 work;
  bool measured;
  Distances anew;

  Memo *memos;
  guint64 detour;
  Heap open;
};

Avoiding *
avoiding_new (const Arcs *arcs, const Arcs *reversed, const GArray *goals, const Distances *tree)
{
  Avoiding *self = g_new0 (Avoiding, 1);

  *self = (Avoiding){ arcs, reversed, goals, tree, .memos = g_new0 (Memo, arcs->n_vertices) };
  return self;
}

void
avoiding_free (Avoiding *self)
{
  distances_clear (&self->anew);
  heap_clear (&self->open);
  g_free (self->memos);
  g_free (self);
}

static inline void
remember (Avoiding *self, guint32 vertex, Cost distance)
{
  self->memos[vertex].version = self->version;
  self->memos[vertex].distance = distance;
}

/* The distance if it is known or the tree gives it, else CUT_OFF. */
static Cost
look_up (Avoiding *self, guint32 vertex)
{
  const Distances *tree = self->tree;
  guint32 stop = vertex;

  while (stop != NO_VERTEX && self->memos[stop].version != self->version && !self->on_path[stop])
    stop = tree->next[stop];

  bool clear = stop == NO_VERTEX || (!self->on_path[stop] && self->memos[stop].distance == tree->to_goal[stop]);
  for (guint32 passed = vertex; passed != stop; passed = tree->next[passed])
    remember (self, passed, clear ? tree->to_goal[passed] : CUT_OFF);
  return self->memos[vertex].distance;
}

static void
reach (Avoiding *self, guint32 vertex, guint32 parent, Cost g)
{
  Memo *memo = &self->memos[vertex];

  memo->detour = self->detour;
  memo->g = g;
  memo->parent = parent;
}

/* The distance from a vertex that is cut off, COST_INFINITE if it is above `ceiling`, or CUT_OFF to give up. */
static Cost
find_detour (Avoiding *self, guint32 from, Cost ceiling)
{
  const Cost *least = self->tree->to_goal;
  guint32 last = NO_VERTEX;
  /* Only ways cheaper than this matter. */
  Cost best = ceiling + (ceiling < COST_INFINITE);

  self->detour++;
  self->open.length = 0;
  reach (self, from, NO_VERTEX, 0);
  heap_push (&self->open, (HeapEntry){ least[from], 0, from });
  while (self->open.length > 0 && self->open.entries[0].key < best) {
    HeapEntry entry = heap_pop (&self->open);
    Cost g = -entry.tie;
    if (g > self->memos[entry.id].g)
      continue;
    self->work += arcs_degree (self->arcs, entry.id) + 1;
    if (self->work > arcs_count (self->arcs))
      return CUT_OFF;

    for (const Arc *arc = arcs_begin (self->arcs, entry.id), *end = arcs_end (self->arcs, entry.id); arc < end; arc++) {
      const Memo *memo = &self->memos[arc->head];
      Cost next_g = g + arc->cost;
      if (least[arc->head] >= best - next_g || self->on_path[arc->head] ||
          (memo->detour == self->detour && memo->g <= next_g))
        continue;

      Cost rest = look_up (self, arc->head);
      if (rest == CUT_OFF) {
        reach (self, arc->head, entry.id, next_g);
        heap_push (&self->open, (HeapEntry){ next_g + least[arc->head], -next_g, arc->head });
      } else if (rest < best - next_g) {
        best = next_g + rest;
        last = entry.id;
      }
    }
  }
  for (guint32 vertex = last; vertex != NO_VERTEX; vertex = self->memos[vertex].parent)
    remember (self, vertex, best - self->memos[vertex].g);
  return last == NO_VERTEX ? COST_INFINITE : best;
}

Cost
avoiding_estimate (Avoiding *self, const Space *space, guint32 vertex)
{
  if (self->tree->to_goal[vertex] > MIN (space->ceiling, COST_INFINITE - 1))
    return COST_INFINITE;
  if (self->version != space->path_version) {
    self->version = space->path_version;
    self->on_path = space->on_path;
    self->work = 0;
    self->measured = false;
  }
  if (!self->measured) {
    Cost distance = look_up (self, vertex);
    if (distance == CUT_OFF)
      distance = find_detour (self, vertex, space->ceiling);
    if (distance != CUT_OFF)
      return distance;
    distances_measure (&self->anew, self->reversed, self->goals, self->on_path);
    self->measured = true;
  }
  return self->anew.to_goal[vertex];
}
