#include "app/editing.h"

#include "app/widgets.h"
#include "draw/painter.h"

/* An edit's searches are given so long before the next frame, which then shows their ends and not their beginnings. */
constexpr GTimeSpan LIVE_TIME = 40 * G_TIME_SPAN_MILLISECOND;
/* A search that is longer than both this and its map is shown only so far, lest every click fill the memory. */
constexpr int LIVE_STEPS = 200000;

struct _StarstepEditing {
  GObject parent_instance;

  StarstepModel *model; /* borrowed */
  Workbench *workbench;
  Sketch sketch;
  char *name; /* of the file that the problem came from */
  char *trouble;
  bool on;
  bool is_showing;
};

G_DEFINE_FINAL_TYPE (StarstepEditing, starstep_editing, G_TYPE_OBJECT)

enum { CHANGED, DISPLACED, N_SIGNALS };

static guint signals[N_SIGNALS];

static guint64
find_far_step (const Player *player)
{
  return LIVE_STEPS + 2 * (guint64) player_get_run (player, 0)->space->n_states;
}

static void
hurry (Player *player, guint64 step)
{
  gint64 deadline = g_get_monotonic_time () + LIVE_TIME;

  do
    player_seek (player, step);
  while (player_is_seeking (player) && g_get_monotonic_time () < deadline);
}

/* A step in the middle of the runs stays. From either end, the end of the new runs is shown. */
static bool
show_cb (Problem *problem, gpointer data, GError **error)
{
  StarstepEditing *self = data;
  Player *player = starstep_model_get_player (self->model);
  guint64 step = player_get_step (player);
  guint64 last;
  bool to_end = (step == 0 && self->on) || player_is_seeking (player) || step >= find_far_step (player) ||
                (step > 0 && player_knows_end (player, &last) && step >= last);

  self->is_showing = true;
  bool ok = starstep_model_replace_problem (self->model, problem, 0, error);
  self->is_showing = false;
  if (ok)
    hurry (player, to_end ? find_far_step (player) : step);
  return ok;
}

static Problem *
pin_cb (const Problem *problem)
{
  const Painter *painter = painter_find (problem);
  return painter->pin ? painter->pin (problem) : nullptr;
}

static void
model_changed_cb (StarstepEditing *self, Change changes)
{
  const Document *document = starstep_model_get_document (self->model);

  if (!(changes & CHANGE_PROBLEM) || self->is_showing)
    return;
  if (self->workbench == nullptr)
    self->workbench = workbench_new (document->problem, (WorkbenchHost){ show_cb, pin_cb, self });
  if (!(changes & CHANGE_EDIT) && history_has_changes (self->workbench->history))
    g_signal_emit (self, signals[DISPLACED], 0, history_peek (self->workbench->history, 0), self->name);
  workbench_follow (self->workbench, document->problem, (changes & CHANGE_EDIT) != 0);
  g_free (self->name);
  self->name = document_dup_name (document);
  self->sketch.hover.type = SITE_NONE;
  starstep_editing_report (self, nullptr);
}

static void
starstep_editing_finalize (GObject *object)
{
  StarstepEditing *self = STARSTEP_EDITING (object);

  g_clear_pointer (&self->workbench, workbench_free);
  g_free (self->name);
  g_free (self->trouble);
  G_OBJECT_CLASS (starstep_editing_parent_class)->finalize (object);
}

static void
starstep_editing_class_init (StarstepEditingClass *class)
{
  G_OBJECT_CLASS (class)->finalize = starstep_editing_finalize;
  signals[CHANGED] =
    g_signal_new ("changed", STARSTEP_TYPE_EDITING, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
  signals[DISPLACED] = g_signal_new ("displaced", STARSTEP_TYPE_EDITING, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                     nullptr, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
}

static void
starstep_editing_init (StarstepEditing *self)
{
}

StarstepEditing *
starstep_editing_new (StarstepModel *model)
{
  StarstepEditing *self = g_object_new (STARSTEP_TYPE_EDITING, nullptr);

  self->model = model;
  starstep_model_watch (model, G_CALLBACK (model_changed_cb), self);
  return self;
}

Workbench *
starstep_editing_get_workbench (StarstepEditing *self)
{
  return self->workbench;
}

void
starstep_editing_report (StarstepEditing *self, const GError *error)
{
  g_free (self->trouble);
  self->trouble = error ? g_utf8_make_valid (message_without_option (error->message), -1) : nullptr;
  self->sketch.selected = self->workbench->selected;
  self->sketch.anchor = self->workbench->anchor;
  self->sketch.brush = self->workbench->tool->uses_brush ? self->workbench->brush : 1;
  starstep_model_wake (self->model);
  g_signal_emit (self, signals[CHANGED], 0);
}

const char *
starstep_editing_get_trouble (StarstepEditing *self)
{
  return self->trouble;
}

bool
starstep_editing_is_on (StarstepEditing *self)
{
  return self->on;
}

void
starstep_editing_set_on (StarstepEditing *self, bool on)
{
  Player *player = starstep_model_get_player (self->model);

  workbench_cancel (self->workbench);
  self->on = on;
  self->sketch = (Sketch){};
  starstep_model_set_sketch (self->model, on ? &self->sketch : nullptr);
  if (on) {
    starstep_model_close_playback (self->model);
    starstep_model_keep_guessed_ends (self->model);
    hurry (player, player_get_step (player) ? player_get_step (player) : find_far_step (player));
  }
  starstep_editing_report (self, nullptr);
}

void
starstep_editing_take_drag (StarstepEditing *self)
{
  const Painter *painter = painter_find (self->workbench->shown);
  bool may = painter->take_drag && !starstep_model_get_manner (self->model).predicting;
  g_autoptr (Problem) dragged = may ? painter->take_drag (self->workbench->shown) : nullptr;
  g_autoptr (GError) error = nullptr;

  if (dragged) {
    workbench_make_change (self->workbench, dragged, &error);
    starstep_editing_report (self, error);
  }
}

void
starstep_editing_hover (StarstepEditing *self, guint lane, Site site, double x, double y)
{
  Sketch *sketch = &self->sketch;
  bool is_news = site.type != sketch->hover.type || site.index != sketch->hover.index ||
                 site.end != sketch->hover.end || sketch->anchor.type != SITE_NONE;

  sketch->hover = site;
  sketch->x = x;
  sketch->y = y;
  sketch->lane = lane;
  if (is_news)
    starstep_model_wake (self->model);
}
