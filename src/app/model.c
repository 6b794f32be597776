#include "app/desktop.h"
#include "app/model-private.h"
#include "draw/text.h"

constexpr GTimeSpan MOVE_TIME = 180 * G_TIME_SPAN_MILLISECOND;
constexpr GTimeSpan DETAILS_TIME = 500 * G_TIME_SPAN_MILLISECOND;
/* In steps a second: above it moves are not animated, and details do not keep up. */
constexpr int FAST = 8;

G_DEFINE_FINAL_TYPE (StarstepModel, starstep_model, G_TYPE_OBJECT)

enum { CHANGED, FAILED, PICKED, N_SIGNALS };

static guint signals[N_SIGNALS];

static bool
runs_fast (const Player *player)
{
  return player_is_seeking (player) || (player_is_playing (player) && player_get_speed (player) > FAST);
}

/* A run that has stopped waiting for its heuristic has a new search, and so counts as new. */
void
model_emit_changed (StarstepModel *self, Change changes)
{
  const Player *player = self->document->player;
  Hit hit;

  for (guint lane = 0; lane < player_count_lanes (player); lane++) {
    if (self->was_waiting[lane] && !player_get_run (player, lane)->waiting)
      changes |= CHANGE_RUNS | CHANGE_DETAILS;
    self->was_waiting[lane] = player_get_run (player, lane)->waiting;
  }
  inspector_follow (self->inspector, (changes & CHANGE_RUNS) != 0);
  g_free (self->alert);
  self->alert = player_get_hit (player, &hit) ? watch_tell_hit (player_get_watch (player), hit, true) : nullptr;
  g_signal_emit (self, signals[CHANGED], 0, changes);
}

void
starstep_model_fail (StarstepModel *self, const char *message)
{
  g_signal_emit (self, signals[FAILED], 0, message);
}

static gboolean
tick_cb (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  StarstepModel *self = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  gint64 elapsed = self->last_frame ? now - self->last_frame : 0;
  Change changes = CHANGE_PICTURE;

  self->progress = MIN (self->progress + (double) elapsed / MOVE_TIME, 1);

  bool moving = self->playback && playback_advance (self->playback, (double) elapsed / G_TIME_SPAN_SECOND);
  moving |= self->progress < 1;
  if (!runs_fast (self->document->player) || now - self->last_details >= DETAILS_TIME) {
    self->last_details = now;
    changes |= CHANGE_DETAILS;
  }
  self->last_frame = moving ? now : 0;
  self->tick = moving ? self->tick : 0;
  model_emit_changed (self, changes);
  return moving;
}

void
starstep_model_wake (StarstepModel *self)
{
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (self->window, tick_cb, self, nullptr);
}

static void
player_changed_cb (gpointer data)
{
  StarstepModel *self = data;
  const Player *player = self->document->player;
  guint64 step = player_get_step (player);
  bool animate = step == self->last_step + 1 && !runs_fast (player) && desktop_allows_motion ();

  if (step != self->last_step || player_get_active (player) != self->playback_lane)
    g_clear_pointer (&self->playback, playback_free);
  if (step != self->last_step)
    self->progress = animate ? 0 : 1;
  self->last_step = step;
  starstep_model_wake (self);
}

static void
starstep_model_dispose (GObject *object)
{
  StarstepModel *self = STARSTEP_MODEL (object);

  if (self->tick)
    gtk_widget_remove_tick_callback (self->window, self->tick);
  self->tick = 0;
  g_clear_pointer (&self->inspector, inspector_free);
  g_clear_pointer (&self->alert, g_free);
  g_clear_pointer (&self->document, document_free);
  g_clear_pointer (&self->fonts, fonts_free);
  g_clear_pointer (&self->selected_state, g_free);
  g_clear_pointer (&self->playback, playback_free);
  G_OBJECT_CLASS (starstep_model_parent_class)->dispose (object);
}

