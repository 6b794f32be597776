#include "draw/kinds/graph-status.h"

#include <math.h>

constexpr int LONGEST_WALK = 6000;

void
status_clear (Status *self)
{
  g_clear_pointer (&self->path, g_array_unref);
  for (guint i = 0; i < 2; i++) {
    g_clear_pointer (&self->glimpses[i], g_array_unref);
    g_free (self->counts[i].visits);
  }
  g_free (self->ranks);
}

static const GraphProblem *
get_problem (const Status *self)
{
  return (const GraphProblem *) self->scene->run->problem;
}

static void
follow_reverse (Status *self)
{
  const Distances *reverse = self->reverse;
  guint32 n = get_problem (self)->graph->n_vertices;
  guint length = 0;

  if (self->ranks == nullptr) {
    self->ranks = g_new0 (guint32, n);
    for (guint32 i = 0; i < reverse->n_settled; i++)
      self->ranks[reverse->order[i]] = i + 1;
  }
  for (guint32 vertex = reverse->order[self->n_settled - 1]; vertex != NO_VERTEX; vertex = reverse->next[vertex])
    length++;
  g_array_set_size (self->path, length);
  for (guint32 vertex = reverse->order[self->n_settled - 1]; vertex != NO_VERTEX; vertex = reverse->next[vertex])
    g_array_index (self->path, guint32, --length) = vertex;
}

static void
follow_path (Status *self, const Path *lit)
{
  const Scene *scene = self->scene;
  Search *search = scene->run->search;
  guint length = lit ? lit->length : 0;

  if (lit == nullptr && scene->lit) {
    lit = scene->lit;
    length = MIN ((guint) scene->lit_moves + 1, lit->length);
  } else if (lit == nullptr) {
    self->lineage = search_get_lineage (search, &length);
  }

  guint first = get_problem (self)->target == TARGET_WALKS ? length - MIN (length, LONGEST_WALK) : 0;
  g_array_set_size (self->path, length - first);
  for (guint i = first; i < length; i++)
    g_array_index (self->path, guint32, i - first) =
      *(const guint32 *) (lit ? path_get_state (lit, i) : search_get_node (search, self->lineage[i]).state);
  if (self->lineage)
    self->lineage += first;
}

void
status_begin (Status *self, const Scene *scene, const Distances *reverse, guint32 n_settled, const Path *lit)
{
  if (self->path == nullptr) {
    self->path = g_array_new (false, false, sizeof (guint32));
    self->glimpses[0] = g_array_new (false, false, sizeof (Glimpse));
    self->glimpses[1] = g_array_new (false, false, sizeof (Glimpse));
  }
  self->scene = scene;
  self->reverse = reverse;
  self->n_settled = n_settled;
  self->lineage = nullptr;
  if (reverse)
    follow_reverse (self);
  else
    follow_path (self, lit);
  self->current = g_array_index (self->path, guint32, self->path->len - 1);
}

static bool
is_settled (const Status *self, guint32 vertex)
{
  return self->ranks[vertex] - 1 < self->n_settled;
}

/* The distance so far, and the vertex through which it leads. */
static Cost
find_way_back (const Status *self, guint32 vertex, guint32 *next)
{
  const Arcs *arcs = &get_problem (self)->arcs;
  const Distances *reverse = self->reverse;
  Cost least = COST_INFINITE;

  *next = NO_VERTEX;
  if (is_settled (self, vertex) || get_problem (self)->is_goal[vertex]) {
    *next = reverse->next[vertex];
    return reverse->to_goal[vertex];
  }
  for (const Arc *arc = arcs_begin (arcs, vertex); arc < arcs_end (arcs, vertex); arc++) {
    if (!is_settled (self, arc->head))
      continue;
    Cost distance = arc->cost + reverse->to_goal[arc->head];
    if (distance < least || (distance == least && self->ranks[arc->head] < self->ranks[*next])) {
      least = distance;
      *next = arc->head;
    }
  }
  return least;
}

double
status_get_distance (const Status *self, guint32 vertex)
{
  guint32 next;
  Cost distance = find_way_back (self, vertex, &next);

  return distance == COST_INFINITE ? INFINITY : (double) distance / (double) self->scene->run->space->unit;
}

