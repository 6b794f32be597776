/* Linear conflicts. Counting every reversed pair would overestimate: one tile that steps aside settles all its pairs.
 */
#include "problems/tiles/tiles.h"

/* Of the tiles whose home is in this line, a longest run that is already in order may stay. */
static guint
count_in_line (const Tiles *self, const guint8 *cells, guint first, guint stride, guint length, guint8 *leavers)
{
  guint8 homes[BOARD_MAX_SIDE];
  guint8 places[BOARD_MAX_SIDE];
  guint8 run[BOARD_MAX_SIDE]; /* the longest run that ends at each */
  guint last = first + (length - 1) * stride;
  guint count = 0;
  guint longest = 0;

  for (guint cell = first; cell <= last; cell += stride) {
    guint8 home = self->home[cells[cell]];
    if (cells[cell] == 0 || home < first || home > last || (stride > 1 && home % stride != first))
      continue;
    run[count] = 1;
    for (guint i = 0; i < count; i++)
      if (homes[i] < home)
        run[count] = MAX (run[count], run[i] + 1);
    longest = MAX (longest, run[count]);
    homes[count] = home;
    places[count++] = cell;
  }

  guint wanted = longest;
  guint below = G_MAXUINT;
  for (guint i = count; i-- > 0;) {
    if (run[i] == wanted && homes[i] < below) {
      wanted--;
      below = homes[i];
    } else {
      leavers[places[i]]++;
    }
  }
  return count - longest;
}

/* `ends` has a bit for the least place at which an ordered run of each length can end. A tile whose place is `bit`
 * either makes the longest run longer or, displacing an end, is one more that must leave. A `bit` of 0 does nothing. */
static inline guint
extend_runs (guint *ends, guint bit)
{
  guint above = *ends & -bit;

  *ends = (*ends ^ (above & -above)) | bit;
  return above != 0;
}

/* Just the number, with no branch that depends on the board. */
static guint
count_quickly (const Tiles *self, const guint8 *cells)
{
  guint width = self->goal.width;
  guint columns[BOARD_MAX_SIDE] = {};
  guint count = 0;

  for (guint y = 0; y < self->goal.height; y++) {
    guint row = 0;
    for (guint x = 0; x < width; x++, cells++) {
      guint home_x = self->home[*cells] % width;
      guint home_y = self->home[*cells] / width;
      guint is_tile = *cells != 0;

      count += extend_runs (&row, (is_tile & (home_y == y)) << home_x);
      count += extend_runs (&columns[x], (is_tile & (home_x == x)) << home_y);
    }
  }
  return count;
}

guint
tiles_count_conflicts (const Tiles *self, const guint8 *cells, guint8 *leavers)
{
  guint width = self->goal.width;
  guint height = self->goal.height;
  guint count = 0;

  if (leavers == nullptr)
    return count_quickly (self, cells);
  for (guint y = 0; y < height; y++)
    count += count_in_line (self, cells, y * width, 1, width, leavers);
  for (guint x = 0; x < width; x++)
    count += count_in_line (self, cells, x, width, height, leavers);
  return count;
}
