#include "app/tables-bar.h"

#include "app/widgets.h"
#include "player/errand.h"

#include <glib/gi18n.h>

constexpr int REFRESH_MS = 100;

typedef struct {
  Problem *problem;
  const char *heuristic;
  Gauge gauge;
} Job;

struct _StarstepTablesBar {
  GtkBox parent_instance;

  /* Template */
  GtkLabel *label;
  GtkProgressBar *progress;

  StarstepModel *model; /* borrowed */

  GTask *task; /* whose data is a Job */
  guint timer;
};

G_DEFINE_FINAL_TYPE (StarstepTablesBar, starstep_tables_bar, GTK_TYPE_BOX)

static void
job_free (gpointer data)
{
  problem_unref (((Job *) data)->problem);
  g_free (data);
}

static void
prepare_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  Progress progress = gauge_get_progress (&job->gauge, cancellable);
  GError *error = nullptr;

  if (problem_prepare (job->problem, job->heuristic, &progress, &error))
    g_task_return_boolean (task, true);
  else
    g_task_return_error (task, error);
}

static void
stop (StarstepTablesBar *self)
{
  if (self->task)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_object (&self->task);
  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), false);
}

/* Gives each lane that waits for the task's heuristic either that, or its default for good. */
static void
finish (StarstepTablesBar *self, bool ready)
{
  const Document *document = starstep_model_get_document (self->model);
  const char *heuristic = ((Job *) g_task_get_task_data (self->task))->heuristic;

  stop (self);
  for (guint lane = 0; lane < document->n_lanes; lane++) {
    RunSpec spec = document_get_spec (document, lane);
    if (document_is_waiting (document, lane) && spec.heuristic == heuristic) {
      spec.heuristic = ready ? heuristic : nullptr;
      starstep_model_set_spec (self->model, lane, &spec);
    }
  }
}

/* A task that was stopped has been cancelled, and may outlive the bar. */
static void
prepared_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  StarstepTablesBar *self = data;
  g_autoptr (GError) error = nullptr;
  bool ready = g_task_propagate_boolean (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (error)
    starstep_model_fail (self->model, error->message);
  finish (self, ready);
}

static void
cancel_cb (StarstepTablesBar *self)
{
  finish (self, false);
}

static gboolean
refresh_cb (gpointer data)
{
  StarstepTablesBar *self = data;
  Job *job = g_task_get_task_data (self->task);

  gtk_progress_bar_set_fraction (self->progress, gauge_read (&job->gauge));
  return G_SOURCE_CONTINUE;
}

static void
begin (StarstepTablesBar *self, Problem *problem, const char *heuristic)
{
  const Choice *choices = problem->kind->get_heuristics (problem);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autofree char *text = g_strdup_printf (_ ("%s: preparing the tables. Until then the search uses %s."),
                                           _ (choice_find (choices, heuristic)->label), _ (choices->label));
  Job job = { problem_ref (problem), heuristic };

  stop (self);
  self->task = g_task_new (nullptr, cancellable, prepared_cb, self);
  g_task_set_task_data (self->task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (self->task, prepare_in_thread);
  self->timer = g_timeout_add (REFRESH_MS, refresh_cb, self);
  refresh_cb (self);
  label_update (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self), true);
}

static void
model_changed_cb (StarstepTablesBar *self, Change changes)
{
  const Document *document = starstep_model_get_document (self->model);
  const Job *job = self->task ? g_task_get_task_data (self->task) : nullptr;
  const char *wanted = nullptr;

  if (!(changes & CHANGE_RUNS))
    return;
  for (guint lane = 0; lane < document->n_lanes; lane++) {
    if (!document_is_waiting (document, lane))
      continue;
    wanted = document_get_spec (document, lane).heuristic;
    /* Another case of a file is likely to need the same tables. If not, its own are begun once these are done. */
    if (job && job->heuristic == wanted)
      return;
  }
  if (wanted)
    begin (self, document->problem, wanted);
  else
    stop (self);
}

static void
starstep_tables_bar_dispose (GObject *object)
{
  stop (STARSTEP_TABLES_BAR (object));
  G_OBJECT_CLASS (starstep_tables_bar_parent_class)->dispose (object);
}

static void
starstep_tables_bar_class_init (StarstepTablesBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = starstep_tables_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("tables-bar"));
  gtk_widget_class_bind_template_child (widget_class, StarstepTablesBar, label);
  gtk_widget_class_bind_template_child (widget_class, StarstepTablesBar, progress);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
}

static void
starstep_tables_bar_init (StarstepTablesBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
starstep_tables_bar_bind (StarstepTablesBar *self, StarstepModel *model)
{
  self->model = model;
  starstep_model_watch (model, G_CALLBACK (model_changed_cb), self);
}
