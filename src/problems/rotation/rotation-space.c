/* The moves and heuristics of the rotation game. */
#include "problems/goal-table.h"
#include "problems/rotation/rotation.h"
#include "search/engines.h"

/* With eight blocks, about a quarter of all placings. */
constexpr int TABLE_PLACINGS = 190000;
/* The blocks of a line move by at most so many different amounts. */
constexpr int N_SHIFTS = 4;

/* A move, as the bits of a state that stay and those that are rotated left together. */
typedef struct {
  guint64 still;
  guint64 bits[N_SHIFTS];
  guint8 shifts[N_SHIFTS];
} Pull;

typedef struct {
  Space base;
  const Pull *pulls;
  /* By symbol. null for one with too few blocks to fill the centre. */
  const GoalTable *tables[ROTATION_SYMBOLS];
} RotationSpace;

#define STATE(state) (*(const RotationState *) (state))

static Pull
plan_pull (const guint8 *line)
{
  Pull pull = { .still = G_MAXUINT64 };

  for (guint i = 0; i < ROTATION_LINE; i++) {
    guint from = line[(i + 1) % ROTATION_LINE];
    guint8 shift = (line[i] - from) % 64;
    guint group = 0;

    while (pull.bits[group] && pull.shifts[group] != shift)
      group++;
    pull.shifts[group] = shift;
    pull.bits[group] |= G_GUINT64_CONSTANT (0x100000001) << from;
    pull.still &= ~pull.bits[group];
  }
  return pull;
}

static const Pull *
get_pulls (void)
{
  static Pull pulls[ROTATION_MOVES];
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    for (guint move = 0; move < ROTATION_MOVES; move++)
      pulls[move] = plan_pull (rotation_lines[move]);
    g_once_init_leave (&ready, true);
  }
  return pulls;
}

static inline RotationState
pull_line (const Pull *pull, RotationState state)
{
  RotationState next = state & pull->still;

#pragma GCC unroll 4
  for (guint i = 0; i < N_SHIFTS; i++) {
    guint64 bits = state & pull->bits[i];
    next |= bits << (pull->shifts[i] & 63) | bits >> (-pull->shifts[i] & 63);
  }
  return next;
}

RotationState
rotation_pull (RotationState state, guint move)
{
  return pull_line (&get_pulls ()[move], state);
}

static inline guint32
legal_moves (const Space *space, const void *state)
{
  return (1U << ROTATION_MOVES) - 1;
}

static inline Cost
apply (const Space *space, const void *state, guint32 move, void *next)
{
  *(RotationState *) next = pull_line (&((const RotationSpace *) space)->pulls[move], STATE (state));
  return 1;
}

static inline guint32
undo (const Space *space, guint32 move)
{
  return "FEHGBADC"[move] - 'A';
}

static inline bool
is_goal (const Space *space, const void *state)
{
  guint64 first = ROTATION_CENTRE;
  guint64 centre = STATE (state) & (first | first << 32);

  return centre == 0 || centre == first || centre == first << 32;
}

/* The centre is three runs of bits, which are counted for both halves at once. */
static inline Cost
count_odd_cells (Space *space, const void *state)
{
  guint64 both = G_GUINT64_CONSTANT (0x100000001);
  guint64 bits =
    (STATE (state) >> 6 & 0x07 * both) | (STATE (state) >> 8 & 0x18 * both) | (STATE (state) >> 10 & 0xe0 * both);

  bits -= bits >> 1 & 0x55 * both;
  bits = (bits & 0x33 * both) + (bits >> 2 & 0x33 * both);
  bits = (bits + (bits >> 4)) & 0x0f * both;

  guint first = (guint32) bits;
  guint second = bits >> 32;
  return MIN (ROTATION_CENTRE_CELLS - MAX (first, second), first + second);
}

/* The symbols do not hinder each other, so the least of their distances is that of the board. */
static inline Cost
look_up (Space *space, const void *state)
{
  const GoalTable *const *tables = ((RotationSpace *) space)->tables;
  guint least = G_MAXUINT;

  for (guint symbol = 0; symbol < ROTATION_SYMBOLS; symbol++) {
    if (tables[symbol]) {
      guint distance = goal_table_get (tables[symbol], rotation_get_cells (STATE (state), symbol));
      least = MIN (least, distance);
    }
  }
  return least;
}

static int
compare (const Space *space, const void *a, const void *b)
{
  guint64 differing = STATE (a) ^ STATE (b);

  if (differing == 0)
    return 0;
  guint cell = __builtin_ctzll (differing | differing >> 32);
  return (int) rotation_get_symbol (STATE (a), cell) - (int) rotation_get_symbol (STATE (b), cell);
}

#define COMMON_OPS                                                                                                     \
  .state_size = sizeof (RotationState), .unit_cost = true, .legal_moves = legal_moves, .apply = apply, .undo = undo,   \
  .is_goal = is_goal, .compare = compare, .free = space_free_block

static const SpaceOps ops[N_ROTATION_HEURISTICS] = {
  [ROTATION_BY_CENTRE] = { COMMON_OPS, .estimate = count_odd_cells },
  [ROTATION_NEAR_GOAL] = { COMMON_OPS, .estimate = look_up },
  [ROTATION_ZERO] = { COMMON_OPS, .estimate = space_estimate_zero },
};

DEFINE_ENGINES (centre_engines, &ops[ROTATION_BY_CENTRE]);
DEFINE_ENGINES (near_goal_engines, &ops[ROTATION_NEAR_GOAL]);

static guint
list_neighbours (guint32 key, gconstpointer data, guint32 *next)
{
  for (guint move = 0; move < ROTATION_MOVES; move++)
    next[move] = pull_line ((const Pull *) data + move, key);
  return ROTATION_MOVES;
}

/* The goals are the centre and any of the rim for the blocks that are left over. */
static GoalTable *
new_table (guint n_blocks)
{
  g_autoptr (GArray) goals = g_array_new (false, false, sizeof (guint32));

  for (guint32 cells = ROTATION_CENTRE; cells <= ROTATION_ALL; cells = (cells + 1) | ROTATION_CENTRE)
    if ((guint) __builtin_popcount (cells) == n_blocks)
      g_array_append_val (goals, cells);
  return goal_table_new ((guint32 *) goals->data, goals->len, TABLE_PLACINGS, list_neighbours, get_pulls ());
}

static const GoalTable *
get_table (guint n_blocks)
{
  static GoalTable *tables[ROTATION_CELLS + 1];

  if (n_blocks >= ROTATION_CENTRE_CELLS && g_once_init_enter (&tables[n_blocks]))
    g_once_init_leave (&tables[n_blocks], new_table (n_blocks));
  return tables[n_blocks];
}

Space *
rotation_new_space (const Problem *problem, const RunSpec *spec, GError **error)
{
  static const SpaceEngines *const engines[N_ROTATION_HEURISTICS] = { &centre_engines, &near_goal_engines };
  const RotationState *start = &((const Rotation *) problem)->start;
  RotationHeuristic heuristic = choice_find (rotation_heuristics, spec->heuristic) - rotation_heuristics;
  RotationSpace *self = g_new0 (RotationSpace, 1);

  self->base = space_of_puzzle (&ops[heuristic], engines[heuristic], start, sizeof *start, ROTATION_MOVES);
  self->pulls = get_pulls ();
  for (guint symbol = 0; heuristic == ROTATION_NEAR_GOAL && symbol < ROTATION_SYMBOLS; symbol++)
    self->tables[symbol] = get_table (__builtin_popcount (rotation_get_cells (*start, symbol)));
  return &self->base;
}
