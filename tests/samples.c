#include "samples.h"

char *
random_tiles (GRand *random, guint width, guint height, guint n_moves)
{
  guint size = width * height;
  g_autofree guint *cells = g_new0 (guint, size);
  GString *text = g_string_new (nullptr);
  guint blank = size - 1;
  guint last = blank;

  for (guint cell = 0; cell < blank; cell++)
    cells[cell] = cell + 1;
  while (n_moves > 0) {
    guint next = g_rand_int_range (random, 0, (int) size);
    g_assert_cmpuint (next, <, size);
    guint apart = next > blank ? next - blank : blank - next;
    if (next != last && (apart == width || (apart == 1 && next / width == blank / width))) {
      cells[blank] = cells[next];
      cells[next] = 0;
      last = blank;
      blank = next;
      n_moves--;
    }
  }
  g_string_printf (text, "%u %u\n", height, width);
  for (guint cell = 0; cell < size; cell++)
    g_string_append_printf (text, "%u%c", cells[cell], (cell + 1) % width ? ' ' : '\n');
  return g_string_free (text, false);
}

char *
random_maze (GRand *random, guint width, guint height, double wall_share, bool with_terrain)
{
  GString *text = g_string_new (nullptr);

  for (guint y = 0; y < height; y++) {
    for (guint x = 0; x < width; x++) {
      char cell = g_rand_double (random) < wall_share ? '#' : '.';
      if (cell == '.' && with_terrain && g_rand_int_range (random, 0, 3) == 0)
        cell = "23459"[g_rand_int_range (random, 0, 5)];
      g_string_append_c (text, cell);
    }
    g_string_append_c (text, '\n');
  }
  text->str[0] = 'S';
  text->str[text->len - 2] = 'G';
  return g_string_free (text, false);
}
