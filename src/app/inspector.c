#include "app/inspector.h"

#include "player/findings.h"
#include "player/why.h"
#include "problems/anatomy.h"

#include <string.h>

constexpr int REFRESH_MS = 150;
constexpr int QUICK_STATES = 400000;

/* What a thread is given. */
typedef struct {
  Problem *problem;
  RunSpec spec;
  RunSpec rival;
  bool has_rival;
  TrueCosts *truth;
  int progress;
} Job;

typedef struct {
  GTask *task; /* null if the slot is free; its data says what is audited */
  AuditPhase phase;
  guint serial;
  Problem *problem; /* the task's, or the same from another start */
  Audit *audit;
  char *rival;
  char *error;
} Slot;

struct Inspector {
  const Document *document;
  Slot slots[MAX_LANES];
  Slot *slot_of[MAX_LANES]; /* two lanes with one heuristic share a slot */
  TrueCosts *truth;
  GTask *truth_task;
  GTask *checks[MAX_LANES];
  guint timer;
  guint n_serials;
  void (*changed) (gpointer data);
  gpointer data;
};

static void
job_free (gpointer data)
{
  Job *job = data;

  problem_unref (job->problem);
  g_clear_pointer (&job->truth, true_costs_unref);
  g_free (job);
}

static GTask *
launch (Inspector *self, Job job, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GTask *task = g_task_new (nullptr, cancellable, done, self);

  problem_ref (job.problem);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, work);
  return task;
}

/* A cancelled task may outlive the inspector, so its callback touches nothing. */
static void
abandon (GTask *task)
{
  g_cancellable_cancel (g_task_get_cancellable (task));
  g_object_unref (task);
}

static bool
is_abandoned (GAsyncResult *result)
{
  return g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result)));
}

static void
slot_clear (Slot *slot)
{
  g_clear_pointer (&slot->task, abandon);
  g_clear_pointer (&slot->audit, audit_unref);
  g_clear_pointer (&slot->problem, problem_unref);
  g_free (slot->rival);
  g_free (slot->error);
  *slot = (Slot){};
}

Inspector *
inspector_new (const Document *document, void (*changed) (gpointer data), gpointer data)
{
  Inspector *self = g_new (Inspector, 1);

  *self = (Inspector){ document, .changed = changed, .data = data };
  return self;
}

void
inspector_free (Inspector *self)
{
  for (guint i = 0; i < MAX_LANES; i++) {
    slot_clear (&self->slots[i]);
    g_clear_pointer (&self->checks[i], abandon);
  }
  g_clear_pointer (&self->truth_task, abandon);
  g_clear_pointer (&self->truth, true_costs_unref);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_free (self);
}

static const Run *
get_run (const Inspector *self, guint lane)
{
  return player_get_run (self->document->player, lane);
}

static bool
truth_suits (const Inspector *self, const Run *run)
{
  return self->truth && self->truth->problem == run->problem && self->truth->corners == run->spec.corners;
}

static void
adopt_truth (Inspector *self, TrueCosts *truth)
{
  g_autoptr (TrueCosts) old = self->truth;

  self->truth = truth ? true_costs_ref (truth) : nullptr;
  player_set_true_costs (self->document->player, truth);
}

static void
borrow_truth (Inspector *self, TrueCosts *truth, Problem *problem)
{
  g_autoptr (TrueCosts) loan = true_costs_lend (truth, problem);

  adopt_truth (self, loan);
}

static void
measure_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  g_task_return_pointer (task, true_costs_new (job->problem, job->spec.corners, cancellable),
                         (GDestroyNotify) true_costs_unref);
}

static void
measured_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Inspector *self = data;

  if (is_abandoned (result))
    return;

  g_autoptr (TrueCosts) truth = g_task_propagate_pointer (G_TASK (result), nullptr);
  g_clear_object (&self->truth_task);
  adopt_truth (self, truth);
  self->changed (self->data);
}

static const TrueCosts *
want_truth (Inspector *self, double most_states)
{
  const Run *run = player_get_active_run (self->document->player);

  if (truth_suits (self, run)) {
    if (player_lacks_true_costs (self->document->player))
      adopt_truth (self, self->truth);
    return self->truth;
  }
  if (self->truth_task == nullptr && true_costs_foresee (run->problem, run->space) <= most_states)
    self->truth_task = launch (self, (Job){ run->problem, run->spec }, measure_in_thread, measured_cb);
  return nullptr;
}

