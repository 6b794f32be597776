#include "player/run.h"

#include <glib/gi18n.h>
#include <math.h>

/* A second search counts as quick up to so many steps, or up to the size of a dense space. */
#define CHECK_STEPS 1000000

Run *
run_new (Problem *problem, const RunSpec *spec, GError **error)
{
  RunSpec resolved = *spec;
  Space *space = problem_new_space (problem, &resolved, error);

  if (space == NULL)
    return NULL;
  if (!resolved.tie_break_given)
    resolved.search.tie_break = space->target == TARGET_SIMPLE_PATHS ? TIE_NAME : TIE_HIGH_G;

  Run *self = g_new (Run, 1);
  *self = (Run){ problem_ref (problem), resolved, space, search_new (space, &resolved.search) };
  return self;
}

void
run_free (Run *self)
{
  search_free (self->search);
  space_free (self->space);
  problem_unref (self->problem);
  g_free (self);
}

gboolean
run_is_iterative (const Run *self)
{
  return algorithm_get_info (self->spec.search.algorithm)->iterative;
}

const Choice *
run_get_heuristic (const Run *self)
{
  return choice_find (self->problem->kind->get_heuristics (self->problem), self->spec.heuristic);
}

const char *
run_get_algorithm_label (const Run *self)
{
  const SearchOptions *options = search_get_options (self->search);

  if (options->weight != WEIGHT_ONE)
    return run_is_iterative (self) ? _ ("Weighted IDA*") : _ ("Weighted A*");
  return _ (algorithm_get_info (options->algorithm)->label);
}

char *
run_dup_heuristic_label (const Run *self)
{
  const Choice *built_in = run_get_heuristic (self);
  return built_in ? g_strdup (_ (built_in->label)) : g_filename_display_basename (self->spec.heuristic);
}

double
run_estimate (const Run *self, const void *state)
{
  Cost h = self->space->ops->estimate (self->space, state);
  return h == COST_INFINITE ? INFINITY : (double) h / (double) self->space->unit;
}

static guint
answer_index (const Run *self)
{
  return search_count_found (self->search, G_MAXUINT64) - 1;
}

double
run_get_cost (const Run *self)
{
  return search_get_found_cost (self->search, answer_index (self));
}

Path *
run_dup_solution (const Run *self)
{
  return search_dup_found_path (self->search, answer_index (self));
}

Verdict
run_check (const Run *self, double *best)
{
  *best = run_get_cost (self);
  if (search_is_optimal (self->search))
    return VERDICT_OPTIMAL;

  RunSpec spec = RUN_SPEC_DEFAULT;
  spec.corners = self->spec.corners;
  spec.search.max_steps =
    MAX (CHECK_STEPS / MAX (self->space->max_moves / 4, MAX (self->space->slowness, 1)), self->space->n_states);
  spec.search.max_memory = self->spec.search.max_memory;

  g_autoptr (Run) second = run_new (self->problem, &spec, NULL);
  /* The default may be a file's own values, which can overestimate. */
  if (second && !search_is_optimal (second->search)) {
    run_free (second);
    spec.search.algorithm = ALGORITHM_DIJKSTRA;
    second = run_new (self->problem, &spec, NULL);
  }
  if (second == NULL || search_advance_to (second->search, G_MAXUINT64) != SEARCH_SOLVED)
    return VERDICT_UNKNOWN;

  /* The two spaces may count in different units. */
  double cost = *best;
  *best = run_get_cost (second);
  return ABS (cost - *best) <= *best * 1e-15 ? VERDICT_OPTIMAL : VERDICT_NOT_OPTIMAL;
}

gboolean
run_shows_end (const Run *self)
{
  return search_get_status (self->search) != SEARCH_RUNNING &&
         search_get_shown (self->search) == search_get_steps (self->search);
}

void
run_write_path (const Run *self, const Path *path, GString *out)
{
  const Problem *problem = self->problem;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < path->length; i++) {
    const void *state = path_get_state (path, i);
    guint x;
    guint y;

    if (problem->kind->write_move) {
      if (i > 0)
        problem->kind->write_move (problem, path_get_state (path, i - 1), state, STATE_AS_IN_FILE, text);
    } else if (problem->kind->get_cell) {
      problem->kind->get_cell (problem, state, &x, &y);
      g_string_append_printf (text, "%s(%u,%u)", i > 0 ? " " : "", x, y);
    } else {
      g_string_append (text, i > 0 ? " → " : "");
      problem->kind->write_state (problem, state, STATE_FOR_PEOPLE, text);
    }
  }
  g_string_append_len (out, text->str, (gssize) text->len);
}