static void
starstep_model_class_init (StarstepModelClass *class)
{
  G_OBJECT_CLASS (class)->dispose = starstep_model_dispose;
  signals[CHANGED] = g_signal_new ("changed", STARSTEP_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                                   G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[PICKED] = g_signal_new ("picked", STARSTEP_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                                  G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
  signals[FAILED] = g_signal_new ("failed", STARSTEP_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
starstep_model_init (StarstepModel *self)
{
  self->document = document_new (player_new (player_changed_cb, self));
  self->document->defers_tables = true;
  self->inspector = inspector_new (self->document, (void (*) (gpointer)) starstep_model_wake, self);
  self->progress = 1;
}

StarstepModel *
starstep_model_new (GtkWidget *window)
{
  StarstepModel *self = g_object_new (STARSTEP_TYPE_MODEL, nullptr);
  const PangoFontDescription *font = pango_context_get_font_description (gtk_widget_get_pango_context (window));

  self->window = window;
  self->fonts = fonts_new (pango_font_description_get_family (font));
  return self;
}

void
starstep_model_watch (StarstepModel *self, GCallback callback, gpointer widget)
{
  g_signal_connect_object (self, "changed", callback, widget, G_CONNECT_SWAPPED);
}

static void
details_cb (GtkWidget *widget, Change changes)
{
  void (*refresh) (GtkWidget *) = g_object_get_data (G_OBJECT (widget), "refresh");

  if (changes & CHANGE_DETAILS && gtk_widget_get_mapped (widget))
    refresh (widget);
}

void
starstep_model_watch_details (StarstepModel *self, GCallback refresh, gpointer widget)
{
  g_object_set_data (widget, "refresh", (gpointer) refresh);
  g_signal_connect_after (widget, "map", refresh, nullptr);
  starstep_model_watch (self, G_CALLBACK (details_cb), widget);
}

const Document *
starstep_model_get_document (StarstepModel *self)
{
  return self->document;
}

Player *
starstep_model_get_player (StarstepModel *self)
{
  return self->document->player;
}

Inspector *
starstep_model_get_inspector (StarstepModel *self)
{
  return self->inspector;
}

guint
starstep_model_get_informed_lane (StarstepModel *self)
{
  const Player *player = self->document->player;
  guint lane = player_get_active (player);
  const Run *other = player_get_other (player, lane);

  return other && run_is_informed (other) && !run_is_informed (player_get_run (player, lane)) ? 1 - lane : lane;
}

const char *
starstep_model_get_wanted_end (StarstepModel *self)
{
  Guessed guessed = self->keeps_ends ? 0 : self->document->problem->guessed;
  return guessed & GUESSED_START ? "start" : guessed & GUESSED_GOAL ? "goal" : nullptr;
}

void
starstep_model_keep_guessed_ends (StarstepModel *self)
{
  self->keeps_ends = true;
  starstep_model_wake (self);
}

void
starstep_model_select (StarstepModel *self, guint lane, Pick pick)
{
  const Run *run = player_get_run (self->document->player, lane);
  const char *end = starstep_model_get_wanted_end (self);
  gpointer state = pick.state ? g_memdup2 (pick.state, run->space->state_size) : nullptr;

  g_free (self->selected_state);
  self->selected_state = state;
  self->selected_lane = lane;
  self->selected_node = pick.node;
  self->selected_at = search_get_shown (run->search);
  self->last_details = 0;
  player_set_active (self->document->player, lane);
  if (state && end) {
    g_autofree char *name = problem_format_state (run->problem, state, STATE_AS_IN_FILE);
    starstep_model_set_problem_option (self, end, name);
  } else if (state) {
    g_signal_emit (self, signals[PICKED], 0, lane, pick.node);
  }
}

void
starstep_model_set_sketch (StarstepModel *self, const Sketch *sketch)
{
  self->sketch = sketch;
  starstep_model_wake (self);
}

Shade
starstep_model_get_shade (StarstepModel *self)
{
  return self->shade == SHADE_DIFFERENCE && self->document->n_lanes == 1 ? SHADE_F : self->shade;
}

void
starstep_model_set_shade (StarstepModel *self, Shade shade)
{
  self->shade = shade;
  starstep_model_wake (self);
}

Manner
starstep_model_get_manner (StarstepModel *self)
{
  return self->manner;
}

void
starstep_model_set_manner (StarstepModel *self, Manner manner)
{
  self->manner = manner;
  starstep_model_wake (self);
}

bool
starstep_model_is_playing (StarstepModel *self)
{
  const Player *player = self->document->player;

  return self->playback ? self->playback->playing : player_is_playing (player) || player_is_seeking (player);
}

Playback *
starstep_model_get_playback (StarstepModel *self)
{
  return self->playback;
}

void
starstep_model_open_playback (StarstepModel *self, guint lane)
{
  Player *player = self->document->player;

  player_set_playing (player, false);
  player_set_active (player, lane);
  starstep_model_close_playback (self);
  self->playback = playback_new (player_get_run (player, lane));
  self->playback_lane = lane;
}

void
starstep_model_close_playback (StarstepModel *self)
{
  g_clear_pointer (&self->playback, playback_free);
  starstep_model_wake (self);
}

/* The node that was clicked, for as long as its id stands for it, and otherwise the node of its state. */
static NodeId
find_selected (StarstepModel *self, guint lane, const Run *run)
{
  NodeId id = self->selected_node;

  if (self->selected_state == nullptr)
    return NO_NODE;
  if (lane == self->selected_lane && id != NO_NODE && search_has_node (run->search, id) &&
      (!run_is_iterative (run) || search_get_shown (run->search) == self->selected_at))
    return id;
  return search_find (run->search, self->selected_state);
}

Scene
starstep_model_get_scene (StarstepModel *self, guint lane)
{
  const Player *player = self->document->player;
  const Run *run = player_get_run (player, lane);
  const Playback *playback = lane == self->playback_lane ? self->playback : nullptr;

  return (Scene){
    .run = run,
    .other = player_get_other (player, lane),
    .shade = starstep_model_get_shade (self),
    .selected_state = self->selected_state,
    .selected = find_selected (self, lane, run),
    .lit = playback ? playback->path : nullptr,
    .lit_moves = playback ? playback_get_moves (playback, desktop_allows_motion ()) : 0,
    .audit = run_is_informed (run) ? inspector_get_audit (self->inspector, lane).audit : nullptr,
    .alert = lane == player_get_active (player) && !run_shows_end (run) ? self->alert : nullptr,
    .progress = search_get_shown (run->search) == self->last_step ? self->progress : 1,
    .foresight = !self->manner.predicting,
    .manner = self->manner,
    .sketch = self->sketch,
    .has_pointer = self->sketch && self->sketch->lane == lane,
  };
}

Canvas
starstep_model_get_canvas (StarstepModel *self, cairo_t *cr)
{
  return (Canvas){ cr, desktop_get_palette (), self->fonts, gtk_widget_get_scale_factor (self->window) };
}
