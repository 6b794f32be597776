#include "problems/grid/map.h"

#include "problems/spec.h"

#include <glib/gi18n.h>
#include <string.h>

Map *
map_new (guint64 width, guint64 height, const Source *source, guint line, GError **error)
{
  if (width == 0 || height == 0) {
    source_fail (source, line, error, _ ("the map has no cells"));
    return nullptr;
  }
  if (width > MAP_MAX_SIDE || height > MAP_MAX_SIDE || width * height > (guint64) MAP_MAX_CELLS) {
    source_fail (source, line, error, _ ("the map is too large: the limits are %d cells a side and 8192 × 8192 in all"),
                 MAP_MAX_SIDE);
    return nullptr;
  }

  Map *self = g_atomic_rc_box_new0 (Map);
  self->width = width;
  self->height = height;
  self->pitch = width + 2;
  self->costs = g_new0 (guint8, map_n_cells (self));
  self->moves = 4;
  self->start = NO_CELL;
  self->goals = g_array_new (false, false, sizeof (guint32));
  return self;
}

Map *
map_ref (Map *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
map_finalize (gpointer data)
{
  Map *self = data;

  g_free (self->costs);
  g_free (self->floors);
  g_array_unref (self->goals);
}

void
map_unref (Map *self)
{
  g_atomic_rc_box_release_full (self, map_finalize);
}

/* Sixteen cells at a time. */
typedef guint8 Cells __attribute__ ((vector_size (16)));

static guint8 *
new_floors (const Map *self)
{
  guint8 *floors = g_new0 (guint8, map_n_cells (self));
  guint32 end = map_cell (self, self->width - 1, self->height - 1) + 1;

  for (guint32 cell = map_cell (self, 0, 0); cell < end; cell += sizeof (Cells)) {
    gsize count = MIN (sizeof (Cells), end - cell);
    Cells around = {};

#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
      const guint8 *first = self->costs + cell + (gssize) (i / 3 - 1) * self->pitch + i % 3 - 1;
      Cells costs = {};
      if (count == sizeof costs)
        memcpy (&costs, first, sizeof costs);
      else
        memcpy (&costs, first, count);
      around |= (Cells) (costs != 0) & (guint8) (i == 4 ? 0 : 1 << map_floor_bit (i % 3 - 1, i / 3 - 1));
    }
    memcpy (floors + cell, &around, count);
  }
  return floors;
}

const guint8 *
map_get_floors (Map *self)
{
  if (g_once_init_enter (&self->floors))
    g_once_init_leave (&self->floors, new_floors (self));
  return self->floors;
}

char *
map_format_cell (const Map *self, guint32 cell)
{
  return g_strdup_printf ("%u,%u", map_x (self, cell), map_y (self, cell));
}

bool
map_parse_cell (const Map *self, const char *key, const char *text, guint32 *cell, GError **error)
{
  g_autofree char *bare = g_strdelimit (g_strdup (text), "()[]", ' ');
  g_auto (GStrv) parts = g_strsplit (bare, ",", -1);
  gint64 x;
  gint64 y;

  if (g_strv_length (parts) != 2 ||
      !g_ascii_string_to_signed (g_strstrip (parts[0]), 10, G_MININT64, G_MAXINT64, &x, nullptr) ||
      !g_ascii_string_to_signed (g_strstrip (parts[1]), 10, G_MININT64, G_MAXINT64, &y, nullptr))
    return option_fail (error, key, _ ("“%s” is not a cell; write X,Y, from 0,0 at the top left"), text);
  if (x < 0 || y < 0 || x >= self->width || y >= self->height)
    return option_fail (error, key, _ ("%s is outside the map, which runs from 0,0 to %u,%u"), text, self->width - 1,
                        self->height - 1);
  if (self->costs[map_cell (self, x, y)] == 0)
    return option_fail (error, key, _ ("%s is a wall"), text);
  *cell = map_cell (self, x, y);
  return true;
}
