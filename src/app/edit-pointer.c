#include "app/edit-pointer.h"

#include <math.h>

/* In pixels: a hand that moves less has clicked. */
constexpr int TREMOR = 3;

typedef struct {
  StarstepStage *stage;
  guint lane;
  StarstepEditing *editing;

  enum { HOLD_NOTHING, HOLD_TOOL, HOLD_CAMERA } hold;

  bool has_moved;
  double pressed_x;
  double pressed_y;
  double dragged_x;
  double dragged_y;
  guint tick;
} Pointer;

static Workbench *
get_workbench (const Pointer *self)
{
  return starstep_editing_get_workbench (self->editing);
}

static Site
hover (Pointer *self, double x, double y)
{
  const Workbench *workbench = get_workbench (self);
  Site site = starstep_stage_locate (self->stage, x, y);
  bool accepted = workbench_accepts (workbench, site);
  const char *cursor = !accepted                                                ? nullptr
                       : site.end != END_NONE                                   ? "grab"
                       : site.type == SITE_SPACE || workbench->tool->uses_brush ? "crosshair"
                                                                                : "pointer";

  if (self->hold == HOLD_NOTHING)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self->stage), cursor);
  starstep_editing_hover (self->editing, self->lane, accepted ? site : (Site){ SITE_NONE }, x, y);
  return site;
}

/* Once a frame, however often the pointer has moved. */
static gboolean
tick_cb (GtkWidget *stage, GdkFrameClock *clock, gpointer data)
{
  Pointer *self = data;
  g_autoptr (GError) error = nullptr;

  self->tick = 0;
  if (get_workbench (self)->has_grown && get_workbench (self)->base) {
    workbench_flush (get_workbench (self), &error);
    starstep_editing_report (self->editing, error);
  }
  return G_SOURCE_REMOVE;
}

static void
flush_soon (Pointer *self)
{
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self->stage), tick_cb, self, nullptr);
}

static void
drag_begin_cb (GtkGesture *gesture, double x, double y, Pointer *self)
{
  bool by_tool = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) <= GDK_BUTTON_PRIMARY;

  self->hold = HOLD_NOTHING;
  self->has_moved = false;
  self->pressed_x = x;
  self->pressed_y = y;
  self->dragged_x = self->dragged_y = 0;
  if (starstep_editing_is_on (self->editing) && rect_contains (starstep_stage_lay_out (self->stage).view, x, y)) {
    Site site = hover (self, x, y);
    /* What was being typed is taken first, for the old selection. */
    gtk_window_set_focus (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->stage))), nullptr);
    if (by_tool) {
      workbench_press (get_workbench (self), site);
      starstep_editing_report (self->editing, nullptr);
      flush_soon (self);
    }
    self->hold = !by_tool ? HOLD_CAMERA : get_workbench (self)->base ? HOLD_TOOL : HOLD_NOTHING;
  }
  gtk_gesture_set_state (gesture, self->hold == HOLD_NOTHING ? GTK_EVENT_SEQUENCE_DENIED : GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
drag_update_cb (GtkGestureDrag *gesture, double dx, double dy, Pointer *self)
{
  self->has_moved |= hypot (dx, dy) >= TREMOR;
  if (self->hold == HOLD_TOOL && self->has_moved) {
    workbench_drag (get_workbench (self), hover (self, self->pressed_x + dx, self->pressed_y + dy));
    flush_soon (self);
  } else if (self->hold == HOLD_CAMERA) {
    camera_pan (starstep_stage_get_camera (self->stage), dx - self->dragged_x, dy - self->dragged_y);
    self->dragged_x = dx;
    self->dragged_y = dy;
    gtk_widget_queue_draw (GTK_WIDGET (self->stage));
  }
}

static void
drag_end_cb (GtkGestureDrag *gesture, double dx, double dy, Pointer *self)
{
  g_autoptr (GError) error = nullptr;

  if (self->hold == HOLD_TOOL) {
    /* A refusal of the stroke as it stands has been told, and stays. */
    bool is_told = !get_workbench (self)->has_grown && starstep_editing_get_trouble (self->editing);
    if (is_told)
      g_set_error_literal (&error, INPUT_ERROR, INPUT_ERROR_OPTION, starstep_editing_get_trouble (self->editing));
    workbench_release (get_workbench (self), is_told ? nullptr : &error);
    starstep_editing_hover (self->editing, self->lane, (Site){ SITE_NONE }, NAN, NAN);
    starstep_editing_report (self->editing, error);
  }
  self->hold = HOLD_NOTHING;
}

static void
motion_cb (GtkEventController *controller, double x, double y, Pointer *self)
{
  if (starstep_editing_is_on (self->editing) && self->hold == HOLD_NOTHING)
    hover (self, x, y);
}

static void
leave_cb (GtkEventController *controller, Pointer *self)
{
  gtk_widget_set_cursor (GTK_WIDGET (self->stage), nullptr);
  if (starstep_editing_is_on (self->editing))
    starstep_editing_hover (self->editing, self->lane, (Site){ SITE_NONE }, NAN, NAN);
}

void
edit_pointer_attach (StarstepStage *stage, guint lane, StarstepEditing *editing)
{
  Pointer *self = g_new (Pointer, 1);
  gpointer drag = gtk_gesture_drag_new ();
  gpointer motion = gtk_event_controller_motion_new ();

  *self = (Pointer){ stage, lane, editing };
  g_object_set_data_full (G_OBJECT (stage), "edit-pointer", self, g_free);
  gtk_gesture_single_set_button (drag, 0);
  gtk_event_controller_set_name (drag, "edit");
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (stage, "dragged", G_CALLBACK (starstep_editing_take_drag), editing);
  gtk_widget_add_controller (GTK_WIDGET (stage), drag);
  gtk_widget_add_controller (GTK_WIDGET (stage), motion);
}
