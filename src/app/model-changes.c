/* Changes to the document, and what the widgets are told of each. */
#include "app/model-private.h"

/* After a change to the document, which failed if there is an error. */
static void
announce (StarstepModel *self, Change changes, const GError *error)
{
  if (error) {
    starstep_model_fail (self, error->message);
    return;
  }
  if (changes & CHANGE_PROBLEM)
    g_clear_pointer (&self->selected_state, g_free);
  self->selected_node = NO_NODE;
  g_clear_pointer (&self->playback, playback_free);
  model_emit_changed (self, changes | CHANGE_RUNS | CHANGE_PICTURE | CHANGE_DETAILS);
}

bool
starstep_model_open (StarstepModel *self, ProblemFile *file, const Options *options, GError **error)
{
  if (!document_open (self->document, file, options, error))
    return false;
  self->keeps_ends = false;
  announce (self, CHANGE_PROBLEM, nullptr);
  return true;
}

bool
starstep_model_replace_problem (StarstepModel *self, Problem *problem, guint64 step, GError **error)
{
  if (!document_replace_problem (self->document, problem, step, error))
    return false;
  announce (self, CHANGE_PROBLEM | CHANGE_EDIT, nullptr);
  return true;
}

void
starstep_model_adopt (StarstepModel *self, Draft *draft)
{
  Player *player = self->document->player;
  guint64 step = draft->same_file ? player_get_step (player) : 0;
  bool plays = draft->same_file && player_is_playing (player);

  document_adopt (self->document, draft);
  self->keeps_ends &= draft->same_file;
  announce (self, CHANGE_PROBLEM, nullptr);
  player_seek (player, step);
  if (plays)
    player_play_on (player);
}

void
starstep_model_set_file (StarstepModel *self, ProblemFile *file)
{
  document_set_file (self->document, file);
  model_emit_changed (self, CHANGE_FILE | CHANGE_DETAILS);
}

void
starstep_model_set_case (StarstepModel *self, guint index)
{
  g_autoptr (GError) error = nullptr;

  document_set_case (self->document, index, &error);
  announce (self, CHANGE_PROBLEM, error);
}

void
starstep_model_set_problem_option (StarstepModel *self, const char *key, const char *value)
{
  g_autoptr (GError) error = nullptr;

  document_set_problem_option (self->document, key, value, &error);
  announce (self, CHANGE_PROBLEM | (self->document->edited ? CHANGE_EDIT : 0), error);
}

void
starstep_model_set_spec (StarstepModel *self, guint lane, const RunSpec *spec)
{
  g_autoptr (GError) error = nullptr;

  document_set_spec (self->document, lane, spec, &error);
  announce (self, 0, error);
}

void
starstep_model_set_run_option (StarstepModel *self, guint lane, const char *key, const char *value)
{
  g_autoptr (GError) error = nullptr;
  RunSpec spec = document_get_spec (self->document, lane);

  if (run_spec_set (&spec, key, value, &error))
    starstep_model_set_spec (self, lane, &spec);
  else
    announce (self, 0, error);
}

void
starstep_model_set_lanes (StarstepModel *self, guint n_lanes)
{
  g_autoptr (GError) error = nullptr;

  document_set_lanes (self->document, n_lanes, &error);
  announce (self, 0, error);
}

void
starstep_model_start_from (StarstepModel *self, const void *state)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (Problem) former = problem_ref (self->document->problem);
  guint lane = player_get_active (self->document->player);

  if (document_start_from (self->document, state, &error)) {
    inspector_carry_over (self->inspector, former);
    player_set_active (self->document->player, lane);
  }
  announce (self, CHANGE_PROBLEM, error);
}

bool
starstep_model_set_heuristic (StarstepModel *self, guint lane, const char *name, const char *text, GError **error)
{
  bool done = true;
  bool changed = false;

  for (guint i = 0; i < self->document->n_lanes && done; i++) {
    RunSpec spec = document_get_spec (self->document, i);
    if (i != lane && (spec.command || g_strcmp0 (spec.heuristic, name) != 0))
      continue;
    run_spec_set (&spec, "heuristic", name, nullptr);
    run_spec_set (&spec, "heuristic-text", text, nullptr);
    done = document_set_spec (self->document, i, &spec, error);
    changed |= done;
  }
  if (changed)
    announce (self, 0, nullptr);
  return done;
}

void
starstep_model_set_breakpoints (StarstepModel *self, const Breakpoints *breakpoints)
{
  self->last_details = 0;
  document_set_breakpoints (self->document, breakpoints);
}
