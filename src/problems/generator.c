#include "problems/generator.h"

#include "problems/editor.h"
#include "search/search.h"

#include <glib/gi18n.h>

/* Where the hunt for a board gives up. Both are counts, so that a seed fares alike on every machine. */
constexpr int MOST_TRIES = 100000;
constexpr guint64 MOST_STEPS = G_GUINT64_CONSTANT (1000000000);
constexpr int CHUNK = 100000;
/* A board that is nearer the goal is taken once in so many times, which leads out of dead ends. */
constexpr int RETREAT = 3;

const Generator *
generator_find (const char *name)
{
  for (const Generator *const *generator = generator_list (); *generator; generator++)
    if (g_str_equal ((*generator)->name, name))
      return *generator;
  return nullptr;
}

Problem *
generator_make (const Generator *self, const guint *values, guint32 seed, const Progress *progress, GError **error)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  for (guint i = 0; self->dials[i].label; i++)
    g_assert (values[i] >= self->dials[i].least && values[i] <= self->dials[i].most);
  return self->make (values, random, progress, error);
}

/* The moves of a shortest solution, or -1 if the steps ran out or the work was cancelled. */
static int
measure (const Problem *problem, const char *heuristic, guint64 *steps, GCancellable *cancellable)
{
  RunSpec spec = { .search = { .algorithm = ALGORITHM_IDASTAR, .weight = WEIGHT_ONE }, .heuristic = heuristic };
  g_autoptr (Space) space = problem_new_space (problem, &spec, nullptr);
  g_autoptr (Search) search = search_new (space, &spec.search);

  while (!g_cancellable_is_cancelled (cancellable) && *steps + search_get_steps (search) < MOST_STEPS &&
         search_advance (search, CHUNK) == SEARCH_RUNNING)
    continue;
  *steps += search_get_steps (search);
  return search_get_status (search) == SEARCH_SOLVED ? (int) search_get_found_cost (search, 0) : -1;
}

/* A move changes the distance by 1 at most, so a walk of the moves that are lacking never goes too far. Every
 * other walk is one shorter, since on some boards its length decides whether the distance is odd or even. */
Problem *
generator_scramble (Problem *solved, const char *heuristic, guint length, GRand *random, const Progress *progress,
                    GError **error)
{
  g_autoptr (Problem) problem = solved;
  guint64 steps = 0;
  guint distance = 0;
  guint farthest = 0;

  if (!problem_prepare (problem, heuristic, &(Progress){ progress->cancellable }, error))
    return nullptr;
  for (guint tries = 0; distance < length && tries < MOST_TRIES; tries++) {
    g_autoptr (Problem) next = editor_wander (problem, MAX (length - distance - tries % 2, 1), random);
    int found = measure (next, heuristic, &steps, progress->cancellable);

    if (found < 0)
      break;
    if ((guint) found >= distance || g_rand_int_range (random, 0, RETREAT) == 0) {
      problem_unref (problem);
      problem = g_steal_pointer (&next);
      distance = found;
    }
    farthest = MAX (farthest, distance);
    progress_report (progress, (double) farthest / length);
  }
  if (g_cancellable_set_error_if_cancelled (progress->cancellable, error))
    return nullptr;
  if (distance < length)
    return editor_refuse (error, _ ("No board was found that needs %u moves. The hardest that turned up needs %u."),
                          length, farthest);
  return g_steal_pointer (&problem);
}
