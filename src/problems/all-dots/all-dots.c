#include "problems/all-dots/all-dots.h"

#include "problems/grid/grid.h"

#include <glib/gi18n.h>
#include <string.h>

const Choice all_dots_heuristics[N_DOTS_HEURISTICS + 1] = {
  [DOTS_SPANNING_TREE] = { "spanning-tree", N_ ("Spanning tree"),
                           N_ ("The way to the nearest dot, plus the shortest tree that joins all the dots left.") },
  [DOTS_FARTHEST] = { "farthest-dot", N_ ("Farthest dot"), N_ ("The way through the maze to the farthest dot left.") },
  [DOTS_ZERO] = { "zero", N_ ("Zero"), N_ ("No estimate: every state counts 0.") },
};

static void
number_spots (AllDots *self)
{
  const Map *map = self->map;
  GArray *cells = g_array_sized_new (false, false, sizeof (guint32), self->n_spots);
  GArray *dots = g_array_sized_new (false, false, sizeof (guint16), self->n_spots);

  self->spots = g_new (guint32, map_n_cells (map));
  for (guint32 cell = 0; cell < map_n_cells (map); cell++) {
    self->spots[cell] = map->costs[cell] ? cells->len : NO_CELL;
    if (map->costs[cell]) {
      g_array_append_val (cells, cell);
      g_array_append_vals (dots, &(guint16){ NO_DOT }, 1);
    }
  }
  self->cells = (guint32 *) g_array_free (cells, false);
  self->dots = (guint16 *) g_array_free (dots, false);
  self->dot_spots = g_new (guint32, self->n_dots);
  for (guint dot = 0; dot < self->n_dots; dot++) {
    self->dot_spots[dot] = self->spots[g_array_index (map->goals, guint32, dot)];
    self->dots[self->dot_spots[dot]] = dot;
  }
}

static void
measure_distances (AllDots *self)
{
  g_autofree guint32 *queue = g_new (guint32, self->n_spots);
  g_autofree guint32 *distances = g_new (guint32, self->n_spots);

  self->distances = g_new (guint32, (gsize) self->n_spots * self->n_dots);
  for (guint dot = 0; dot < self->n_dots; dot++) {
    memset (distances, 0xff, self->n_spots * sizeof *distances);
    queue[0] = self->dot_spots[dot];
    distances[queue[0]] = 0;
    for (guint head = 0, length = 1; head < length; head++) {
      for (Heading heading = 0; heading < N_HEADINGS; heading++) {
        guint32 next = all_dots_step (self, queue[head], heading);
        if (next != NO_CELL && distances[next] == NO_WAY) {
          distances[next] = distances[queue[head]] + 1;
          /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): each spot is queued once. */
          queue[length++] = next;
        }
      }
    }
    for (gsize spot = 0; spot < self->n_spots; spot++)
      self->distances[spot * self->n_dots + dot] = distances[spot];
  }
}

Problem *
all_dots_new (Map *map, guint32 start, const Source *source, GError **error)
{
  guint n_dots = map->goals->len;
  guint n_spots = 0;

  for (guint32 cell = 0; cell < map_n_cells (map); cell++)
    n_spots += map->costs[cell] > 0;
  g_assert (n_spots > 0);

  guint most = MIN (ALL_DOTS_MAX, ALL_DOTS_MAX_DISTANCES / n_spots);
  if (n_dots > most) {
    source_fail (source, NO_LINE, error,
                 _ ("the layout has %u dots, and all-dots takes at most %u in one of this size"), n_dots, most);
    return nullptr;
  }

  AllDots *self = problem_new (&all_dots_kind, sizeof (AllDots), g_strdup (_ ("Pacman")));
  self->map = map_ref (map);
  self->n_spots = n_spots;
  self->n_dots = n_dots;
  number_spots (self);
  measure_distances (self);
  self->state_size = (n_dots + 32 + 63) / 64 * 8;
  self->start = g_malloc0 (self->state_size);
  self->start->spot = self->spots[start];
  for (guint dot = 0; dot < n_dots; dot++)
    self->start->left[dot / 32] |= (guint32) (self->dot_spots[dot] != self->start->spot) << dot % 32;
  return &self->base;
}

