#include "problems/grid/grid-editor.h"

#include "problems/all-dots/all-dots.h"
#include "problems/grid/grid-formats.h"
#include "problems/grid/grid.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int WALL = 0;
constexpr int FLOOR = 1;

/* What the two kinds have in common. */
typedef struct {
  const Map *map;
  guint32 start;
  guint32 goal; /* NO_CELL if all dots are to be eaten */
  guint moves;
} Course;

static Course
get_course (const Problem *problem)
{
  const Grid *grid = (const Grid *) problem;
  const AllDots *dots = (const AllDots *) problem;

  if (problem->kind == &grid_kind)
    return (Course){ grid->map, grid->start, grid->goal, grid->moves };
  return (Course){ dots->map, dots->cells[dots->start->spot], NO_CELL, 4 };
}

/* A map of its own, on which the course's ends are marked. A layout's several dots stay. */
static Map *
copy_map (Course course)
{
  Map *map = map_new (course.map->width, course.map->height, nullptr, NO_LINE, nullptr);

  memcpy (map->costs, course.map->costs, map_n_cells (map));
  map->has_terrain = course.map->has_terrain;
  map->moves = course.moves;
  map->start = course.start;
  if (course.goal == NO_CELL || course.map->goals->len > 1)
    g_array_append_vals (map->goals, course.map->goals->data, course.map->goals->len);
  else
    g_array_append_val (map->goals, course.goal);
  return map;
}

/* Pacman eats a dot that he is put on. */
static Problem *
make_problem (Map *map, Course course, GError **error)
{
  if (course.goal != NO_CELL)
    return grid_new (map, course.start, course.goal, course.moves);
  for (guint i = map->goals->len; i-- > 0;)
    if (g_array_index (map->goals, guint32, i) == course.start)
      g_array_remove_index (map->goals, i);
  if (map->goals->len == 0)
    return editor_refuse (error, _ ("Pacman needs at least one dot."));
  return all_dots_new (map, course.start, editor_get_source (), error);
}

/* After its costs have been painted. The ends are never walled in, and a wall takes the place of a dot. */
static Problem *
finish_painting (Map *map, Course course, GError **error)
{
  guint8 all_costs = 0;
  guint n_kept = 0;

  map->costs[course.start] = course.map->costs[course.start];
  if (course.goal != NO_CELL)
    map->costs[course.goal] = course.map->costs[course.goal];
  if (memcmp (map->costs, course.map->costs, map_n_cells (map)) == 0)
    return nullptr;
  for (const guint8 *cost = map->costs, *end = cost + map_n_cells (map); cost < end; cost++)
    all_costs |= *cost;
  map->has_terrain = all_costs > FLOOR;
  for (guint i = 0; i < map->goals->len; i++)
    if (map->costs[g_array_index (map->goals, guint32, i)] != WALL)
      g_array_index (map->goals, guint32, n_kept++) = g_array_index (map->goals, guint32, i);
  g_array_set_size (map->goals, n_kept);
  return make_problem (map, course, error);
}

/* The cells under the stroke. Each is beside the last, never at its corner, so that no diagonal move crosses a wall. */
static GArray *
trace (const Map *map, const Stroke *stroke)
{
  GArray *cells = g_array_new (false, false, sizeof (guint32));

  for (guint i = 0; i < stroke->n_sites; i++) {
    const Site *site = &stroke->sites[i];
    const Site *before = i > 0 && site[-1].type != SITE_NONE ? site - 1 : site;
    if (site->type == SITE_NONE || (site->type != SITE_PLACE && before->type != SITE_PLACE))
      continue;

    guint32 cell = before->index;
    guint32 to = site->index;
    int across = (int) map_x (map, to) - (int) map_x (map, cell);
    int down = (int) map_y (map, to) - (int) map_y (map, cell);
    for (int x = 0, y = 0; cell != to;) {
      g_array_append_val (cells, cell);
      if ((2 * x + 1) * ABS (down) < (2 * y + 1) * ABS (across)) {
        cell = across > 0 ? cell + 1 : cell - 1;
        x++;
      } else {
        cell = down > 0 ? cell + map->pitch : cell - map->pitch;
        y++;
      }
    }
    g_array_append_val (cells, to);
  }
  return cells;
}

