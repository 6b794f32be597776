#include "problems/tiles/pdb.h"

#include "problems/table-cache.h"

#include <glib/gi18n.h>
#include <string.h>

/* Part of a cached file's name. It must change whenever the bytes of a table would. */
constexpr int CACHE_VERSION = 1;
constexpr int N_TURNS = 8;
constexpr GTimeSpan PATIENCE = 20 * G_TIME_SPAN_MILLISECOND;

/* The board of the tables, which is no wider than high. */
typedef struct {
  guint width;
  guint height;
  guint blank;
} Frame;

typedef struct {
  Pdb *pdb;
  bool building;
} Slot;

/* Patterns are letters. Tiles that are neighbours at home get in each other's way most, so patterns are compact. */
static const struct {
  guint side;
  const char *by_size[2];
} square_layouts[] = {
  { 3, { ".aabaabbb" } },
  { 4, { ".aaaaaabcccbcccb", ".aaaaaaabbbbbbbb" } },
  { 5, { ".aabbaacbbdcccbddceeddeee", ".aabbaaabbccabbccdddccddd" } },
};

static GMutex mutex; /* guards the slots */
static GCond slot_changed;
static Slot slots[2][PDB_MAX_WIDTH + 1][BOARD_MAX_SIDE + 1][PDB_MAX_CELLS];

/* Where a cell goes under one of the eight turns and flips, or G_MAXUINT if the board would be wider than high. */
static guint
turn_cell (const Board *board, guint turn, guint cell)
{
  guint x = turn & 1 ? board->width - 1 - cell % board->width : cell % board->width;
  guint y = turn & 2 ? board->height - 1 - cell / board->width : cell / board->width;

  if (turn & 4)
    return board->height <= board->width ? x * board->height + y : G_MAXUINT;
  return board->width <= board->height ? y * board->width + x : G_MAXUINT;
}

static Frame
get_frame (const Board *goal)
{
  Frame frame = { MIN (goal->width, goal->height), MAX (goal->width, goal->height), G_MAXUINT };

  for (guint turn = 0; turn < N_TURNS; turn++)
    frame.blank = MIN (frame.blank, turn_cell (goal, turn, board_find (goal, 0)));
  return frame;
}

/* `layout` is all zero to begin. */
static void
lay_out (Frame frame, PdbSize size, char layout[PDB_MAX_CELLS + 1])
{
  guint n_tiles = frame.width * frame.height - 1;
  guint most = size == PDB_SMALL ? (n_tiles <= 8 ? (n_tiles + 1) / 2 : n_tiles <= 15 ? 6 : 5) : (n_tiles <= 15 ? 8 : 6);
  guint n_patterns = (n_tiles + most - 1) / most;

  layout[0] = '.';
  for (guint i = 0; i < n_tiles; i++)
    layout[i + 1] = (char) ('a' + i * n_patterns / n_tiles);
  for (guint i = 0; i < G_N_ELEMENTS (square_layouts); i++)
    if (frame.width == square_layouts[i].side && frame.height == frame.width)
      g_strlcpy (layout, square_layouts[i].by_size[size], PDB_MAX_CELLS + 1);

  /* The blank slides from the corner to its home, which keeps the patterns' sizes and nearly their shapes. */
  for (guint cell = 0; cell != frame.blank;) {
    guint next = cell + (cell < frame.blank % frame.width ? 1 : frame.width);
    layout[cell] = layout[next];
    layout[cell = next] = '.';
  }
}

/* Sets each pattern's offset in the one block that holds all tables, and the block's size after them. The first is 0.
 */
static Pdb *
new_patterns (Frame frame, const char *layout, gsize offsets[PDB_MAX_PATTERNS + 1])
{
  Pdb *self = g_new0 (Pdb, 1);

  for (guint i = 0; strchr (layout, (int) ('a' + i)); self->n_patterns = ++i) {
    guint32 homes = 0;
    for (guint cell = 0; layout[cell]; cell++)
      homes |= (guint32) (layout[cell] == (char) ('a' + i)) << cell;
    offsets[i + 1] = offsets[i] + pattern_init (&self->patterns[i], frame.width, frame.height, frame.blank, homes);
  }
  return self;
}

