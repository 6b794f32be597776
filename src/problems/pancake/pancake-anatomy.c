#include "problems/anatomy.h"
#include "problems/pancake/pancake.h"

#include <glib/gi18n.h>

static const char sample[] = "function h(s)\n"
                             "  local gaps = 0\n"
                             "  for i = 2, #s.stack do\n"
                             "    if math.abs(s.stack[i] - s.stack[i - 1]) > 1 then\n"
                             "      gaps = gaps + 1\n"
                             "    end\n"
                             "  end\n"
                             "  return gaps\n"
                             "end\n";

static void
tell_state (const Problem *problem, const void *state, Teller *teller)
{
  teller->list (teller, "stack", state, ((const Pancakes *) problem)->count, 1);
}

static bool
list_goals (const Problem *problem, guint most, GByteArray *states)
{
  const Pancakes *self = (const Pancakes *) problem;

  g_byte_array_append (states, self->goal, self->state_size);
  return true;
}

static double
count_states (const Problem *problem)
{
  double count = 1;

  for (guint n = ((const Pancakes *) problem)->count; n > 1; n--)
    count *= n;
  return count;
}

static Problem *
start_from (const Problem *problem, const void *state)
{
  return pancake_new (state, g_strdupv (((const Pancakes *) problem)->sizes));
}

const Anatomy pancake_anatomy = {
  .legend = N_ ("s.stack[i]: the rank of the i-th pancake from the top\n"
                "The goal is 1, 2, 3 and so on."),
  .sample = sample,
  .tell_state = tell_state,
  .list_goals = list_goals,
  .count_states = count_states,
  .start_from = start_from,
};