/* Terrain flows around walls. */
static void
dab (Map *map, guint32 cell, int brush, guint8 cost)
{
  int left = (int) map_x (map, cell) - (brush - 1) / 2;
  int top = (int) map_y (map, cell) - (brush - 1) / 2;

  for (int y = MAX (top, 0); y < MIN (top + brush, (int) map->height); y++) {
    for (int x = MAX (left, 0); x < MIN (left + brush, (int) map->width); x++) {
      guint8 *old = &map->costs[map_cell (map, x, y)];
      *old = *old == WALL && cost > FLOOR ? WALL : cost;
    }
  }
}

/* To the last cell of the stroke that is no wall. An end on which the stroke began goes in place of `end`. */
static Problem *
move_end (const Problem *problem, const Stroke *stroke, End end, GError **error)
{
  if (stroke->sites[0].end != END_NONE && stroke->n_sites == 1)
    return nullptr;

  Course course = get_course (problem);
  guint32 *cell =
    (stroke->sites[0].end != END_NONE ? stroke->sites[0].end : end) == END_START ? &course.start : &course.goal;

  for (guint i = stroke->n_sites; i-- > 0;) {
    const Site *site = &stroke->sites[i];
    if (site->type == SITE_NONE || course.map->costs[site->index] == WALL)
      continue;
    if (site->index == *cell)
      return nullptr;
    *cell = site->index;

    g_autoptr (Map) map = copy_map (course);
    return make_problem (map, course, error);
  }
  return editor_refuse (error, _ ("That cell is a wall."));
}

static Problem *
paint (const Problem *problem, const Stroke *stroke, guint8 cost, GError **error)
{
  if (stroke->sites[0].end != END_NONE)
    return move_end (problem, stroke, END_NONE, error);

  Course course = get_course (problem);
  g_autoptr (Map) map = copy_map (course);
  g_autoptr (GArray) cells = trace (map, stroke);
  for (guint i = 0; i < cells->len; i++)
    dab (map, g_array_index (cells, guint32, i), (int) stroke->brush, cost);
  return finish_painting (map, course, error);
}

/* A fine brush that begins on its own paint takes it off. */
static Problem *
paint_or_lift (const Problem *problem, const Stroke *stroke, guint8 cost, GError **error)
{
  bool lifts = stroke->brush == 1 && get_course (problem).map->costs[stroke->sites[0].index] == cost;
  return paint (problem, stroke, lifts ? FLOOR : cost, error);
}

static Problem *
paint_walls (const Problem *problem, const Stroke *stroke, GError **error)
{
  return paint_or_lift (problem, stroke, WALL, error);
}

static Problem *
paint_terrain (const Problem *problem, const Stroke *stroke, GError **error)
{
  return paint (problem, stroke, stroke->cost, error);
}

static Problem *
erase (const Problem *problem, const Stroke *stroke, GError **error)
{
  return paint (problem, stroke, FLOOR, error);
}

static Problem *
place_start (const Problem *problem, const Stroke *stroke, GError **error)
{
  return move_end (problem, stroke, END_START, error);
}

static Problem *
place_goal (const Problem *problem, const Stroke *stroke, GError **error)
{
  return move_end (problem, stroke, END_GOAL, error);
}

static Problem *
clear (const Problem *problem, const Stroke *stroke, GError **error)
{
  Course course = get_course (problem);
  g_autoptr (Map) map = copy_map (course);

  for (guint y = 0; y < map->height; y++)
    memset (&map->costs[map_cell (map, 0, y)], FLOOR, map->width);
  if (memcmp (map->costs, course.map->costs, map_n_cells (map)) == 0)
    return nullptr;
  map->has_terrain = false;
  return make_problem (map, course, error);
}

