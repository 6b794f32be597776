#include "script/user-space.h"

#include "search/state-set.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

constexpr GTimeSpan TURN = G_TIME_SPAN_MILLISECOND;
constexpr int FINE_UNIT = 1000000;
constexpr double MOST_COST = 1e18;
/* Growing a larger table would stall the window. */
constexpr int MOST_REMEMBERED = 1 << 21;
constexpr int LONGEST_SCRIPT = 1 << 20;
/* Each of the first values is followed by a second look at an earlier state, and later one value in so many. */
constexpr int EAGER_CHECKS = 64;
constexpr int CHECK_SPACING = 32;

typedef struct {
  Space base;
  SpaceOps ops;
  Estimator *estimator;
  Cost scale;
  bool forgets;
  bool has_forgotten;

  StateSet known;
  GArray *costs; /* of Cost, by known state; those that have none yet are being asked for */
  guint64 n_asked;

  /* What is being asked: the new states, then those that are looked at again. */
  Request batch;
  GByteArray *asked;
  GArray *answers; /* of double */
  GError *failure;
} UserSpace;

static guint32
legal_moves (const Space *space, const void *state)
{
  return space->rules->ops->legal_moves (space->rules, state);
}

static guint32
count_moves (const Space *space, const void *state)
{
  return space->rules->ops->count_moves (space->rules, state);
}

static Cost
apply (const Space *space, const void *state, guint32 move, void *next)
{
  return space->rules->ops->apply (space->rules, state, move, next) * ((const UserSpace *) space)->scale;
}

static bool
is_goal (const Space *space, const void *state)
{
  return space->rules->ops->is_goal (space->rules, state);
}

static int
compare (const Space *space, const void *a, const void *b)
{
  return space->rules->ops->compare (space->rules, a, b);
}

static guint32
undo (const Space *space, guint32 move)
{
  return space->rules->ops->undo (space->rules, move);
}

static Cost
recall (const Space *space, const void *state)
{
  const UserSpace *self = (const UserSpace *) space;
  guint32 index = state_set_find (&self->known, state);

  return index < self->costs->len ? g_array_index (self->costs, Cost, index) : COST_UNKNOWN;
}

static void
ask (UserSpace *self, const guint8 *states, guint count)
{
  guint size = self->base.state_size;

  if (self->forgets && self->known.length > MOST_REMEMBERED) {
    state_set_truncate (&self->known, 0);
    g_array_set_size (self->costs, 0);
    self->has_forgotten = true;
  }
  for (guint i = 0; i < count; i++)
    state_set_add (&self->known, states + (gsize) i * size);

  guint n_new = self->known.length - self->costs->len;
  if (n_new == 0)
    return;
  g_byte_array_append (g_byte_array_set_size (self->asked, 0), state_set_get (&self->known, self->costs->len),
                       n_new * size);
  for (guint i = 0; i < n_new; i++) {
    self->n_asked++;
    if (self->n_asked <= EAGER_CHECKS || self->n_asked % CHECK_SPACING == 0)
      g_byte_array_append (self->asked,
                           state_set_get (&self->known, self->n_asked * 2654435761U / 7 % self->known.length), size);
  }
  g_array_set_size (self->answers, self->asked->len / size);
  self->batch = (Request){ self->asked->data, size, self->answers->len, &g_array_index (self->answers, double, 0) };
}

static Readiness
keep_answers (UserSpace *self)
{
  const Request *batch = &self->batch;
  double unit = (double) self->base.unit;

  for (guint i = 0; i < batch->count; i++) {
    const void *state = batch->states + (gsize) i * batch->state_size;
    Cost cost = isinf (batch->values[i]) ? COST_INFINITE : (Cost) (MIN (batch->values[i] * unit, MOST_COST) + 0.5);
    char numbers[2][G_ASCII_DTOSTR_BUF_SIZE];

    if (self->costs->len < self->known.length) {
      g_array_append_val (self->costs, cost);
      continue;
    }
    /* Summing in another order may move the last bit. */
    Cost first = recall (&self->base, state);
    if (ABS (cost - first) > 1)
      return estimator_fail (self->estimator, 0, state, &self->failure,
                             _ ("h must depend on the state alone, but it gave two values, %s and then %s"),
                             g_ascii_formatd (numbers[0], sizeof numbers[0], "%.12g",
                                              first == COST_INFINITE ? INFINITY : (double) first / unit),
                             g_ascii_formatd (numbers[1], sizeof numbers[1], "%.12g", batch->values[i]));
  }
  self->base.memory = (guint64) self->known.length * (batch->state_size + sizeof (Cost) + 3 * sizeof (guint32));
  self->batch.count = 0;
  return READINESS_READY;
}

