#include "problems/grid/grid-generators.h"

#include "problems/all-dots/all-dots.h"
#include "problems/editor.h"
#include "problems/grid/grid.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

constexpr int LARGEST_SIDE = 1025;
constexpr int PACMAN_LOOPS = 45;

static bool
happens (GRand *random, guint percent)
{
  return (guint) g_rand_int_range (random, 0, 100) < percent;
}

static bool
is_room (const Map *map, int x, int y)
{
  return x > 0 && y > 0 && x < (int) map->width - 1 && y < (int) map->height - 1;
}

/* Rooms are at odd coordinates. A random depth-first walk joins them into a tree, and then more doors make loops. */
static Map *
carve_maze (guint width, guint height, guint loops, GRand *random)
{
  Map *map = map_new (width | 1, height | 1, nullptr, NO_LINE, nullptr);
  g_autoptr (GArray) stack = g_array_new (false, false, sizeof (guint32));

  map->start = map_cell (map, 1, 1);
  map->costs[map->start] = 1;
  g_array_append_val (stack, map->start);
  while (stack->len > 0) {
    guint32 room = g_array_index (stack, guint32, stack->len - 1);
    guint32 fresh[N_HEADINGS];
    int count = 0;

    for (Heading heading = 0; heading < N_HEADINGS; heading++) {
      int x = (int) map_x (map, room) + 2 * heading_dx (heading);
      int y = (int) map_y (map, room) + 2 * heading_dy (heading);
      if (is_room (map, x, y) && map->costs[map_cell (map, x, y)] == 0)
        fresh[count++] = map_cell (map, x, y);
    }
    if (count == 0) {
      g_array_set_size (stack, stack->len - 1);
      continue;
    }

    guint32 next = fresh[g_rand_int_range (random, 0, count)];
    map->costs[next] = map->costs[(room + next) / 2] = 1;
    g_array_append_val (stack, next);
  }
  for (guint y = 1; y < map->height - 1; y++)
    for (guint x = 1 + y % 2; x < map->width - 1; x += 2)
      map->costs[map_cell (map, x, y)] |= happens (random, loops);
  return map;
}

static Problem *
finish_grid (Map *map, guint32 goal)
{
  g_array_append_val (map->goals, goal);
  return grid_new (map, map->start, goal, map->moves);
}

static Problem *
make_maze (const guint *values, GRand *random, const Progress *progress, GError **error)
{
  g_autoptr (Map) map = carve_maze (values[0], values[1], values[2], random);
  return finish_grid (map, map_cell (map, map->width - 2, map->height - 2));
}

/* Turns a share of the map's cells from bare ground to patches of a cost from `least` to `most`. */
static void
scatter (Map *map, guint percent, int least, int most, double largest, GRand *random)
{
  for (guint left = map->width * map->height * percent / 100; left > 0;) {
    int middle_x = g_rand_int_range (random, 0, (int) map->width);
    int middle_y = g_rand_int_range (random, 0, (int) map->height);
    int across = g_rand_int_range (random, 0, (int) largest + 1);
    int down = g_rand_int_range (random, 0, (int) largest + 1);
    int cost = g_rand_int_range (random, least, most + 1);

    for (int y = MAX (middle_y - down, 0); y <= MIN (middle_y + down, (int) map->height - 1); y++) {
      for (int x = MAX (middle_x - across, 0); x <= MIN (middle_x + across, (int) map->width - 1); x++) {
        guint8 *cell = &map->costs[map_cell (map, x, y)];
        if (left > 0 && *cell == 1 && hypot ((x - middle_x) / (across + 0.5), (y - middle_y) / (down + 0.5)) <= 1) {
          *cell = cost;
          left--;
        }
      }
    }
  }
}

/* Floods from the start, and whenever the flood stands still, breaks the wall beside its rightmost cell on the start's
 * row. The goal is further along that row. */