const TrueCosts *
inspector_get_true_costs (Inspector *self)
{
  const Player *player = self->document->player;

  return want_truth (self, player_is_playing (player) || player_is_seeking (player) ? 0 : QUICK_STATES);
}

static bool
same_heuristic (const RunSpec *a, const RunSpec *b)
{
  return g_strcmp0 (a->heuristic, b->heuristic) == 0 && a->heuristic_text == b->heuristic_text &&
         a->command == b->command && a->corners == b->corners;
}

/* The rival is the other pane's heuristic if that is another, and else the problem's default. */
static Job
plan_audit (const Inspector *self, guint lane)
{
  const Run *run = get_run (self, lane);
  const Run *other = player_get_other (self->document->player, lane);
  Job job = { run->problem, run->spec, run->spec };

  if (other && run_is_informed (other))
    job.rival = other->spec;
  job.rival.corners = job.spec.corners;
  if (same_heuristic (&job.spec, &job.rival))
    run_spec_set (&job.rival, "heuristic", run->problem->kind->get_heuristics (run->problem)->name, nullptr);
  job.has_rival = !same_heuristic (&job.spec, &job.rival);
  return job;
}

static void
audit_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  RunSpec specs[] = { job->spec, job->rival };
  GError *error = nullptr;
  g_autoptr (Space) space = findings_new_space (job->problem, &specs[0], &error);
  g_autoptr (Space) rival = job->has_rival ? findings_new_space (job->problem, &specs[1], nullptr) : nullptr;
  g_autoptr (TrueCosts) truth =
    job->truth ? true_costs_ref (job->truth) : true_costs_new (job->problem, job->spec.corners, cancellable);
  Audit *audit = space && truth ? audit_new (truth, space, rival, &job->progress, cancellable, &error) : nullptr;

  if (error)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, audit, (GDestroyNotify) audit_unref);
}

static void
audited_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Inspector *self = data;
  g_autoptr (GError) error = nullptr;

  if (is_abandoned (result))
    return;

  Slot *slot = &self->slots[self->slots[0].task != G_TASK (result)];
  slot->audit = g_task_propagate_pointer (slot->task, &error);
  slot->error = error ? g_utf8_make_valid (error->message, -1) : nullptr;
  slot->phase = error ? AUDIT_FAILED : AUDIT_DONE;
  slot->serial = ++self->n_serials;
  if (slot->audit && self->truth == nullptr)
    borrow_truth (self, slot->audit->truth, slot->problem);
  self->changed (self->data);
}

static gboolean
refresh_cb (gpointer data)
{
  Inspector *self = data;

  if (self->slots[0].phase != AUDIT_RUNNING && self->slots[1].phase != AUDIT_RUNNING) {
    self->timer = 0;
    return G_SOURCE_REMOVE;
  }
  self->changed (self->data);
  return G_SOURCE_CONTINUE;
}

static void
match_slots (Inspector *self)
{
  for (guint lane = 0; lane < MAX_LANES; lane++) {
    self->slot_of[lane] = nullptr;
    for (guint i = 0; i < MAX_LANES && lane < self->document->n_lanes; i++) {
      const Job *held = self->slots[i].task ? g_task_get_task_data (self->slots[i].task) : nullptr;
      Job wanted = plan_audit (self, lane);
      if (held && self->slots[i].problem == wanted.problem && same_heuristic (&held->spec, &wanted.spec) &&
          same_heuristic (&held->rival, &wanted.rival))
        self->slot_of[lane] = &self->slots[i];
    }
  }
  for (Slot *slot = self->slots; slot < self->slots + MAX_LANES; slot++)
    if (slot != self->slot_of[0] && slot != self->slot_of[1])
      slot_clear (slot);
}

void
inspector_audit (Inspector *self, guint lane, bool again)
{
  Slot *slot = self->slot_of[lane];

  if (slot && (!again || slot->phase == AUDIT_RUNNING))
    return;
  slot = slot ? slot : &self->slots[self->slots[0].task != nullptr];
  slot_clear (slot);

  Job job = plan_audit (self, lane);
  job.truth = truth_suits (self, get_run (self, lane)) ? true_costs_ref (self->truth) : nullptr;
  *slot = (Slot){ launch (self, job, audit_in_thread, audited_cb), AUDIT_RUNNING, ++self->n_serials,
                  problem_ref (job.problem), .rival = heuristic_dup_label (job.problem, &job.rival) };
  match_slots (self);
  if (self->timer == 0)
    self->timer = g_timeout_add (REFRESH_MS, refresh_cb, self);
  self->changed (self->data);
}

