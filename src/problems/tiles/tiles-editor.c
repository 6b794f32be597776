#include "problems/tiles/tiles-editor.h"

#include "problems/tiles/tiles-format.h"
#include "problems/tiles/tiles.h"

#include <glib/gi18n.h>
#include <string.h>

#define TILES(problem) ((const Tiles *) (problem))
constexpr int SCRAMBLE_MOVES = 10;

static void
exchange (Board *board, guint a, guint b)
{
  guint8 tile = board->cells[a];

  board->cells[a] = board->cells[b];
  board->cells[b] = tile;
}

static Problem *
start_at (const Problem *problem, const Board *board)
{
  return memcmp (board, &TILES (problem)->start, sizeof *board) ? tiles_new (board, &TILES (problem)->goal) : nullptr;
}

static Problem *
slide (const Problem *problem, const Stroke *stroke, GError **error)
{
  Board board = TILES (problem)->start;
  int cell = (int) stroke->sites[0].index;
  int blank = (int) board_find (&board, 0);
  int stride = cell / board.width == blank / board.width ? 1 : board.width;

  if ((cell - blank) % stride != 0)
    return editor_refuse (error, _ ("Only a tile in the blank’s row or column can slide."));
  for (stride = cell < blank ? -stride : stride; blank != cell; blank += stride)
    exchange (&board, blank, blank + stride);
  return start_at (problem, &board);
}

static Problem *
swap (const Problem *problem, const Stroke *stroke, GError **error)
{
  Board board = TILES (problem)->start;

  exchange (&board, stroke->sites[0].index, stroke->sites[1].index);
  return start_at (problem, &board);
}

static Problem *
scramble (const Problem *problem, const Stroke *stroke, GError **error)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (stroke->seed);
  return editor_wander (problem, SCRAMBLE_MOVES, random);
}

static Problem *
shuffle (const Problem *problem, const Stroke *stroke, GError **error)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (stroke->seed);
  const Board *goal = &TILES (problem)->goal;
  Board board = *goal;

  do
    editor_shuffle (board.cells, board_size (&board), random);
  while (!board_reaches (&board, goal));
  return start_at (problem, &board);
}

static Problem *
reset (const Problem *problem, const Stroke *stroke, GError **error)
{
  return start_at (problem, &TILES (problem)->goal);
}

static Problem *
remake (const Problem *problem, const ProblemOptions *options, GError **error)
{
  return tiles_new_with_options (&TILES (problem)->start, &TILES (problem)->goal, options, error);
}

static void
list_fields (const Problem *problem, Site site, GArray *fields)
{
  problem_add_setting (fields, "board", N_ ("Board"), nullptr,
                       problem_format_state (problem, TILES (problem)->start_state, STATE_FOR_PEOPLE));
}

/* A board of another shape brings its own goal. */
static Problem *
set_field (const Problem *problem, Site site, const char *key, const char *text, GError **error)
{
  g_autoptr (Problem) typed = editor_read (&tiles_format, text, error);
  const Board *board = typed ? &TILES (typed)->start : nullptr;

  if (board && board->width == TILES (problem)->goal.width && board->height == TILES (problem)->goal.height)
    return start_at (problem, board);
  return g_steal_pointer (&typed);
}

static const Tool tools[] = {
  { "slide", N_ ("Slide"), N_ ("Click a tile to slide it towards the blank."), GESTURE_CLICK, ON_PLACE, slide },
  { "swap", N_ ("Swap"), N_ ("Drag a tile onto another. A swap of two tiles makes a solvable board unsolvable."),
    GESTURE_PAIR, ON_PLACE, swap },
  { "scramble", N_ ("Scramble"), N_ ("Make ten random moves"), .apply = scramble },
  { "shuffle", N_ ("Shuffle"), N_ ("Any board that can be solved"), .apply = shuffle },
  { "reset", N_ ("Solved"), N_ ("Begin again from the goal"), .apply = reset },
  { nullptr },
};

const Editor tiles_editor = {
  .kind = &tiles_kind,
  .tools = tools,
  .remake = remake,
  .list_fields = list_fields,
  .set_field = set_field,
};

static Problem *
make (const guint *values, GRand *random, const Progress *progress, GError **error)
{
  Board goal = board_new_goal (values[0], values[1], GOAL_BLANK_LAST);

  return generator_scramble (tiles_new (&goal, &goal), board_size (&goal) <= TILES_MAX_EXACT ? "exact" : "pdb",
                             values[2], random, progress, error);
}

const Generator tiles_generator = {
  .name = "tiles",
  .label = N_ ("Sliding Tiles"),
  .summary = N_ ("A board whose shortest solution has just so many moves. No 3 × 3 board needs more than 31."),
  .dials = { { N_ ("Columns"), 2, 5, 3 }, { N_ ("Rows"), 2, 5, 3 }, { N_ ("Moves to solve"), 1, 70, 14 } },
  .make = make,
};