static void
glimpse_reverse (const Status *self, const guint32 *vertices, guint count, Glimpse *glimpses)
{
  for (guint i = 0; i < count; i++) {
    float distance = (float) status_get_distance (self, vertices[i]);
    NodeStatus status = is_settled (self, vertices[i]) ? NODE_CLOSED : isinf (distance) ? NODE_REPLACED : NODE_OPEN;
    glimpses[i] = (Glimpse){ status, .f = distance };
  }
}

static void
add_change_cb (const void *state, double g, double h, int open, int closed, gpointer data)
{
  struct Visits *visits = (struct Visits *) data + *(const guint32 *) state;

  visits->open += open;
  visits->selected += closed;
}

static void
undo_change_cb (const void *state, double g, double h, int open, int closed, gpointer data)
{
  add_change_cb (state, g, h, -open, -closed, data);
}

static void
count_visits (VisitCounts *self, const Run *run)
{
  guint64 step = search_get_shown (run->search);

  if (self->visits == nullptr || step < self->step / 2) {
    g_free (self->visits);
    *self = (VisitCounts){ g_new0 (struct Visits, run->space->n_states) };
    self->visits[*(const guint32 *) run->space->start].open = 1;
  }
  if (step >= self->step)
    search_list_changes (run->search, self->step, step, add_change_cb, self->visits);
  else
    search_list_changes (run->search, step, self->step, undo_change_cb, self->visits);
  self->step = step;
}

static bool
counts_visits (const Run *run)
{
  return run->space->target != TARGET_ONE_PATH && !run_is_iterative (run);
}

static void
glimpse_run (Status *self, guint lane, const Run *run)
{
  const guint32 *vertices = (const guint32 *) self->sheet->vertices->data;
  guint count = self->sheet->vertices->len;
  Glimpse *glimpses = (Glimpse *) g_array_set_size (self->glimpses[lane], count)->data;

  if (self->reverse) {
    glimpse_reverse (self, vertices, count, glimpses);
  } else if (!counts_visits (run)) {
    search_glimpse (run->search, vertices, count, glimpses);
  } else {
    count_visits (&self->counts[lane], run);
    for (guint i = 0; i < count; i++) {
      struct Visits visits = self->counts[lane].visits[vertices[i]];
      bool closed = visits.selected > 0 && (visits.open == 0 || self->compared || !self->sheet->near);
      glimpses[i] = (Glimpse){ closed ? NODE_CLOSED : visits.open ? NODE_OPEN : NODE_REPLACED, .f = visits.selected };
    }
  }
}

void
status_look (Status *self, const Sheet *sheet)
{
  const Scene *scene = self->scene;
  float high = 0;

  self->sheet = sheet;
  self->compared = scene->shade == SHADE_DIFFERENCE && scene->other && !self->reverse;
  self->shade = self->reverse || counts_visits (scene->run) ? SHADE_F : scene->shade;
  glimpse_run (self, 0, scene->run);
  if (self->compared)
    glimpse_run (self, 1, scene->other);

  float low = G_MAXFLOAT;
  for (guint i = 0; i < sheet->vertices->len; i++) {
    const Glimpse *glimpse = status_get_glimpse (self, i);
    if (glimpse->status == NODE_CLOSED) {
      low = MIN (low, shade_get_value (self->shade, glimpse));
      high = MAX (high, shade_get_value (self->shade, glimpse));
    }
  }
  self->low = low;
  self->per_value = high > low ? 1 / (high - low) : 0;
}

Colour
status_get_colour (const Status *self, const Palette *palette, double shade)
{
  return self->compared ? shade_get_difference (palette, shade < 0.5) : shade_get_colour (palette, shade);
}

guint32
status_get_parent (const Status *self, guint32 vertex)
{
  Search *search = self->scene->run->search;
  guint32 next = NO_VERTEX;

  if (self->reverse) {
    find_way_back (self, vertex, &next);
  } else if (!counts_visits (self->scene->run)) {
    NodeId id = search_find (search, &vertex);
    NodeId parent = id == NO_NODE ? NO_NODE : search_get_node (search, id).parent;
    if (parent != NO_NODE)
      next = *(const guint32 *) search_get_node (search, parent).state;
  }
  return next;
}

guint32
status_get_badge (const Status *self, guint32 vertex)
{
  if (self->reverse)
    return is_settled (self, vertex) ? self->ranks[vertex] : 0;
  return counts_visits (self->scene->run) ? self->counts[0].visits[vertex].selected : 0;
}