static void
finalize (Problem *problem)
{
  AllDots *self = (AllDots *) problem;

  map_unref (self->map);
  g_free (self->cells);
  g_free (self->spots);
  g_free (self->dots);
  g_free (self->dot_spots);
  g_free (self->distances);
  g_free (self->start);
}

guint
all_dots_find_unreachable (const AllDots *self)
{
  for (guint dot = 0; dot < self->n_dots; dot++)
    if (all_dots_get_distance (self, self->start->spot, dot) == NO_WAY)
      return dot;
  return NO_DOT;
}

Heading
all_dots_find_heading (const AllDots *self, const DotsState *from, const DotsState *to)
{
  Heading heading = 0;

  while (heading < N_HEADINGS - 1 && all_dots_step (self, from->spot, heading) != to->spot)
    heading++;
  return heading;
}

static const Choice *
get_heuristics (const Problem *problem)
{
  return all_dots_heuristics;
}

static void
write_spot (const AllDots *self, guint32 spot, StateStyle style, GString *out)
{
  g_string_append_printf (out, style == STATE_FOR_PEOPLE ? "(%u,%u)" : "%u,%u", map_x (self->map, self->cells[spot]),
                          map_y (self->map, self->cells[spot]));
}

/* Pacman's cell and then that of each dot left. People get only the number of dots. */
static void
write_state (const Problem *problem, const void *data, StateStyle style, GString *out)
{
  const AllDots *self = (const AllDots *) problem;
  const DotsState *state = data;
  guint n_left = 0;

  write_spot (self, state->spot, style, out);
  for (guint dot = 0; dot < self->n_dots; dot++) {
    n_left += dots_state_has (state, dot);
    if (dots_state_has (state, dot) && style == STATE_AS_IN_FILE)
      write_spot (self, self->dot_spots[dot], style, g_string_append_c (out, ' '));
  }
  if (style == STATE_FOR_PEOPLE)
    g_string_append_printf (out, ngettext (", %u dot left", ", %u dots left", n_left), n_left);
}

static void
write_move (const Problem *problem, const void *from, const void *to, StateStyle style, GString *out)
{
  heading_write (all_dots_find_heading ((const AllDots *) problem, from, to), style, out);
}

static char *
describe (const Problem *problem)
{
  const AllDots *self = (const AllDots *) problem;

  return g_strdup_printf (ngettext ("%u × %u layout, %u dot to eat", "%u × %u layout, %u dots to eat", self->n_dots),
                          self->map->width, self->map->height, self->n_dots);
}

static char *
describe_moves (const Problem *problem, const RunSpec *spec)
{
  g_autofree char *order = compass_describe_order (spec->order);
  return g_strdup_printf (_ ("Pacman tries %s"), order);
}

static void
list_settings (const Problem *problem, GArray *settings)
{
  const AllDots *self = (const AllDots *) problem;
  GString *start = g_string_new (nullptr);

  write_spot (self, self->start->spot, STATE_AS_IN_FILE, start);
  problem_add_setting (settings, "goal", N_ ("Eat"), dot_goals, g_strdup (dot_goals[EAT_ALL_DOTS].name));
  problem_add_setting (settings, "start", N_ ("Start"), nullptr, g_string_free (start, false));
}

static char *
explain_unsolvable (const Problem *problem)
{
  const AllDots *self = (const AllDots *) problem;
  guint dot = all_dots_find_unreachable (self);
  g_autoptr (GString) cell = g_string_new (nullptr);

  if (dot == NO_DOT)
    return nullptr;
  write_spot (self, self->dot_spots[dot], STATE_FOR_PEOPLE, cell);
  return g_strdup_printf (_ ("Walls keep Pacman from the dot at %s."), cell->str);
}

const ProblemKind all_dots_kind = {
  .name = "all-dots",
  .noun = N_ ("state"),
  .anatomy = &all_dots_anatomy,
  .get_heuristics = get_heuristics,
  .new_space = all_dots_new_space,
  .write_state = write_state,
  .write_move = write_move,
  .describe = describe,
  .describe_moves = describe_moves,
  .finalize = finalize,
  .get_orders = compass_get_orders,
  .list_settings = list_settings,
  .explain_unsolvable = explain_unsolvable,
};