static Pdb *
pdb_new (Frame frame, PdbSize size, const Progress *progress, GError **error)
{
  char layout[PDB_MAX_CELLS + 1] = {};
  gsize offsets[PDB_MAX_PATTERNS + 1] = {};

  lay_out (frame, size, layout);

  g_autofree Pdb *self = new_patterns (frame, layout, offsets);
  gsize total = offsets[self->n_patterns];
  g_autofree char *name = g_strdup_printf ("pdb%d-%ux%u-%u", CACHE_VERSION, frame.width, frame.height, frame.blank);
  CacheBlock *cached = size == PDB_LARGE ? table_cache_load (name, total) : nullptr;
  CacheBlock *block = cached ? cached : cache_block_new (total);

  for (guint i = 0; block && i < self->n_patterns; i++) {
    pattern_set_table (&self->patterns[i], block->bytes + offsets[i]);
    if (!cached && !pattern_build (&self->patterns[i], progress, (double) offsets[i] / (double) total,
                                   (double) offsets[i + 1] / (double) total))
      g_clear_pointer (&block, g_free);
  }
  if (block == nullptr) {
    if (!g_cancellable_set_error_if_cancelled (progress->cancellable, error))
      option_fail (error, "heuristic", _ ("there is not enough memory to build the pattern databases"));
    return nullptr;
  }

  g_autoptr (GError) unsaved = nullptr;
  if (size == PDB_LARGE && !cached && !table_cache_save (name, block, total, &unsaved))
    self->warning = g_strdup_printf (_ ("The pattern databases will be built again next time: %s\n"), unsaved->message);
  return g_steal_pointer (&self);
}

static Slot *
find_slot (Frame frame, PdbSize size)
{
  return &slots[size][frame.width][frame.height][frame.blank];
}

const Pdb *
pdb_peek (const Board *goal, PdbSize size)
{
  return g_atomic_pointer_get (&find_slot (get_frame (goal), size)->pdb);
}

const Pdb *
pdb_get (const Board *goal, PdbSize size, const Progress *progress, GError **error)
{
  Frame frame = get_frame (goal);
  Slot *slot = find_slot (frame, size);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  while (slot->building) {
    if (g_cancellable_set_error_if_cancelled (progress->cancellable, error))
      return nullptr;
    g_cond_wait_until (&slot_changed, &mutex, g_get_monotonic_time () + PATIENCE);
  }
  if (slot->pdb == nullptr) {
    slot->building = true;
    g_mutex_unlock (&mutex);
    Pdb *pdb = pdb_new (frame, size, progress, error);
    g_mutex_lock (&mutex);
    g_atomic_pointer_set (&slot->pdb, pdb);
    slot->building = false;
    g_cond_broadcast (&slot_changed);
  }
  return slot->pdb;
}

static void
view_init (PdbView *self, const Pdb *pdb, const Board *goal, guint turn)
{
  self->pattern[0] = PDB_MAX_PATTERNS;
  for (guint home = 0; home < board_size (goal); home++) {
    guint cell = self->cell[home] = turn_cell (goal, turn, home);
    g_assert (cell < PDB_MAX_CELLS);
    self->source[cell] = home;
    for (guint i = 0; i < pdb->n_patterns; i++) {
      if (pdb->patterns[i].homes >> cell & 1) {
        self->pattern[goal->cells[home]] = i;
        self->number[goal->cells[home]] = __builtin_popcount (pdb->patterns[i].homes % (1U << cell));
      }
    }
  }
}

void
pdb_lens_init (PdbLens *self, const Pdb *pdb, const Board *goal)
{
  guint n_views = 0;

  *self = (PdbLens){ pdb, board_size (goal) };
  /* About the centre every turn will do. The transposed board is the one that has most to add. */
  for (guint i = 0; i < N_TURNS && n_views < PDB_MAX_VIEWS; i++) {
    guint turn = i % 2 * 4 + i / 2;
    if (turn_cell (goal, turn, board_find (goal, 0)) == pdb->patterns[0].blank)
      view_init (&self->views[n_views++], pdb, goal, turn);
  }
  self->views[1] = self->views[n_views - 1];
}

guint
pdb_lens_read (const PdbLens *self, guint view, const guint8 *cells, Placing placings[PDB_MAX_PATTERNS])
{
  const PdbView *seen_as = &self->views[view];
  /* By pattern, a byte for each tile: how many smaller ones stand after the cell that has been reached. */
  guint64 smaller[PDB_MAX_PATTERNS + 1] = {};
  guint32 sets[PDB_MAX_PATTERNS + 1] = {};
  guint32 orders[PDB_MAX_PATTERNS + 1] = {};
  guint sum = 0;

  for (guint cell = self->n_cells; cell-- > 0;) {
    guint tile = cells[seen_as->source[cell]];
    guint i = seen_as->pattern[tile];
    guint number = seen_as->number[tile];

    sets[i] |= 1U << cell;
    orders[i] += (smaller[i] >> 8 * number & 255) * pattern_factorials[number];
    smaller[i] += G_GUINT64_CONSTANT (0x0101010101010100) << 8 * number;
  }
  for (guint i = 0; i < self->pdb->n_patterns; i++) {
    placings[i] = (Placing){ sets[i], orders[i], pattern_look_up (&self->pdb->patterns[i], sets[i], orders[i]) };
    sum += placings[i].value;
  }
  return sum;
}
