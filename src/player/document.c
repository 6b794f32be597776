#include "player/document.h"

#include "problems/anatomy.h"
#include "problems/editor.h"

Document *
document_new (Player *player)
{
  Document *self = g_new0 (Document, 1);

  self->player = player;
  self->breakpoints = breakpoints_none ();
  return self;
}

void
document_free (Document *self)
{
  player_free (self->player);
  g_clear_pointer (&self->problem, problem_unref);
  g_clear_pointer (&self->file, problem_file_free);
  g_free (self);
}

/* Drops the choices that were made for another problem and mean nothing for this one. */
static void
adapt_specs (Document *next, const Document *old, const Problem *problem)
{
  gboolean same_kind = old->problem->kind == problem->kind;

  for (guint i = 0; i < MAX_LANES; i++) {
    RunSpec *spec = &next->specs[i];
    gboolean is_table =
      spec->heuristic && !choice_find (old->problem->kind->get_heuristics (old->problem), spec->heuristic);
    gboolean is_built_in = spec->heuristic && choice_find (problem->kind->get_heuristics (problem), spec->heuristic);

    if (!same_kind || !(run_spec_is_scripted (spec) || (is_table ? next->file == old->file : is_built_in)))
      run_spec_set (spec, "heuristic", "", NULL);
    if (!same_kind)
      spec->order = NULL;
  }
}

/* The spec to run now. */
static RunSpec
stand_in (const Document *self, const Problem *problem, RunSpec spec)
{
  if (self->defers_tables && !problem_is_prepared (problem, spec.heuristic))
    spec.heuristic = NULL;
  return spec;
}

static gboolean
start_runs (const Document *self, Problem *problem, guint n_lanes, GError **error)
{
  RunSpec specs[MAX_LANES];

  for (guint lane = 0; lane < n_lanes; lane++)
    specs[lane] = stand_in (self, problem, self->specs[MAX_LANES - n_lanes + lane]);
  return player_start (self->player, problem, specs, n_lanes, error);
}

/* Makes `next` the document, with this problem, which it takes and which is NULL if it could not be made. */
static gboolean
become_with (Document *self, Document next, Problem *taken, gboolean adapt, GError **error)
{
  g_autoptr (Problem) problem = taken;

  if (problem == NULL)
    return FALSE;
  if (adapt)
    adapt_specs (&next, self, problem);
  if (!start_runs (&next, problem, next.n_lanes, error))
    return FALSE;

  if (self->file && self->file != next.file)
    problem_file_free (self->file);
  g_clear_pointer (&self->problem, problem_unref);
  next.problem = g_steal_pointer (&problem);
  *self = next;
  return TRUE;
}

/* The same with the problem that its file gives. */
static gboolean
become (Document *self, Document next, gboolean adapt, GError **error)
{
  next.options.guess_ends = TRUE;
  next.edited = FALSE;
  return become_with (self, next, problem_file_get_case (next.file, next.case_index, &next.options, error), adapt,
                      error);
}

gboolean
document_open (Document *self, ProblemFile *file, const Options *options, GError **error)
{
  Document next = *self;

  next.file = file;
  next.options = options ? options->problem : (ProblemOptions){ 0 };
  next.case_index = options ? MAX (options->case_number, 1) - 1 : 0;
  if (options) {
    next.n_lanes = options_get_specs (options, next.specs);
    if (next.n_lanes == 1)
      next.specs[0].search.algorithm = ALGORITHM_BFS;
  }
  if (become (self, next, options == NULL, error))
    return TRUE;
  problem_file_free (file);
  return FALSE;
}

gboolean
document_set_case (Document *self, guint index, GError **error)
{
  Document next = *self;

  next.case_index = index;
  return become (self, next, TRUE, error);
}

gboolean
document_set_problem_option (Document *self, const char *key, const char *value, GError **error)
{
  Document next = *self;

  if (self->edited)
    return become_with (self, next, editor_set_option (self->problem, key, value, error), TRUE, error);
  return problem_options_set (&next.options, key, value, error) && become (self, next, TRUE, error);
}

gboolean
document_replace_problem (Document *self, Problem *problem, guint64 step, GError **error)
{
  Document next = *self;

  next.edited = TRUE;
  if (!become_with (self, next, problem_ref (problem), TRUE, error))
    return FALSE;
  player_seek (self->player, step);
  return TRUE;
}

RunSpec
document_get_spec (const Document *self, guint lane)
{
  return self->specs[MAX_LANES - self->n_lanes + lane];
}

gboolean
document_is_waiting (const Document *self, guint lane)
{
  const char *wanted = document_get_spec (self, lane).heuristic;
  const Choice *built_in = wanted ? choice_find (self->problem->kind->get_heuristics (self->problem), wanted) : NULL;

  return built_in && built_in != run_get_heuristic (player_get_run (self->player, lane));
}

gboolean
document_set_spec (Document *self, guint lane, const RunSpec *spec, GError **error)
{
  RunSpec now = stand_in (self, self->problem, *spec);

  if (!player_restart (self->player, lane, &now, error))
    return FALSE;
  self->specs[MAX_LANES - self->n_lanes + lane] = *spec;
  return TRUE;
}

gboolean
document_set_lanes (Document *self, guint n_lanes, GError **error)
{
  guint64 step = player_get_step (self->player);

  if (!start_runs (self, self->problem, n_lanes, error))
    return FALSE;
  self->n_lanes = n_lanes;
  player_seek (self->player, step);
  return TRUE;
}

void
document_set_breakpoints (Document *self, const Breakpoints *breakpoints)
{
  self->breakpoints = *breakpoints;
  player_set_breakpoints (self->player, breakpoints);
}

gboolean
document_start_from (Document *self, const void *state, GError **error)
{
  const Anatomy *anatomy = self->problem->kind->anatomy;

  if (anatomy->start_from == NULL) {
    g_autofree char *name = problem_format_state (self->problem, state, STATE_AS_IN_FILE);
    return document_set_problem_option (self, "start", name, error);
  }

  g_autoptr (Problem) problem = anatomy->start_from (self->problem, state);
  return document_replace_problem (self, problem, 0, error);
}