static void
break_through (Map *map, guint32 goal)
{
  g_autofree guint8 *reached = g_new0 (guint8, map_n_cells (map));
  g_autofree guint32 *queue = g_new (guint32, map_n_cells (map));

  map->costs[goal] = 1;
  while (!reached[goal]) {
    guint32 origin = goal;
    while (origin > map->start && !reached[origin - 1])
      origin--;
    map->costs[origin] = reached[origin] = 1;
    queue[0] = origin;
    for (guint head = 0, length = 1; head < length; head++) {
      for (Heading heading = 0; heading < N_HEADINGS; heading++) {
        guint32 next = queue[head] + heading_dy (heading) * (int) map->pitch + heading_dx (heading);
        if (map->costs[next] && !reached[next]) {
          reached[next] = true;
          queue[length++] = next;
        }
      }
    }
  }
}

static Problem *
make_field (const guint *values, GRand *random, const Progress *progress, GError **error)
{
  g_autoptr (Map) map = map_new (values[0], values[1], nullptr, NO_LINE, nullptr);
  guint32 goal = map_cell (map, map->width - 1 - map->width / 8, map->height / 2);
  double side = sqrt (map->width * map->height);

  for (guint y = 0; y < map->height; y++)
    memset (&map->costs[map_cell (map, 0, y)], 1, map->width);
  scatter (map, values[2], 0, 0, 1 + side / 28, random);
  scatter (map, values[3], 2, MAX_PAINTED_COST, 1 + side / 10, random);
  map->start = map_cell (map, map->width / 8, map->height / 2);
  break_through (map, goal);
  for (guint32 cell = 0; cell < map_n_cells (map); cell++)
    map->has_terrain |= map->costs[cell] > 1;
  return finish_grid (map, goal);
}

static Problem *
make_pacman (const guint *values, GRand *random, const Progress *progress, GError **error)
{
  g_autoptr (Map) map = carve_maze (values[0], values[1], PACMAN_LOOPS, random);
  int n_free = -1;

  for (guint32 cell = 0; cell < map_n_cells (map); cell++)
    n_free += map->costs[cell];
  if ((int) values[2] > n_free)
    return editor_refuse (error, _ ("This maze has room for only %d dots."), n_free);
  for (guint32 cell = map->start + 1; map->goals->len < values[2]; cell++)
    if (map->costs[cell] && (guint) g_rand_int_range (random, 0, n_free--) < values[2] - map->goals->len)
      g_array_append_val (map->goals, cell);
  return all_dots_new (map, map->start, editor_get_source (), error);
}

const Generator maze_generator = {
  .name = "maze",
  .label = N_ ("Maze"),
  .summary = N_ ("Without loops there is just one way through. An even side is made one longer."),
  .dials = { { N_ ("Columns"), 5, LARGEST_SIDE, 31 },
             { N_ ("Rows"), 5, LARGEST_SIDE, 21 },
             { N_ ("Loops, %"), 0, 100, 10 } },
  .make = make_maze,
};

const Generator field_generator = {
  .name = "field",
  .label = N_ ("Open Grid"),
  .summary = N_ ("Rocks and patches of costly terrain. With neither, it is an empty grid to paint on."),
  .dials = { { N_ ("Columns"), 2, LARGEST_SIDE, 28 },
             { N_ ("Rows"), 1, LARGEST_SIDE, 18 },
             { N_ ("Walls, %"), 0, 45, 18 },
             { N_ ("Terrain, %"), 0, 50, 15 } },
  .make = make_field,
};

const Generator pacman_generator = {
  .name = "pacman",
  .label = N_ ("Pacman Layout"),
  .summary = N_ ("A maze with dots, all of which are to be eaten."),
  .dials = { { N_ ("Columns"), 5, 61, 13 }, { N_ ("Rows"), 5, 61, 9 }, { N_ ("Dots"), 2, 100, 6 } },
  .make = make_pacman,
};
