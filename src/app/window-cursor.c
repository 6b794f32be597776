/* The keys of a pane's picture while it has the focus: they move its cursor, and do there what the pointer would. */
#include "app/window-private.h"

#include <math.h>

/* With Ctrl, an arrow counts so many times. */
static constexpr guint LEAP = 10;

typedef struct {
  StarstepWindow *window;
  /* The keys come back to the picture whenever a field or a menu lets them go. */
  bool is_home;
  bool is_holding; /* the stroke under way was begun here */
  guint lane;      /* in use, when last seen */
} Keys;

static Player *
get_player (const Keys *self)
{
  return starstep_model_get_player (self->window->model);
}

static StarstepStage *
get_stage (const Keys *self)
{
  return starstep_card_get_stage (window_get_card (self->window, player_get_active (get_player (self))));
}

/* null unless the problem is being edited. */
static Workbench *
get_workbench (const Keys *self)
{
  StarstepEditing *editing = self->window->editing;
  return starstep_editing_is_on (editing) ? starstep_editing_get_workbench (editing) : nullptr;
}

static bool
holds (const Keys *self)
{
  return self->is_holding && get_workbench (self) && get_workbench (self)->base;
}

static Site
hover (const Keys *self)
{
  const Cursor *cursor = starstep_stage_get_cursor (get_stage (self));
  Site site = cursor->target.is_fixed ? (Site){} : starstep_stage_locate (get_stage (self), cursor->x, cursor->y);

  /* The cursor is outline enough, but for a wide brush. */
  starstep_editing_hover (self->window->editing, player_get_active (get_player (self)),
                          get_workbench (self)->tool->uses_brush && get_workbench (self)->brush > 1 ? site : (Site){},
                          cursor->x, cursor->y);
  return site;
}

static void
let_go (Keys *self)
{
  g_autoptr (GError) error = nullptr;

  self->is_holding = false;
  workbench_release (get_workbench (self), &error);
  starstep_editing_report (self->window->editing, error);
}

static void
take_hold (Keys *self)
{
  g_autoptr (GError) error = nullptr;

  self->is_holding = true;
  workbench_press (get_workbench (self), hover (self));
  workbench_flush (get_workbench (self), &error);
  starstep_editing_report (self->window->editing, error);
}

static void
click (Keys *self)
{
  const Cursor *cursor = starstep_stage_get_cursor (get_stage (self));
  guint lane = player_get_active (get_player (self));

  if (get_workbench (self) && !holds (self) && !cursor->target.is_fixed)
    workbench_press (get_workbench (self), hover (self));
  if (get_workbench (self) && (holds (self) || !cursor->target.is_fixed))
    let_go (self);
  else
    starstep_stage_click (get_stage (self), cursor->x, cursor->y);
  /* A new start or goal makes new runs, and the cursor is to stay in its pane. */
  player_set_active (get_player (self), lane);
}

/* A node that is to be made or is being carried may go anywhere. */
static bool
moves_loosely (const Keys *self)
{
  const Workbench *workbench = get_workbench (self);

  return workbench && starstep_stage_get_view (get_stage (self))->has_space &&
         (workbench->tool->begins_on & ON_SPACE || (holds (self) && workbench->tool->gesture == GESTURE_DRAG));
}

static void
follow_move (Keys *self)
{
  g_autoptr (GError) error = nullptr;
  Site site = get_workbench (self) ? hover (self) : (Site){};

  if (holds (self)) {
    workbench_drag (get_workbench (self), site);
    workbench_flush (get_workbench (self), &error);
    starstep_editing_report (self->window->editing, error);
  }
}

static void
move (Keys *self, GdkModifierType held, int right, int down)
{
  for (guint i = 0; i < (held & GDK_CONTROL_MASK ? LEAP : 1); i++)
    starstep_stage_move_cursor (
      get_stage (self), held & GDK_SHIFT_MASK || moves_loosely (self) ? cursor_nudge : cursor_move, right, down);
  follow_move (self);
}

static void
leave (Keys *self)
{
  if (get_workbench (self) && workbench_cancel (get_workbench (self))) {
    starstep_editing_report (self->window->editing, nullptr);
    return;
  }
  if (get_workbench (self))
    starstep_editing_hover (self->window->editing, 0, (Site){}, NAN, NAN);
  self->is_home = false;
  gtk_window_set_focus (GTK_WINDOW (self->window), nullptr);
}

static gboolean
key_cb (GtkEventController *controller, guint key, guint code, GdkModifierType held, Keys *self)
{
  self->is_home = key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab;
  if (!self->is_home || key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    return false;
  if (gtk_event_controller_get_widget (controller) != GTK_WIDGET (get_stage (self)))
    player_set_active (get_player (self), 1 - player_get_active (get_player (self)));
  if (held & GDK_ALT_MASK)
    return false;

  if (key == GDK_KEY_Left || key == GDK_KEY_Right) {
    move (self, held, key == GDK_KEY_Right ? 1 : -1, 0);
  } else if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
    move (self, held, 0, key == GDK_KEY_Down ? 1 : -1);
  } else if (key == GDK_KEY_greater || key == GDK_KEY_less) {
    starstep_stage_pass_cursor (get_stage (self), key == GDK_KEY_greater ? 1 : -1);
    follow_move (self);
  } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    click (self);
  } else if (key == GDK_KEY_space && get_workbench (self)) {
    (holds (self) ? let_go : take_hold) (self);
  } else if (key == GDK_KEY_Escape) {
    leave (self);
  } else {
    return false;
  }
  starstep_model_wake (self->window->model);
  return true;
}

static void
pressed_cb (GtkGesture *gesture, int n_presses, double x, double y, Keys *self)
{
  self->is_home = false;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
}

static void
cursor_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Keys *self = data;
  GtkWidget *stage = GTK_WIDGET (get_stage (self));

  self->is_home = gtk_widget_get_mapped (stage) && gtk_widget_grab_focus (stage);
}

/* The cursor goes along to the pane that comes into use. */
static void
model_changed_cb (Keys *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window));
  guint lane = player_get_active (get_player (self));

  if (self->is_home && gtk_widget_get_mapped (GTK_WIDGET (get_stage (self))) &&
      (focus == nullptr || (STARSTEP_IS_STAGE (focus) && lane != self->lane)))
    gtk_widget_grab_focus (GTK_WIDGET (get_stage (self)));
  self->lane = lane;
}

static void
focus_changed_cb (StarstepWindow *window)
{
  if (window->model && gtk_widget_get_mapped (GTK_WIDGET (window)))
    starstep_model_wake (window->model);
}

void
window_cursor_init (StarstepWindow *window)
{
  static const GActionEntry entries[] = { { "cursor", cursor_cb } };
  Keys *self = g_new (Keys, 1);
  gpointer pointer = gtk_gesture_click_new ();

  *self = (Keys){ window };
  g_object_set_data_full (G_OBJECT (window), "cursor-keys", self, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  for (guint lane = 0; lane < MAX_LANES; lane++) {
    GtkEventController *keys = gtk_event_controller_key_new ();
    g_signal_connect (keys, "key-pressed", G_CALLBACK (key_cb), self);
    gtk_widget_add_controller (GTK_WIDGET (starstep_card_get_stage (window_get_card (window, lane))), keys);
  }
  gtk_event_controller_set_propagation_phase (pointer, GTK_PHASE_CAPTURE);
  g_signal_connect (pointer, "pressed", G_CALLBACK (pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (window), pointer);
  g_signal_connect_data (window->model, "changed", G_CALLBACK (model_changed_cb), self, nullptr,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (focus_changed_cb), nullptr);
}