static Readiness
finish_batch (UserSpace *self)
{
  if (self->failure)
    return READINESS_FAILED;
  if (self->batch.count == 0)
    return READINESS_READY;

  Readiness readiness =
    self->estimator->work (self->estimator, &self->batch, g_get_monotonic_time () + TURN, &self->failure);
  readiness = readiness == READINESS_READY ? keep_answers (self) : readiness;
  self->base.failure = self->failure;
  return readiness;
}

static Readiness
prepare (Space *space, const void *states, guint count)
{
  UserSpace *self = (UserSpace *) space;
  Readiness readiness = finish_batch (self);

  if (readiness != READINESS_READY)
    return readiness;
  ask (self, states, count);
  return finish_batch (self);
}

/* A value that was prepared and then forgotten is worth waiting for: it came quickly millions of times. */
static Cost
estimate (Space *space, const void *state)
{
  Cost cost = recall (space, state);

  if (cost == COST_UNKNOWN && ((UserSpace *) space)->has_forgotten) {
    while (prepare (space, state, 1) == READINESS_WAITING)
      continue;
    cost = recall (space, state);
  }
  return MAX (cost, 0);
}

static void
free_space (Space *space)
{
  UserSpace *self = (UserSpace *) space;

  estimator_free (self->estimator);
  space_free (space->rules);
  state_set_clear (&self->known);
  g_array_unref (self->costs);
  g_array_unref (self->answers);
  g_byte_array_unref (self->asked);
  g_clear_error (&self->failure);
  g_free (self);
}

/* A unit fine enough for fractions, in which all the moves of a dense space still add up to a Cost. */
static Cost
choose_scale (const Space *rules)
{
  double total = 0;
  Cost scale = 1;
  guint32 move;
  guint32 next;

  for (guint32 state = 0; rules->ops->dense && rules->unit < FINE_UNIT && state < rules->n_states; state++)
    for (MoveCursor moves = moves_of (rules, rules->ops, &state); moves_next (rules->ops, &moves, &move);)
      total += (double) rules->ops->apply (rules, &state, move, &next);
  while (rules->unit * scale < FINE_UNIT && total * (double) scale < MOST_COST / 10000)
    scale *= 10;
  return scale;
}

Space *
user_space_new (Space *rules, Estimator *estimator, bool forgets)
{
  UserSpace *self = g_new0 (UserSpace, 1);

  self->ops = (SpaceOps){
    .dense = rules->ops->dense,
    .legal_moves = rules->ops->legal_moves ? legal_moves : nullptr,
    .count_moves = rules->ops->legal_moves ? nullptr : count_moves,
    .apply = apply,
    .is_goal = is_goal,
    .estimate = estimate,
    .compare = compare,
    .free = free_space,
    .undo = rules->ops->undo ? undo : nullptr,
    .prepare = prepare,
    .recall = recall,
  };
  self->estimator = estimator;
  self->scale = choose_scale (rules);
  self->forgets = forgets && !rules->ops->dense;
  self->base = *rules;
  self->base.ops = &self->ops;
  self->base.engines = nullptr;
  self->base.move_table = nullptr;
  self->base.rules = rules;
  self->base.unit *= self->scale;
  self->base.cost_limit *= self->scale;
  self->base.admissible = self->base.consistent = self->base.exact = false;
  state_set_init (&self->known, rules);
  self->costs = g_array_new (false, false, sizeof (Cost));
  self->answers = g_array_new (false, false, sizeof (double));
  self->asked = g_byte_array_new ();
  return &self->base;
}

Space *
script_new_space (const Problem *problem, RunSpec *spec, GError **error)
{
  if (!run_spec_is_scripted (spec))
    return problem_new_space (problem, spec, error);
  if (!spec->command && !run_spec_load_text (spec, LONGEST_SCRIPT, error))
    return nullptr;

  RunSpec plain = *spec;
  bool informed = algorithm_is_informed (spec->search.algorithm);
  run_spec_set (&plain, "heuristic", informed ? "zero" : "", nullptr);

  Space *rules = problem_new_space (problem, &plain, error);
  if (rules == nullptr || !informed) {
    *spec = plain;
    return rules;
  }
  return user_space_new (rules,
                         spec->command ? estimator_new_command (problem, spec->command)
                                       : estimator_new_lua (problem, spec->heuristic, spec->heuristic_text),
                         algorithm_get_info (spec->search.algorithm)->iterative);
}
