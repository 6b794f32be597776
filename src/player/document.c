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
adapt_specs (Document *next, const Problem *old, const Problem *problem, bool same_file)
{
  bool same_kind = old->kind == problem->kind;

  for (guint i = 0; i < MAX_LANES; i++) {
    RunSpec *spec = &next->specs[i];
    bool is_table = spec->heuristic && !choice_find (old->kind->get_heuristics (old), spec->heuristic);
    bool is_built_in = spec->heuristic && choice_find (problem->kind->get_heuristics (problem), spec->heuristic);

    if (!same_kind || !(run_spec_is_scripted (spec) || (is_table ? same_file : is_built_in)))
      run_spec_set (spec, "heuristic", "", nullptr);
    if (!same_kind)
      spec->order = nullptr;
  }
}

/* The spec to run now. */
static RunSpec
stand_in (const Document *self, const Problem *problem, RunSpec spec)
{
  if (self->defers_tables && !problem_is_prepared (problem, spec.heuristic))
    spec.heuristic = nullptr;
  return spec;
}

static bool
make_runs (const Document *self, Problem *problem, guint n_lanes, Run *runs[MAX_LANES], GError **error)
{
  RunSpec specs[MAX_LANES];

  for (guint lane = 0; lane < n_lanes; lane++)
    specs[lane] = stand_in (self, problem, self->specs[MAX_LANES - n_lanes + lane]);
  return player_make_runs (problem, specs, n_lanes, runs, error);
}

Draft *
draft_new (const Document *document)
{
  Draft *self = g_new (Draft, 1);

  *self = (Draft){ *document, document->problem ? problem_ref (document->problem) : nullptr, .same_file = true };
  self->next.player = nullptr;
  self->next.file = nullptr;
  self->next.problem = nullptr;
  return self;
}

static void
restore_own_choice (Document *self)
{
  self->n_lanes = self->own_n_lanes;
  for (guint i = 0; i < MAX_LANES; i++) {
    if (self->specs[i].search.algorithm != self->own_algorithms[i]) {
      self->specs[i].search.algorithm = self->own_algorithms[i];
      self->specs[i].search.weight = WEIGHT_ONE;
    }
  }
}

void
draft_set_options (Draft *self, const Options *options)
{
  Document *next = &self->next;

  g_clear_pointer (&self->old, problem_unref);
  next->options = options->problem;
  next->case_index = MAX (options->case_number, 1) - 1;
  next->n_lanes = options_get_specs (options, next->specs);
  if (options->staging.is_document)
    next->specs[0] = options->staging.left;
  else if (next->n_lanes == 1)
    next->specs[0].search.algorithm = ALGORITHM_BFS;
}

Draft *
draft_new_for_opening (const Document *document, const Options *options)
{
  Draft *self = draft_new (document);

  Document *next = &self->next;

  self->same_file = false;
  next->options = (ProblemOptions){};
  next->case_index = 0;
  if (options)
    draft_set_options (self, options);
  if (options == nullptr) {
    restore_own_choice (next);
  } else if (document->file == nullptr) {
    next->own_n_lanes = next->n_lanes;
    for (guint i = 0; i < MAX_LANES; i++)
      next->own_algorithms[i] = next->specs[i].search.algorithm;
  }
  return self;
}

void
draft_free (Draft *self)
{
  for (guint lane = 0; lane < MAX_LANES; lane++)
    g_clear_pointer (&self->runs[lane], run_free);
  g_clear_pointer (&self->old, problem_unref);
  g_clear_pointer (&self->next.problem, problem_unref);
  g_clear_pointer (&self->next.file, problem_file_free);
  g_free (self);
}

static bool
complete_with (Draft *self, ProblemFile *file, Problem *problem, GError **error)
{
  Document next = self->next;

  if (self->old)
    adapt_specs (&next, self->old, problem, self->same_file);
  if (!make_runs (&next, problem, next.n_lanes, self->runs, error))
    return false;
  next.file = problem_file_ref (file);
  next.problem = problem_ref (problem);
  self->next = next;
  return true;
}

bool
draft_complete (Draft *self, ProblemFile *file, GError **error)
{
  self->next.options.guess_ends = true;
  self->next.edited = false;

  g_autoptr (Problem) problem = problem_file_get_case (file, self->next.case_index, &self->next.options, error);
  return problem && complete_with (self, file, problem, error);
}

