#include "app/stage.h"

#include "app/widgets.h"

#include <math.h>

#define WHEEL_ZOOM 1.2
/* In pixels: a shorter drag is a click. */
#define DRAG_THRESHOLD 4

typedef enum { GRIP_CLICK, GRIP_NOTHING, GRIP_CAMERA, GRIP_VIEW } Grip;

struct _StarstepStage {
  GtkDrawingArea parent_instance;

  StarstepModel *model; /* borrowed */
  GtkWidget *buttons;   /* borrowed */
  guint lane;
  Pane *pane;
  guint redraw;

  Grip grip;
  double pointer_x;
  double pointer_y;
  double dragged_x;
  double dragged_y;
  double pinched;
};

G_DEFINE_FINAL_TYPE (StarstepStage, starstep_stage, GTK_TYPE_DRAWING_AREA)

static guint dragged_signal;

static Rect
get_area (StarstepStage *self)
{
  return (Rect){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)), gtk_widget_get_height (GTK_WIDGET (self)) };
}

static gboolean
redraw_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  STARSTEP_STAGE (widget)->redraw = 0;
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

/* A view may ask while it is being painted, when a widget cannot be queued for drawing. */
static void
request_redraw (gpointer data)
{
  StarstepStage *self = data;

  if (self->redraw == 0)
    self->redraw = gtk_widget_add_tick_callback (data, redraw_cb, NULL, NULL);
}

static Scene
get_scene (StarstepStage *self)
{
  Scene scene = starstep_model_get_scene (self->model, self->lane);

  scene.redraw = request_redraw;
  scene.redraw_data = self;
  return scene;
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  StarstepStage *self = STARSTEP_STAGE (area);
  Canvas canvas = starstep_model_get_canvas (self->model, cr);
  Scene scene = get_scene (self);

  pane_paint (self->pane, &canvas, &scene, get_area (self),
              gtk_widget_get_visible (self->buttons) ? gtk_widget_get_allocated_width (self->buttons) + 4 : 0);
}

static gboolean
is_on_camera (StarstepStage *self, double x, double y)
{
  return pane_get_view (self->pane)->uses_camera && rect_contains (starstep_stage_lay_out (self).view, x, y);
}

static void
click (StarstepStage *self, double x, double y)
{
  Player *player = starstep_model_get_player (self->model);
  Scene scene = get_scene (self);
  guint64 step;
  Pick pick = pane_pick (self->pane, &scene, x, y, &step);

  starstep_model_select (self->model, self->lane, pick);
  if (step > 0)
    player_seek (player, step);
}

static void
drag_begin_cb (StarstepStage *self, double x, double y)
{
  self->grip = GRIP_CLICK;
  self->dragged_x = self->dragged_y = 0;
  gtk_window_set_focus (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), NULL);
}

static void
drag_update_cb (StarstepStage *self, double dx, double dy, GtkGestureDrag *gesture)
{
  Scene scene = get_scene (self);
  double x;
  double y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (self->grip == GRIP_CLICK && hypot (dx, dy) >= DRAG_THRESHOLD) {
    self->grip = !is_on_camera (self, x, y)                         ? GRIP_NOTHING
                 : pane_drag (self->pane, &scene, DRAG_BEGIN, x, y) ? GRIP_VIEW
                                                                    : GRIP_CAMERA;
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->grip == GRIP_NOTHING ? NULL : "grabbing");
  }
  if (self->grip == GRIP_VIEW)
    pane_drag (self->pane, &scene, DRAG_MOVE, x + dx, y + dy);
  if (self->grip == GRIP_CAMERA) {
    camera_pan (pane_get_camera (self->pane), dx - self->dragged_x, dy - self->dragged_y);
    self->dragged_x = dx;
    self->dragged_y = dy;
  }
  starstep_model_wake (self->model);
}

