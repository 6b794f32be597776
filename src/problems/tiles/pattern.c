/* A breadth-first search from the goal, a whole set of cells at a time. The free cells of a set fall into *regions*,
 * within which the blank moves for nothing, and each region has a row of bits, one for each order of the tiles.
 * A move along a row of the board keeps the order, so it is an OR of two rows of bits. */
#include "problems/tiles/pattern.h"

#include "search/memory.h"

#include <string.h>

constexpr int WORD_BITS = 64;
constexpr int SETS_A_REPORT = 256;

const guint16 pattern_factorials[PATTERN_MAX_TILES + 1] = { 1, 1, 2, 6, 24, 120, 720, 5040, 40320 };

/* A tile goes from one place in the order to another, and the blank ends in the region `to`. */
typedef struct {
  guint32 to;
  guint8 old_place;
  guint8 new_place;
} Edge;

typedef struct {
  Pattern *pattern;
  guint n_words;
  guint32 all_cells;
  guint32 left_column;
  GArray *sets;         /* of guint32, by rank */
  GArray *first_region; /* of guint32, by set, and one more */
  GArray *regions;      /* of guint32: their cells */
  GArray *first_edge;   /* of guint32, by region, and one more */
  GArray *edges;
  guint16 *turns[PATTERN_MAX_TILES][PATTERN_MAX_TILES]; /* by an edge's places and the order before it */
  guint64 *seen;
  /* Each move changes a set's parity, so one level and the next never share a row. */
  guint64 *front;
  guint8 *arrival; /* by region: the latest level that has put bits in its row, from 1 */
  guint16 *orders;
  guint32 spread[256]; /* each bit of a byte as four */
  guint64 n_reached;
} Builder;

#define at(array, index) g_array_index (array, guint32, index)

static void
builder_clear (Builder *self)
{
  g_array_unref (self->sets);
  g_array_unref (self->first_region);
  g_array_unref (self->regions);
  g_array_unref (self->first_edge);
  g_array_unref (self->edges);
  for (guint i = 0; i < PATTERN_MAX_TILES * PATTERN_MAX_TILES; i++)
    g_free (self->turns[i / PATTERN_MAX_TILES][i % PATTERN_MAX_TILES]);
  g_free (self->seen);
  g_free (self->front);
  g_free (self->arrival);
  g_free (self->orders);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Builder, builder_clear)

gsize
pattern_init (Pattern *self, guint width, guint height, guint blank, guint32 homes)
{
  guint32 counts[SET_LOW_BITS + 1] = {};
  guint n_cells = width * height;
  guint n_low = MIN (n_cells, SET_LOW_BITS);

  *self = (Pattern){ width, height, blank, homes, __builtin_popcount (homes) };
  self->n_orders = pattern_factorials[self->n_tiles];
  self->stride = (self->n_orders + WORD_BITS - 1) / WORD_BITS * WORD_BITS / 2;
  for (guint32 low = 0; low < 1U << n_low; low++)
    self->ranks.low[low] = counts[__builtin_popcount (low)]++;
  for (guint32 high = 0; high < 1U << (n_cells - n_low); high++) {
    self->ranks.high[high] = self->n_sets;
    if (__builtin_popcount (high) <= (int) self->n_tiles)
      self->n_sets += counts[self->n_tiles - __builtin_popcount (high)];
  }
  return ((gsize) self->n_sets * (self->stride + 1) + 7) / 8 * 8;
}

void
pattern_set_table (Pattern *self, guint8 *bytes)
{
  self->excess = bytes;
  self->bases = bytes + (gsize) self->n_sets * self->stride;
}

static guint32
neighbours (const Builder *self, guint32 cells)
{
  guint width = self->pattern->width;

  return (cells << width | cells >> width | (cells << 1 & ~self->left_column) | (cells & ~self->left_column) >> 1) &
         self->all_cells;
}

