#include "bench/window-inputs.h"

#include <math.h>

constexpr int ROOM = 32;
constexpr int TOWNS_ACROSS = 400;
constexpr int TOWNS_DOWN = 250;

/* The third and the first of the hundred boards in Korf's paper on IDA* (1985). */
char *
input_hard_fifteen (void)
{
  return g_strdup ("14 7 8 2 13 11 10 4 9 12 5 0 3 6 1 15\n");
}

char *
input_korf_first (void)
{
  return g_strdup ("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3\n");
}

/* Square rooms with a door in each wall, from one corner to the other. */
static char *
rooms (guint side)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (side);
  gsize pitch = side + 1;
  char *text = g_strnfill (pitch * side, '.');

  for (gsize y = 0; y < side; y++) {
    for (gsize x = 0; x < side; x++)
      text[y * pitch + x] = x % ROOM == 0 || y % ROOM == 0 ? '#' : '.';
    text[y * pitch + side] = '\n';
  }
  for (gsize y = 0; y < side; y += ROOM) {
    for (gsize x = 0; x < side; x += ROOM) {
      text[(y + g_rand_int_range (random, 1, ROOM)) * pitch + x] = x > 0 ? '.' : '#';
      text[y * pitch + x + g_rand_int_range (random, 1, ROOM)] = y > 0 ? '.' : '#';
    }
  }
  text[pitch + 1] = 'S';
  text[pitch * side - 2] = 'G';
  return text;
}

char *
input_rooms_512 (void)
{
  return rooms (512);
}

char *
input_rooms_4096 (void)
{
  return rooms (4096);
}

/* A jittered lattice whose roads are up to twice as long as the straight line. */
char *
input_roads (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GString *text = g_string_new (nullptr);
  guint count = TOWNS_ACROSS * TOWNS_DOWN;
  g_autofree int *x = g_new (int, count);
  g_autofree int *y = g_new (int, count);

  for (guint i = 0; i < count; i++) {
    x[i] = (int) (i % TOWNS_ACROSS) * 100 + g_rand_int_range (random, 0, 70);
    y[i] = (int) (i / TOWNS_ACROSS) * 100 + g_rand_int_range (random, 0, 70);
  }
  g_string_printf (text, "start: t0\ngoal: t%u\n\nfrom to cost\n", count - 1);
  for (guint i = 0; i < count; i++) {
    const guint neighbours[] = { (i + 1) % TOWNS_ACROSS ? i + 1 : count, i + TOWNS_ACROSS };
    for (const guint *to = neighbours; to < neighbours + G_N_ELEMENTS (neighbours); to++)
      if (*to < count)
        g_string_append_printf (text, "t%u t%u %d\n", i, *to,
                                (int) ceil (hypot (x[i] - x[*to], y[i] - y[*to]) * g_rand_double_range (random, 1, 2)));
  }
  g_string_append (text, "\nnode x y\n");
  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "t%u %d %d\n", i, x[i], y[i]);
  return g_string_free (text, false);
}
