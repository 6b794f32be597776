#include "problems/pancake/pancake.h"

#include <glib/gi18n.h>

const Choice pancake_heuristics[N_PANCAKE_HEURISTICS + 1] = {
  [PANCAKE_GAP] = { "gap", N_ ("Gaps"),
                    N_ ("Counts the neighbours that are not next to each other in size, since a flip parts only one "
                        "pair. The plate counts as the largest pancake.") },
  [PANCAKE_ZERO] = { "zero", N_ ("Zero"), N_ ("No estimate: every stack counts 0.") },
};

Problem *
pancake_new (const guint8 *ranks, char **sizes)
{
  Pancakes *self = problem_new (&pancake_kind, sizeof (Pancakes), g_strdup (_ ("Pancakes")));

  self->count = g_strv_length (sizes);
  self->state_size = MAX (PANCAKE_SMALL_STATE, (self->count + 8) / 8 * 8);
  self->sizes = sizes;
  for (guint i = 0; i <= self->count; i++) {
    self->goal[i] = i + 1;
    self->start[i] = i < self->count ? ranks[i] : i + 1;
  }
  return &self->base;
}

static void
finalize (Problem *problem)
{
  g_strfreev (((Pancakes *) problem)->sizes);
}

guint
pancake_find_flip (const Pancakes *self, const guint8 *from, const guint8 *to)
{
  guint count = self->count;

  while (count > 0 && from[count - 1] == to[count - 1])
    count--;
  return count;
}

static const Choice *
get_heuristics (const Problem *problem)
{
  return pancake_heuristics;
}

static void
write_state (const Problem *problem, const void *state, StateStyle style, GString *out)
{
  const Pancakes *self = (const Pancakes *) problem;

  for (guint i = 0; i < self->count; i++) {
    if (i > 0)
      g_string_append_c (out, ' ');
    g_string_append (out, self->sizes[((const guint8 *) state)[i] - 1]);
  }
}

static void
write_move (const Problem *problem, const void *from, const void *to, StateStyle style, GString *out)
{
  guint count = pancake_find_flip ((const Pancakes *) problem, from, to);

  if (style == STATE_FOR_PEOPLE)
    g_string_append_printf (out, _ ("flip %u"), count);
  else
    g_string_append_printf (out, "%s%u", out->len > 0 ? " " : "", count);
}

static char *
describe (const Problem *problem)
{
  constexpr gsize longest = 48;
  const Pancakes *self = (const Pancakes *) problem;
  g_autoptr (GString) sizes = g_string_new (nullptr);

  write_state (problem, self->start, STATE_FOR_PEOPLE, sizes);
  g_string_replace (sizes, " ", ", ", 0);
  if (sizes->len > longest) {
    const char *space = g_strrstr_len (sizes->str, longest, " ");
    g_string_append (g_string_truncate (sizes, space ? space + 1 - sizes->str : 0), "…");
  }
  return g_strdup_printf (_ ("A stack of %u, from the top: %s"), self->count, sizes->str);
}

static char *
describe_moves (const Problem *problem, const RunSpec *spec)
{
  return g_strdup (_ ("flips tried from the top two to the whole stack"));
}

const ProblemKind pancake_kind = {
  .name = "pancake",
  .noun = N_ ("stack"),
  .anatomy = &pancake_anatomy,
  .get_heuristics = get_heuristics,
  .new_space = pancake_new_space,
  .write_state = write_state,
  .write_move = write_move,
  .describe = describe,
  .describe_moves = describe_moves,
  .finalize = finalize,
};
