#include "app/export-job.h"

struct ExportJob {
  Problem *problem;
  guint n_lanes;
  RunSpec specs[MAX_LANES];
  guint64 ahead[MAX_LANES]; /* steps to compute, for what a picture tells of later ones */
  char *title;
  char *path;
  Progress progress;
  Gauge gauge;

  Trace trace; /* its format is null for a picture */
  Picture picture;
  Poster poster;
  gpointer selected_state;
  Path *lit[MAX_LANES];
  Audit *audits[MAX_LANES];
  char *alerts[MAX_LANES];
  Verdict verdicts[MAX_LANES];
  double best_costs[MAX_LANES];
};

static ExportJob *
job_new (Problem *problem, const char *title, guint n_lanes)
{
  ExportJob *self = g_new (ExportJob, 1);

  *self = (ExportJob){ problem_ref (problem), n_lanes, .title = g_strdup (title) };
  return self;
}

static void
job_free (gpointer data)
{
  ExportJob *self = data;

  for (guint lane = 0; lane < self->n_lanes; lane++) {
    g_clear_pointer (&self->lit[lane], path_free);
    g_clear_pointer (&self->audits[lane], audit_unref);
    g_free (self->alerts[lane]);
  }
  problem_unref (self->problem);
  g_free (self->selected_state);
  g_free (self->title);
  g_free (self->path);
  g_free (self);
}

ExportJob *
export_job_new_picture (const Picture *picture, const Poster *poster)
{
  const Scene *first = &poster->scenes[0];
  ExportJob *self = job_new (first->run->problem, poster->title, poster->n_lanes);

  self->picture = *picture;
  self->picture.font = g_intern_string (picture->font);
  self->poster = *poster;
  self->poster.title = self->title;
  self->selected_state = g_memdup2 (first->selected_state, first->run->space->state_size);
  for (guint lane = 0; lane < self->n_lanes; lane++) {
    Scene *scene = &self->poster.scenes[lane];
    self->specs[lane] = scene->run->spec;
    self->ahead[lane] = MIN (search_get_steps (scene->run->search), LOOKAHEAD_STEPS);
    scene->lit = self->lit[lane] = scene->lit ? run_dup_solution (scene->run) : nullptr;
    scene->audit = self->audits[lane] = scene->audit ? audit_ref (scene->audit) : nullptr;
    scene->alert = self->alerts[lane] = g_strdup (scene->alert);
    self->verdicts[lane] = scene->run->verdict;
    self->best_costs[lane] = scene->run->best_cost;
    scene->selected_state = self->selected_state;
    scene->progress = 1;
    if (self->n_lanes == 1 && scene->shade == SHADE_DIFFERENCE)
      scene->shade = SHADE_F;
  }
  return self;
}

ExportJob *
export_job_new_trace (const Trace *trace, const Run *run)
{
  ExportJob *self = job_new (run->problem, trace->title, 1);

  self->specs[0] = run->spec;
  self->trace = *trace;
  self->trace.title = self->title;
  return self;
}

static GBytes *
make (ExportJob *self, Run **runs, GError **error)
{
  for (guint lane = 0; lane < self->n_lanes; lane++) {
    runs[lane] = run_begin (self->problem, &self->specs[lane], error);
    while (runs[lane] && runs[lane]->waiting && errand_report (&self->progress, 0, STEP_END, nullptr))
      run_wait (runs[lane]);
    if (runs[lane] == nullptr || !errand_report (&self->progress, 0, STEP_END, error) ||
        !errand_compute (&self->progress, runs[lane], self->ahead[lane], error))
      return nullptr;
  }
  if (self->trace.format) {
    g_autoptr (GString) text = g_string_new (nullptr);
    if (!trace_write (&self->trace, runs[0], text, nullptr, &self->progress, error))
      return nullptr;
    /* Without a byte-order mark, Excel reads a file in the system's code page. */
    if (g_str_equal (self->trace.format->name, "csv") && !g_str_is_ascii (text->str))
      g_string_prepend (text, "\ufeff");
    return g_string_free_to_bytes (g_steal_pointer (&text));
  }
  for (guint lane = 0; lane < self->n_lanes; lane++) {
    runs[lane]->verdict = self->verdicts[lane];
    runs[lane]->best_cost = self->best_costs[lane];
    self->poster.scenes[lane].run = runs[lane];
    self->poster.scenes[lane].other = runs[MAX_LANES - 1 - lane];
  }
  return picture_make (&self->picture, &self->poster, &self->progress, error);
}

static void
work_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  ExportJob *self = data;
  Run *runs[MAX_LANES] = { nullptr };
  GError *error = nullptr;
  g_autoptr (GBytes) bytes = make (self, runs, &error);

  for (guint lane = 0; lane < self->n_lanes; lane++) {
    g_clear_pointer (&self->poster.panes[lane], pane_free);
    g_clear_pointer (&runs[lane], run_free);
  }
  if (bytes && errand_report (&self->progress, 1, 1, &error) &&
      g_file_set_contents (self->path, g_bytes_get_data (bytes, nullptr), (gssize) g_bytes_get_size (bytes), &error))
    g_task_return_boolean (task, true);
  else
    g_task_return_error (task, error);
}

void
export_job_start (ExportJob *self, const char *path, GCancellable *cancellable, GAsyncReadyCallback callback,
                  gpointer data)
{
  g_autoptr (GTask) task = g_task_new (nullptr, cancellable, callback, data);

  self->path = g_strdup (path);
  self->progress = gauge_get_progress (&self->gauge, cancellable);
  g_task_set_task_data (task, self, job_free);
  g_task_run_in_thread (task, work_thread);
}

double
export_job_get_fraction (const ExportJob *self)
{
  return gauge_read (&self->gauge);
}