static void
list_regions (Builder *self)
{
  for (guint32 set = (1U << self->pattern->n_tiles) - 1; set <= self->all_cells;) {
    g_array_append_val (self->sets, set);
    g_array_append_val (self->first_region, self->regions->len);
    for (guint32 vacant = self->all_cells & ~set; vacant;) {
      guint32 region = vacant & -vacant;
      for (guint32 more; (more = neighbours (self, region) & vacant & ~region);)
        region |= more;
      g_array_append_val (self->regions, region);
      vacant &= ~region;
    }

    /* The next larger number with as many bits. */
    guint32 carried = set + (set & -set);
    set = carried | (set ^ carried) >> (__builtin_ctz (set) + 2);
  }
  g_array_append_val (self->first_region, self->regions->len);
}

static guint32
find_region (const Builder *self, guint32 set, guint32 cell)
{
  guint32 region = at (self->first_region, pattern_rank_set (self->pattern, set));

  while (!(at (self->regions, region) & cell))
    region++;
  return region;
}

static void
list_edges (Builder *self)
{
  for (guint32 rank = 0; rank < self->sets->len; rank++) {
    guint32 set = at (self->sets, rank);
    for (guint32 region = at (self->first_region, rank); region < at (self->first_region, rank + 1); region++) {
      Edge edges[4 * PATTERN_MAX_TILES];
      guint n_edges = 0;
      guint place = 0;

      for (guint32 tiles = set; tiles; tiles &= tiles - 1, place++) {
        guint32 from = tiles & -tiles;
        for (guint32 ends = neighbours (self, from) & at (self->regions, region); ends; ends &= ends - 1) {
          guint32 to = ends & -ends;
          edges[n_edges++] =
            (Edge){ find_region (self, set ^ from ^ to, from), place, __builtin_popcount ((set ^ from) & (to - 1)) };
        }
      }
      g_array_append_val (self->first_edge, self->edges->len);
      g_array_append_vals (self->edges, edges, n_edges);
    }
  }
  g_array_append_val (self->first_edge, self->edges->len);
}

static guint16 *
new_turn (const Pattern *pattern, guint old_place, guint new_place)
{
  guint16 *turn = g_new (guint16, pattern->n_orders);

  for (guint order = 0; order < pattern->n_orders; order++) {
    guint8 tiles[PATTERN_MAX_TILES] = {};
    for (guint tile = 0, rest = order; tile < pattern->n_tiles; rest /= ++tile) {
      guint n_after = rest % (tile + 1);
      memmove (&tiles[tile - n_after + 1], &tiles[tile - n_after], n_after);
      tiles[tile - n_after] = tile;
    }

    int change = 0;
    for (guint place = MIN (old_place, new_place); place <= MAX (old_place, new_place); place++)
      if (place != old_place)
        change += pattern_passing (tiles[old_place], tiles[place]);
    turn[order] = order + (new_place > old_place ? change : -change);
  }
  return turn;
}

static guint
list_orders (Builder *self, const guint64 *row)
{
  guint16 *orders = self->orders;

  for (guint i = 0; i < self->n_words; i++)
    for (guint64 word = row[i]; word; word &= word - 1)
      *orders++ = i * WORD_BITS + __builtin_ctzll (word);
  return orders - self->orders;
}

static void
expand (Builder *self, guint32 region, guint level)
{
  guint n_words = self->n_words;
  guint64 *row = self->front + (gsize) region * n_words;
  const guint16 *orders = self->orders;
  guint n_orders = list_orders (self, row);

  for (guint32 i = at (self->first_edge, region); n_orders > 0 && i < at (self->first_edge, region + 1); i++) {
    Edge edge = g_array_index (self->edges, Edge, i);
    guint64 *next = self->front + (gsize) edge.to * n_words;

    self->arrival[edge.to] = level + 1;
    if (edge.old_place == edge.new_place) {
      for (guint j = 0; j < n_words; j++)
        next[j] |= row[j];
      continue;
    }

    guint16 **known = &self->turns[edge.old_place][edge.new_place];
    const guint16 *turn = *known = *known ? *known : new_turn (self->pattern, edge.old_place, edge.new_place);
    for (guint j = 0; j < n_orders; j++)
      next[turn[orders[j]] / WORD_BITS] |= G_GUINT64_CONSTANT (1) << turn[orders[j]] % WORD_BITS;
  }
  memset (row, 0, n_words * sizeof (guint64));
  self->n_reached += n_orders;
}