static void
drag_end_cb (StarstepStage *self, double dx, double dy, GtkGestureDrag *gesture)
{
  Scene scene = get_scene (self);
  double x;
  double y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  if (self->grip == GRIP_VIEW) {
    pane_drag (self->pane, &scene, DRAG_END, x + dx, y + dy);
    g_signal_emit (self, dragged_signal, 0);
  } else if (self->grip == GRIP_CLICK) {
    click (self, x, y);
  }
  starstep_model_wake (self->model);
}

static void
motion_cb (StarstepStage *self, double x, double y)
{
  self->pointer_x = x;
  self->pointer_y = y;
}

/* A wheel zooms. Two fingers on a touchpad pan, or zoom with Ctrl. */
static gboolean
scroll_cb (StarstepStage *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  gboolean by_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  GdkModifierType held = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  Camera *camera = pane_get_camera (self->pane);
  double pixels = by_wheel ? 48 : 1;

  if (!is_on_camera (self, self->pointer_x, self->pointer_y))
    return FALSE;
  if (dx == 0 && (held & GDK_CONTROL_MASK || (by_wheel && !(held & GDK_SHIFT_MASK))))
    camera_zoom (camera, pow (WHEEL_ZOOM, -dy * pixels / 48), self->pointer_x, self->pointer_y);
  else
    camera_pan (camera, -dx * pixels, -dy * pixels);
  starstep_model_wake (self->model);
  return TRUE;
}

static void
pinch_begin_cb (StarstepStage *self)
{
  self->pinched = 1;
  self->grip = GRIP_NOTHING;
}

static void
pinch_cb (StarstepStage *self, double scale, GtkGesture *gesture)
{
  double x;
  double y;

  if (gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    camera_zoom (pane_get_camera (self->pane), scale / self->pinched, x, y);
  self->pinched = scale;
  starstep_model_wake (self->model);
}

static void
starstep_stage_finalize (GObject *object)
{
  g_clear_pointer (&STARSTEP_STAGE (object)->pane, pane_free);
  G_OBJECT_CLASS (starstep_stage_parent_class)->finalize (object);
}

static void
starstep_stage_class_init (StarstepStageClass *class)
{
  G_OBJECT_CLASS (class)->finalize = starstep_stage_finalize;
  /* Something in the view has been dragged and let go. */
  dragged_signal =
    g_signal_new ("dragged", STARSTEP_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
starstep_stage_init (StarstepStage *self)
{
  gpointer drag = gtk_gesture_drag_new ();
  gpointer pinch = gtk_gesture_zoom_new ();
  gpointer motion = gtk_event_controller_motion_new ();
  gpointer scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinch_cb), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  gtk_widget_add_controller (GTK_WIDGET (self), pinch);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
}

void
starstep_stage_bind (StarstepStage *self, StarstepModel *model, guint lane)
{
  self->model = model;
  self->lane = lane;
}

void
starstep_stage_set_view (StarstepStage *self, const ViewClass *view, gboolean keep_camera)
{
  g_autoptr (Pane) old = g_steal_pointer (&self->pane);

  self->pane = pane_new (view);
  self->grip = GRIP_NOTHING;
  if (old && keep_camera && pane_get_view (old) == view)
    *pane_get_camera (self->pane) = *pane_get_camera (old);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const ViewClass *
starstep_stage_get_view (StarstepStage *self)
{
  return pane_get_view (self->pane);
}

Pane *
starstep_stage_copy_pane (StarstepStage *self)
{
  return pane_copy (self->pane);
}

Site
starstep_stage_locate (StarstepStage *self, double x, double y)
{
  Scene scene = get_scene (self);
  return pane_locate (self->pane, &scene, starstep_stage_lay_out (self).view, x, y);
}

Camera *
starstep_stage_get_camera (StarstepStage *self)
{
  return pane_get_camera (self->pane);
}

void
starstep_stage_set_buttons (StarstepStage *self, GtkWidget *buttons)
{
  self->buttons = buttons;
}

PaneLayout
starstep_stage_lay_out (StarstepStage *self)
{
  Scene scene = get_scene (self);
  return pane_lay_out (&scene, get_area (self));
}
