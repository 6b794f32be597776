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
  for (guint i = count; leavers && i-- > 0;) {
    if (run[i] == wanted && homes[i] < below) {
      wanted--;
      below = homes[i];
    } else {
      leavers[places[i]]++;
    }
  }
  return count - longest;
}

guint
tiles_count_conflicts (const Tiles *self, const guint8 *cells, guint8 *leavers)
{
  guint width = self->goal.width;
  guint height = self->goal.height;
  guint count = 0;

  for (guint y = 0; y < height; y++)
    count += count_in_line (self, cells, y * width, 1, width, leavers);
  for (guint x = 0; x < width; x++)
    count += count_in_line (self, cells, x, width, height, leavers);
  return count;
}