void
inspector_cancel (Inspector *self, guint lane)
{
  Slot *slot = self->slot_of[lane];

  if (slot == nullptr || slot->phase != AUDIT_RUNNING)
    return;
  g_cancellable_cancel (g_task_get_cancellable (slot->task));
  slot->phase = AUDIT_CANCELLED;
  slot->serial = ++self->n_serials;
  self->changed (self->data);
}

AuditReport
inspector_get_audit (const Inspector *self, guint lane)
{
  const Slot *slot = self->slot_of[lane];

  if (slot == nullptr)
    return (AuditReport){ AUDIT_NONE };

  Job *job = g_task_get_task_data (slot->task);
  return (AuditReport){ slot->phase, slot->serial, g_atomic_int_get (&job->progress) / 1000.0,
                        slot->audit, slot->rival,  slot->error };
}

static void
check_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  g_task_return_pointer (task, run_find_best (job->problem, &job->spec, cancellable), (GDestroyNotify) run_free);
}

static void
checked_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Inspector *self = data;

  if (is_abandoned (result))
    return;

  g_autoptr (Run) best = g_task_propagate_pointer (G_TASK (result), nullptr);
  if (best)
    player_judge (self->document->player, self->checks[0] != G_TASK (result), best);
  self->changed (self->data);
}

/* The other pane may have proved what takes too long for a second search. */
static bool
vouches (const Run *other, const Run *run)
{
  return other && search_get_status (other->search) == SEARCH_SOLVED && search_is_optimal (other->search) &&
         other->spec.corners == run->spec.corners;
}

/* A goal that was guessed may move with the option --start. */
static bool
keeps_goals (const Problem *former, const Problem *problem)
{
  const Anatomy *anatomy = problem->kind->anatomy;

  if (anatomy->start_from)
    return true;

  g_autoptr (GByteArray) before = g_byte_array_new ();
  g_autoptr (GByteArray) after = g_byte_array_new ();
  return anatomy->list_goals (former, G_MAXUINT, before) && anatomy->list_goals (problem, G_MAXUINT, after) &&
         before->len > 0 && before->len == after->len && memcmp (before->data, after->data, after->len) == 0;
}

void
inspector_carry_over (Inspector *self, const Problem *former)
{
  Problem *problem = self->document->problem;

  if (problem->kind != former->kind || problem->kind->anatomy->depends_on_start || !keeps_goals (former, problem))
    return;
  if (self->truth && self->truth->problem == former)
    borrow_truth (self, self->truth, problem);
  for (Slot *slot = self->slots; slot < self->slots + MAX_LANES; slot++) {
    if (slot->problem == former && (slot->phase == AUDIT_RUNNING || slot->phase == AUDIT_DONE)) {
      problem_unref (slot->problem);
      slot->problem = problem_ref (problem);
      slot->serial = ++self->n_serials;
    }
  }
}

void
inspector_follow (Inspector *self, bool runs_changed)
{
  const Document *document = self->document;

  if (runs_changed) {
    if (self->truth && self->truth->problem != document->problem)
      adopt_truth (self, nullptr);
    g_clear_pointer (&self->truth_task, abandon);
    for (guint lane = 0; lane < MAX_LANES; lane++)
      g_clear_pointer (&self->checks[lane], abandon);
    match_slots (self);
  }
  for (guint lane = 0; lane < document->n_lanes; lane++) {
    const Run *run = get_run (self, lane);
    if (runs_changed && !run_get_heuristic (run) && run_is_informed (run))
      inspector_audit (self, lane, false);
    if (!run_shows_end (run) || !why_is_in_doubt (run) || run->verdict != VERDICT_UNKNOWN)
      continue;
    if (vouches (player_get_other (document->player, lane), run))
      player_judge (document->player, lane, player_get_other (document->player, lane));
    else if (self->checks[lane] == nullptr)
      self->checks[lane] = launch (self, (Job){ run->problem, run->spec }, check_in_thread, checked_cb);
  }
  if (player_lacks_true_costs (document->player))
    want_truth (self, G_MAXDOUBLE);
}
