/* The walls and costs of a grid, and the marks that its file put on it. Shared, and never changed once read. */
#pragma once

#include "problems/source.h"

constexpr int MAP_MAX_SIDE = 16384;
constexpr int MAP_MAX_CELLS = 8192 * 8192;
constexpr guint32 NO_CELL = G_MAXUINT32;

/* A cell is an index into `costs`, which has a border of walls, so every cell of the map has eight neighbours. */
typedef struct {
  guint width;
  guint height;
  guint pitch;
  guint8 *costs; /* of entering each cell; 0 for a wall */
  bool has_terrain;
  guint moves;    /* 4 or 8, as is usual for its format */
  guint32 start;  /* or NO_CELL */
  GArray *goals;  /* of guint32; only a Pacman layout has more than one, its dots */
  guint8 *floors; /* see map_get_floors() */
} Map;

/* All walls. Fails, before it allocates, on a size past the limits, which it blames on `line`. */
Map *map_new (guint64 width, guint64 height, const Source *source, guint line, GError **error);
Map *map_ref (Map *self);
void map_unref (Map *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Map, map_unref)

static inline guint32
map_cell (const Map *self, guint x, guint y)
{
  return (y + 1) * self->pitch + x + 1;
}

static inline guint
map_x (const Map *self, guint32 cell)
{
  return cell % self->pitch - 1;
}

static inline guint
map_y (const Map *self, guint32 cell)
{
  return cell / self->pitch - 1;
}

/* One more than the largest cell. */
static inline guint32
map_n_cells (const Map *self)
{
  return (self->height + 2) * self->pitch;
}

/* By cell, which of its eight neighbours are not walls. Made on first use, so the map must be complete. */
const guint8 *map_get_floors (Map *self);

static inline guint
map_floor_bit (int dx, int dy)
{
  int place = 3 * (dy + 1) + dx + 1;
  return place - (place > 4);
}

/* "X,Y" */
char *map_format_cell (const Map *self, guint32 cell);
/* Reads "X,Y" as given to the option `key`. It must be a cell of the map that is no wall. */
bool map_parse_cell (const Map *self, const char *key, const char *text, guint32 *cell, GError **error);