static Problem *
paint_dots (const Problem *problem, const Stroke *stroke, GError **error)
{
  if (stroke->sites[0].end != END_NONE)
    return paint (problem, stroke, FLOOR, error);

  Course course = get_course (problem);
  g_autoptr (Map) map = copy_map (course);
  g_autoptr (GArray) cells = trace (map, stroke);
  g_autofree guint8 *dotted = g_new0 (guint8, map_n_cells (map));
  for (guint i = 0; i < map->goals->len; i++)
    dotted[g_array_index (map->goals, guint32, i)] = true;

  bool adds = !dotted[stroke->sites[0].index];
  for (guint i = 0; i < cells->len; i++)
    dotted[g_array_index (cells, guint32, i)] = adds && g_array_index (cells, guint32, i) != course.start;
  g_array_set_size (map->goals, 0);
  for (guint32 cell = 0; cell < map_n_cells (map); cell++)
    if (dotted[cell] && map->costs[cell] != WALL)
      g_array_append_val (map->goals, cell);
  return map->goals->len == course.map->goals->len ? nullptr : make_problem (map, course, error);
}

static Problem *
remake (const Problem *problem, const ProblemOptions *options, GError **error)
{
  Course course = get_course (problem);
  g_autoptr (Map) map = copy_map (course);
  g_autofree char *goal =
    course.goal == NO_CELL ? g_strdup (dot_goals[EAT_ALL_DOTS].name) : map_format_cell (map, course.goal);
  ProblemOptions all = *options;

  all.goal = options->goal ? options->goal : goal;
  return pacman_new_with_options (map, editor_get_source (), &all, error);
}

static gsize
weigh_grid (const Problem *problem)
{
  return map_n_cells (((const Grid *) problem)->map);
}

static gsize
weigh_all_dots (const Problem *problem)
{
  const AllDots *self = (const AllDots *) problem;
  return (map_n_cells (self->map) * (gsize) 2 + (gsize) self->n_spots * (self->n_dots + 2)) * sizeof (guint32);
}

static const Tool grid_tools[] = {
  { "wall", N_ ("Wall"),
    N_ ("Drag to build walls, or from a wall to remove some. The start and the goal can be dragged."), GESTURE_DRAG,
    ON_PLACE, paint_walls, .uses_brush = true },
  { "terrain", N_ ("Terrain"), N_ ("Drag to paint what it costs to enter a cell. Bare ground costs 1."), GESTURE_DRAG,
    ON_PLACE, paint_terrain, .uses_brush = true, .uses_cost = true },
  { "erase", N_ ("Erase"), N_ ("Drag to remove walls and terrain."), GESTURE_DRAG, ON_PLACE, erase,
    .uses_brush = true },
  { "start", N_ ("Start"), N_ ("Click or drag to where the search begins."), GESTURE_DRAG, ON_PLACE, place_start },
  { "goal", N_ ("Goal"), N_ ("Click or drag to where the search ends."), GESTURE_DRAG, ON_PLACE, place_goal },
  { "clear", N_ ("Clear"), N_ ("Remove all walls and terrain"), .apply = clear },
  { nullptr },
};

static const Tool all_dots_tools[] = {
  { "dot", N_ ("Dot"), N_ ("Drag to lay dots, or from a dot to remove some. Pacman can be dragged."), GESTURE_DRAG,
    ON_PLACE, paint_dots },
  { "wall", N_ ("Wall"), N_ ("Drag to build walls, or from a wall to remove some."), GESTURE_DRAG, ON_PLACE,
    paint_walls, .uses_brush = true },
  { "start", N_ ("Start"), N_ ("Click or drag to where the search begins."), GESTURE_DRAG, ON_PLACE, place_start },
  { nullptr },
};

const Editor grid_editor = { .kind = &grid_kind, .tools = grid_tools, .remake = remake, .weigh = weigh_grid };

const Editor all_dots_editor = {
  .kind = &all_dots_kind,
  .tools = all_dots_tools,
  .remake = remake,
  .weigh = weigh_all_dots,
};
