#include "problems/pancake/pancake-editor.h"

#include "problems/pancake/pancake.h"

#include <glib/gi18n.h>
#include <string.h>

#define PANCAKES(problem) ((const Pancakes *) (problem))
constexpr int FEWEST = 2;

static Problem *
start_at (const Problem *problem, const guint8 *ranks)
{
  const Pancakes *self = PANCAKES (problem);
  return memcmp (ranks, self->start, self->count) ? pancake_new (ranks, g_strdupv (self->sizes)) : nullptr;
}

/* With the ranks as the sizes. */
static Problem *
new_numbered (const guint8 *ranks, guint count)
{
  char **sizes = g_new0 (char *, count + 1);

  for (guint i = 0; i < count; i++)
    sizes[i] = g_strdup_printf ("%u", i + 1);
  return pancake_new (ranks, sizes);
}

static Problem *
flip (const Problem *problem, const Stroke *stroke, GError **error)
{
  guint last = stroke->sites[0].index;
  guint8 ranks[PANCAKE_MAX];

  for (guint i = 0; i < PANCAKE_MAX; i++)
    ranks[i] = PANCAKES (problem)->start[i <= last ? last - i : i];
  return start_at (problem, ranks);
}

static Problem *
move (const Problem *problem, const Stroke *stroke, GError **error)
{
  const guint8 *start = PANCAKES (problem)->start;
  guint from = stroke->sites[0].index;
  guint to = stroke->sites[1].index;
  guint8 ranks[PANCAKE_MAX];

  for (guint i = 0; i < PANCAKE_MAX; i++)
    ranks[i] = start[i == to ? from : i + (i >= from && i < to) - (i > to && i <= from)];
  return start_at (problem, ranks);
}

static Problem *
add (const Problem *problem, const Stroke *stroke, GError **error)
{
  const Pancakes *self = PANCAKES (problem);
  guint8 ranks[PANCAKE_MAX] = { self->count + 1 };

  if (self->count == PANCAKE_MAX)
    return editor_refuse (error, _ ("A stack has at most %d pancakes."), PANCAKE_MAX);
  memcpy (ranks + 1, self->start, self->count);
  return new_numbered (ranks, self->count + 1);
}

static Problem *
eat (const Problem *problem, const Stroke *stroke, GError **error)
{
  const Pancakes *self = PANCAKES (problem);
  guint8 ranks[PANCAKE_MAX] = {};

  if (self->count <= FEWEST)
    return editor_refuse (error, _ ("A stack needs at least %d pancakes."), FEWEST);
  for (guint i = 1; i < self->count; i++)
    ranks[i - 1] = self->start[i] - (self->start[i] > self->start[0]);
  return new_numbered (ranks, self->count - 1);
}

static Problem *
shuffle (const Problem *problem, const Stroke *stroke, GError **error)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (stroke->seed);
  guint8 ranks[PANCAKE_MAX];

  memcpy (ranks, PANCAKES (problem)->goal, sizeof ranks);
  editor_shuffle (ranks, PANCAKES (problem)->count, random);
  return start_at (problem, ranks);
}

static void
list_fields (const Problem *problem, Site site, GArray *fields)
{
  problem_add_setting (fields, "stack", N_ ("Pancakes"), nullptr,
                       problem_format_state (problem, PANCAKES (problem)->start, STATE_AS_IN_FILE));
}

/* A file gives the number of pancakes first. */
static Problem *
set_field (const Problem *problem, Site site, const char *key, const char *text, GError **error)
{
  guint count = 0;

  for (const char *at = text; *at; at++)
    count += !g_ascii_isspace (at[0]) && (at[1] == '\0' || g_ascii_isspace (at[1]));
  if (count < FEWEST || count > PANCAKE_MAX || text[strspn (text, "0123456789.+- \t")] != '\0')
    return editor_refuse (error, _ ("Type the sizes of %d to %d pancakes from the top, with spaces between."), FEWEST,
                          PANCAKE_MAX);

  g_autofree char *file = g_strdup_printf ("%u %s", count, text);
  return editor_read (&pancake_format, file, error);
}

static const Tool tools[] = {
  { "flip", N_ ("Flip"), N_ ("Click a pancake to turn it over with all above it."), GESTURE_CLICK, ON_PLACE, flip },
  { "move", N_ ("Move"), N_ ("Drag a pancake to another place in the stack."), GESTURE_PAIR, ON_PLACE, move },
  { "add", N_ ("One More"), N_ ("Put a new largest pancake on top"), .apply = add },
  { "eat", N_ ("One Fewer"), N_ ("Take away the top pancake"), .apply = eat },
  { "shuffle", N_ ("Shuffle"), N_ ("Put the pancakes in any order"), .apply = shuffle },
  { nullptr },
};

const Editor pancake_editor = {
  .kind = &pancake_kind,
  .tools = tools,
  .remake = editor_keep,
  .list_fields = list_fields,
  .set_field = set_field,
};

static Problem *
make (const guint *values, GRand *random, const Progress *progress, GError **error)
{
  guint8 ranks[PANCAKE_MAX];

  for (guint i = 0; i < PANCAKE_MAX; i++)
    ranks[i] = i + 1;
  return generator_scramble (new_numbered (ranks, values[0]), pancake_heuristics[PANCAKE_GAP].name, values[1], random,
                             progress, error);
}

const Generator pancake_generator = {
  .name = "pancake",
  .label = N_ ("Pancakes"),
  .summary =
    N_ ("A stack whose shortest solution has just so many flips. Few need more flips than they have pancakes."),
  .dials = { { N_ ("Pancakes"), 3, 40, 7 }, { N_ ("Moves to solve"), 1, 40, 6 } },
  .make = make,
};