void
document_adopt (Document *self, Draft *draft)
{
  Document old = *self;

  *self = draft->next;
  self->player = old.player;
  self->breakpoints = old.breakpoints;
  /* The draft is left with what was open, to free it. */
  draft->next = old;
  player_take_runs (self->player, draft->runs, self->n_lanes);
}

static bool
become (Document *self, Draft *draft, ProblemFile *file, GError **error)
{
  if (!draft_complete (draft, file, error))
    return false;
  document_adopt (self, draft);
  return true;
}

bool
document_open (Document *self, ProblemFile *file, const Options *options, GError **error)
{
  g_autoptr (ProblemFile) taken = file;
  g_autoptr (Draft) draft = draft_new_for_opening (self, options);

  return become (self, draft, taken, error);
}

void
document_set_file (Document *self, ProblemFile *file)
{
  problem_file_free (self->file);
  self->file = file;
  self->options = (ProblemOptions){ .guess_ends = true };
  self->case_index = 0;
  self->edited = false;
}

bool
document_set_case (Document *self, guint index, GError **error)
{
  g_autoptr (Draft) draft = draft_new (self);

  draft->next.case_index = index;
  return become (self, draft, self->file, error);
}

bool
document_set_problem_option (Document *self, const char *key, const char *value, GError **error)
{
  if (self->edited) {
    g_autoptr (Problem) problem = editor_set_option (self->problem, key, value, error);
    return problem && document_replace_problem (self, problem, 0, error);
  }

  g_autoptr (Draft) draft = draft_new (self);
  return problem_options_set (&draft->next.options, key, value, error) && become (self, draft, self->file, error);
}

bool
document_replace_problem (Document *self, Problem *problem, guint64 step, GError **error)
{
  g_autoptr (Draft) draft = draft_new (self);
  guint lane = player_get_active (self->player);

  draft->next.edited = true;
  if (!complete_with (draft, self->file, problem, error))
    return false;
  document_adopt (self, draft);
  player_set_active (self->player, lane);
  player_seek (self->player, step);
  return true;
}

char *
document_dup_name (const Document *self)
{
  const Source *source = self->file->source;

  return source->path ? g_filename_display_basename (source->path) : g_utf8_make_valid (source->name, -1);
}

RunSpec
document_get_spec (const Document *self, guint lane)
{
  return self->specs[MAX_LANES - self->n_lanes + lane];
}

bool
document_is_waiting (const Document *self, guint lane)
{
  const char *wanted = document_get_spec (self, lane).heuristic;
  const Choice *built_in = wanted ? choice_find (self->problem->kind->get_heuristics (self->problem), wanted) : nullptr;

  return built_in && built_in != run_get_heuristic (player_get_run (self->player, lane));
}

bool
document_set_spec (Document *self, guint lane, const RunSpec *spec, GError **error)
{
  RunSpec now = stand_in (self, self->problem, *spec);
  guint place = MAX_LANES - self->n_lanes + lane;

  if (!player_restart (self->player, lane, &now, error))
    return false;
  if (spec->search.algorithm != self->specs[place].search.algorithm)
    self->own_algorithms[place] = spec->search.algorithm;
  self->specs[place] = *spec;
  return true;
}

bool
document_set_lanes (Document *self, guint n_lanes, GError **error)
{
  guint64 step = player_get_step (self->player);
  Run *runs[MAX_LANES] = { nullptr };

  if (!make_runs (self, self->problem, n_lanes, runs, error))
    return false;
  player_take_runs (self->player, runs, n_lanes);
  self->n_lanes = self->own_n_lanes = n_lanes;
  player_seek (self->player, step);
  return true;
}

void
document_set_breakpoints (Document *self, const Breakpoints *breakpoints)
{
  self->breakpoints = *breakpoints;
  player_set_breakpoints (self->player, breakpoints);
}

bool
document_start_from (Document *self, const void *state, GError **error)
{
  const Anatomy *anatomy = self->problem->kind->anatomy;

  if (anatomy->start_from == nullptr) {
    g_autofree char *name = problem_format_state (self->problem, state, STATE_AS_IN_FILE);
    return document_set_problem_option (self, "start", name, error);
  }

  g_autoptr (Problem) problem = anatomy->start_from (self->problem, state);
  return document_replace_problem (self, problem, 0, error);
}