/* Drops what is not new from the rows of a set, and enters the placings that no region had. */
static void
settle (Builder *self, guint32 rank, guint distance)
{
  Pattern *pattern = self->pattern;
  gsize n_words = self->n_words;
  gsize first = at (self->first_region, rank) * n_words;
  gsize end = at (self->first_region, rank + 1) * n_words;
  guint32 *excess = (guint32 *) (pattern->excess + (gsize) rank * pattern->stride);

  pattern->bases[rank] = MIN (pattern->bases[rank], distance);
  guint32 value = MIN ((distance - pattern->bases[rank]) / 2, 15);
  for (gsize i = 0; i < n_words; i++) {
    guint64 known = 0;
    guint64 fresh = 0;
    for (gsize j = first + i; j < end; j += n_words) {
      known |= self->seen[j];
      fresh |= self->front[j] &= ~self->seen[j];
      self->seen[j] |= self->front[j];
    }
    fresh &= ~known;
    if (fresh)
#pragma GCC unroll 8
      for (guint j = 0; j < 8; j++)
        excess[8 * i + j] |= GUINT32_TO_LE (self->spread[fresh >> 8 * j & 255] * value);
  }
}

static bool
builder_init (Builder *self, Pattern *pattern)
{
  *self = (Builder){ pattern, pattern->stride * 2 / WORD_BITS, (1U << pattern->width * pattern->height) - 1 };
  self->sets = g_array_new (false, false, sizeof (guint32));
  self->first_region = g_array_new (false, false, sizeof (guint32));
  self->regions = g_array_new (false, false, sizeof (guint32));
  self->first_edge = g_array_new (false, false, sizeof (guint32));
  self->edges = g_array_new (false, false, sizeof (Edge));
  for (guint y = 0; y < pattern->height; y++)
    self->left_column |= 1U << y * pattern->width;
  for (guint i = 1; i < G_N_ELEMENTS (self->spread); i++)
    self->spread[i] = self->spread[i / 2] << 4 | i % 2;
  list_regions (self);
  list_edges (self);

  gsize size = (gsize) self->regions->len * self->n_words * sizeof (guint64);
  self->arrival = g_new0 (guint8, self->regions->len);
  self->orders = g_new (guint16, pattern->n_orders);
  self->seen = g_try_malloc0 (size);
  self->front = g_try_malloc0 (size);
  if (self->seen == nullptr || self->front == nullptr)
    return false;
  memory_advise_huge (self->seen, size);
  memory_advise_huge (self->front, size);
  return true;
}

bool
pattern_build (Pattern *self, const Progress *progress, double from, double to)
{
  g_auto (Builder) builder;

  if (!builder_init (&builder, self))
    return false;

  guint32 goal = find_region (&builder, self->homes, 1U << self->blank);
  double share = (to - from) / builder.regions->len / self->n_orders;
  builder.front[(gsize) goal * builder.n_words] = 1;
  builder.arrival[goal] = 1;
  memset (self->bases, G_MAXUINT8, self->n_sets);

  for (guint level = 1; memchr (builder.arrival, (int) level, builder.regions->len); level++) {
    for (guint32 rank = 0; rank < self->n_sets; rank++) {
      guint32 first = at (builder.first_region, rank);
      guint32 end = at (builder.first_region, rank + 1);

      if (rank % SETS_A_REPORT == 0 && !progress_report (progress, from + share * (double) builder.n_reached))
        return false;
      if (memchr (builder.arrival + first, (int) level, end - first) == nullptr)
        continue;
      settle (&builder, rank, level - 1);
      for (guint32 region = first; region < end; region++)
        expand (&builder, region, level);
    }
  }
  return true;
}
