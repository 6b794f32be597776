#include "player/run.h"

#include "script/user-space.h"

#include <glib/gi18n.h>
#include <math.h>

/* A second search counts as quick up to so many steps, or up to the size of a dense space. */
constexpr int CHECK_STEPS = 1000000;
constexpr int CHECK_TURN = 4096;

/* A graph up to this size shows h on all its nodes from the first step. */
constexpr int MOST_LABELLED = 500;
/* A heuristic that is quick to start is waited for. */
constexpr GTimeSpan FIRST_WAIT = 20 * G_TIME_SPAN_MILLISECOND;

static Readiness
prepare_start (const Run *self)
{
  return space_prepare (self->space, self->space->start, 1);
}

static Readiness
prepare_labels (const Run *self)
{
  guint32 states[MOST_LABELLED];
  guint count = self->problem->kind->takes_tables && self->space->n_states <= MOST_LABELLED ? self->space->n_states : 0;

  for (guint i = 0; i < count; i++)
    states[i] = i;
  return count > 0 ? space_prepare (self->space, states, count) : prepare_start (self);
}

static Run *
make (Problem *problem, const RunSpec *spec, Readiness (*prepare) (const Run *self), gint64 deadline, GError **error)
{
  RunSpec resolved = *spec;
  Space *space = script_new_space (problem, &resolved, error);

  if (space == nullptr)
    return nullptr;
  if (!resolved.tie_break_given)
    resolved.search.tie_break = space->target == TARGET_SIMPLE_PATHS ? TIE_NAME : TIE_HIGH_G;

  Run *self = g_new (Run, 1);
  *self = (Run){ problem_ref (problem), resolved, space };
  do
    self->waiting = prepare (self) == READINESS_WAITING;
  while (self->waiting && g_get_monotonic_time () < deadline);
  self->search = search_new (space, &resolved.search);
  return self;
}

Run *
run_new (Problem *problem, const RunSpec *spec, GError **error)
{
  return make (problem, spec, prepare_start, G_MAXINT64, error);
}

Run *
run_begin (Problem *problem, const RunSpec *spec, GError **error)
{
  return make (problem, spec, prepare_labels, g_get_monotonic_time () + FIRST_WAIT, error);
}

void
run_wait (Run *self)
{
  self->waiting = prepare_labels (self) == READINESS_WAITING;
  if (!self->waiting) {
    search_free (self->search);
    self->search = search_new (self->space, &self->spec.search);
  }
}

const GError *
run_get_failure (const Run *self)
{
  return search_get_limit (self->search) == LIMIT_HEURISTIC ? self->space->failure : nullptr;
}

void
run_free (Run *self)
{
  g_clear_pointer (&self->best_path, path_free);
  search_free (self->search);
  space_free (self->space);
  problem_unref (self->problem);
  g_free (self);
}

bool
run_is_iterative (const Run *self)
{
  return algorithm_get_info (self->spec.search.algorithm)->iterative;
}

bool
run_is_informed (const Run *self)
{
  return algorithm_is_informed (self->spec.search.algorithm);
}

Priority
run_get_priority (const Run *self)
{
  return algorithm_get_info (self->spec.search.algorithm)->priority;
}

double
run_get_weight (const Run *self)
{
  return (double) search_get_options (self->search)->weight / WEIGHT_ONE;
}

static const Choice *
find_built_in (const Problem *problem, const RunSpec *spec)
{
  const Choice *choices = problem->kind->get_heuristics (problem);

  return spec->command ? nullptr : spec->heuristic ? choice_find (choices, spec->heuristic) : choices;
}

const Choice *
run_get_heuristic (const Run *self)
{
  return find_built_in (self->problem, &self->spec);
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
  return heuristic_dup_label (self->problem, &self->spec);
}

char *
heuristic_dup_label (const Problem *problem, const RunSpec *spec)
{
  const Choice *built_in = find_built_in (problem, spec);

  if (spec->command)
    return g_utf8_make_valid (spec->command, -1);
  return built_in ? g_strdup (_ (built_in->label)) : g_filename_display_basename (spec->heuristic);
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
  if (search_get_status (self->search) == SEARCH_UNSOLVABLE)
    return INFINITY;
  return search_get_found_cost (self->search, answer_index (self));
}

Path *
run_dup_solution (const Run *self)
{
  return search_dup_found_path (self->search, answer_index (self));
}

Run *
run_find_best (Problem *problem, const RunSpec *like, GCancellable *cancellable)
{
  RunSpec spec = RUN_SPEC_DEFAULT;

  spec.corners = like->corners;
  spec.search.max_memory = like->search.max_memory;

  g_autoptr (Run) second = run_new (problem, &spec, nullptr);
  /* The default may be a file's own values, which can overestimate. */
  if (second && !search_is_optimal (second->search)) {
    run_free (second);
    spec.search.algorithm = ALGORITHM_DIJKSTRA;
    second = run_new (problem, &spec, nullptr);
  }
  if (second == nullptr)
    return nullptr;

  const Space *space = second->space;
  guint64 most = MAX (CHECK_STEPS / MAX (space->max_moves / 4, MAX (space->slowness, 1)), space->n_states);
  while (search_get_status (second->search) == SEARCH_RUNNING && search_get_steps (second->search) < most &&
         !g_cancellable_is_cancelled (cancellable))
    search_advance (second->search, CHECK_TURN);
  return search_get_status (second->search) == SEARCH_SOLVED ? g_steal_pointer (&second) : nullptr;
}

/* The two spaces may count in different units. */
static Verdict
compare_costs (double cost, double best)
{
  return ABS (cost - best) <= best * 1e-15 ? VERDICT_OPTIMAL : VERDICT_NOT_OPTIMAL;
}

void
run_judge (Run *self, const Run *best)
{
  g_clear_pointer (&self->best_path, path_free);
  self->best_path = run_dup_solution (best);
  self->best_cost = run_get_cost (best);
  self->verdict = compare_costs (run_get_cost (self), self->best_cost);
}

Verdict
run_check (const Run *self, double *best)
{
  *best = run_get_cost (self);
  if (search_is_optimal (self->search))
    return VERDICT_OPTIMAL;

  g_autoptr (Run) second = run_find_best (self->problem, &self->spec, nullptr);
  if (second == nullptr)
    return VERDICT_UNKNOWN;
  *best = run_get_cost (second);
  return compare_costs (run_get_cost (self), *best);
}

Node
run_get_current (const Run *self)
{
  return search_get_node (self->search, search_get_current (self->search));
}

guint
run_get_iteration (const Run *self)
{
  return MAX (search_count_layers (self->search, search_get_shown (self->search)), 1);
}

double
run_get_bound (const Run *self)
{
  return search_get_layer (self->search, run_get_iteration (self) - 1).f;
}

bool
run_shows_end (const Run *self)
{
  return !self->waiting && search_get_status (self->search) != SEARCH_RUNNING &&
         search_get_shown (self->search) == search_get_steps (self->search);
}

void
run_write_path (const Run *self, const Path *path, GString *out)
{
  const Problem *problem = self->problem;
  g_autoptr (GString) text = g_string_new (nullptr);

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
