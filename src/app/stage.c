#include "app/stage.h"

#include "app/desktop.h"
#include "app/widgets.h"
#include "player/narration.h"

#include <math.h>

constexpr double WHEEL_ZOOM = 1.2;
/* In pixels: a shorter drag is a click. */
constexpr int DRAG_THRESHOLD = 4;

typedef enum { GRIP_CLICK, GRIP_NOTHING, GRIP_CAMERA, GRIP_VIEW } Grip;

struct _StarstepStage {
  GtkDrawingArea parent_instance;

  StarstepModel *model; /* borrowed */
  GtkWidget *buttons;   /* borrowed */
  guint lane;
  Pane *pane;
  guint redraw;
  Cursor cursor;
  bool is_painted; /* the pane, since it was made */

  Grip grip;
  double pointer_x;
  double pointer_y;
  double gripped_x;
  double gripped_y;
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
    self->redraw = gtk_widget_add_tick_callback (data, redraw_cb, nullptr, nullptr);
}

static Scene
get_scene (StarstepStage *self)
{
  Scene scene = starstep_model_get_scene (self->model, self->lane);

  scene.redraw = request_redraw;
  scene.redraw_data = self;
  return scene;
}

static bool
has_cursor (StarstepStage *self)
{
  return gtk_widget_is_focus (GTK_WIDGET (self));
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  StarstepStage *self = STARSTEP_STAGE (area);
  Canvas canvas = starstep_model_get_canvas (self->model, cr);
  Scene scene = get_scene (self);

  pane_paint (self->pane, &canvas, &scene, get_area (self),
              gtk_widget_get_visible (self->buttons) ? gtk_widget_get_allocated_width (self->buttons) + 4 : 0);
  self->is_painted = true;
  if (has_cursor (self)) {
    ClickTarget former = self->cursor.target;
    cursor_paint (starstep_stage_get_cursor (self), &canvas, &scene, get_area (self));
    if (former.type != self->cursor.target.type || former.id != self->cursor.target.id)
      starstep_stage_tell (self);
  }
}

static bool
is_on_camera (StarstepStage *self, double x, double y)
{
  return pane_get_view (self->pane)->uses_camera && rect_contains (starstep_stage_lay_out (self).view, x, y);
}

void
starstep_stage_click (StarstepStage *self, double x, double y)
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
  self->gripped_x = x;
  self->gripped_y = y;
  self->dragged_x = self->dragged_y = 0;
  gtk_window_set_focus (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), nullptr);
}

static void
drag_update_cb (StarstepStage *self, double dx, double dy)
{
  Scene scene = get_scene (self);
  double x = self->gripped_x;
  double y = self->gripped_y;

  if (self->grip == GRIP_CLICK && hypot (dx, dy) >= DRAG_THRESHOLD) {
    self->grip = !is_on_camera (self, x, y)                         ? GRIP_NOTHING
                 : pane_drag (self->pane, &scene, DRAG_BEGIN, x, y) ? GRIP_VIEW
                                                                    : GRIP_CAMERA;
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->grip == GRIP_NOTHING ? nullptr : "grabbing");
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
drag_end_cb (StarstepStage *self, double dx, double dy)
{
  Scene scene = get_scene (self);
  double x = self->gripped_x;
  double y = self->gripped_y;

  gtk_widget_set_cursor (GTK_WIDGET (self), nullptr);
  if (self->grip == GRIP_VIEW) {
    pane_drag (self->pane, &scene, DRAG_END, x + dx, y + dy);
    g_signal_emit (self, dragged_signal, 0);
  } else if (self->grip == GRIP_CLICK) {
    starstep_stage_click (self, x, y);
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
  bool by_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  GdkModifierType held = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  Camera *camera = pane_get_camera (self->pane);
  double pixels = by_wheel ? 48 : 1;

  if (!is_on_camera (self, self->pointer_x, self->pointer_y))
    return false;
  if (dx == 0 && (held & GDK_CONTROL_MASK || (by_wheel && !(held & GDK_SHIFT_MASK))))
    camera_zoom (camera, pow (WHEEL_ZOOM, -dy * pixels / 48), self->pointer_x, self->pointer_y);
  else
    camera_pan (camera, -dx * pixels, -dy * pixels);
  starstep_model_wake (self->model);
  return true;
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
    g_signal_new ("dragged", STARSTEP_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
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
  gtk_widget_set_focusable (GTK_WIDGET (self), true);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, nullptr, nullptr);
}

void
starstep_stage_bind (StarstepStage *self, StarstepModel *model, guint lane)
{
  self->model = model;
  self->lane = lane;
}

void
starstep_stage_set_view (StarstepStage *self, const ViewClass *view, bool keep_camera)
{
  g_autoptr (Pane) old = g_steal_pointer (&self->pane);

  self->pane = pane_new (view);
  self->grip = GRIP_NOTHING;
  if (old && keep_camera && pane_get_view (old) == view)
    *pane_get_camera (self->pane) = *pane_get_camera (old);
  else
    self->cursor = (Cursor){};
  /* A place may be gone from the new problem. */
  self->cursor.target = (ClickTarget){ .is_fixed = self->cursor.target.is_fixed };
  self->is_painted = false;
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

void
starstep_stage_reserve_corner (StarstepStage *self, double width)
{
  pane_reserve_corner (self->pane, width);
}

void
starstep_stage_zoom (StarstepStage *self, double factor)
{
  Camera *camera = pane_get_camera (self->pane);

  if (has_cursor (self) && !starstep_stage_get_cursor (self)->target.is_fixed) {
    camera_pan (camera, 0, 0);
    camera_zoom (camera, factor, self->cursor.x, self->cursor.y);
  } else {
    camera_zoom_in_place (camera, factor);
  }
}

void
starstep_stage_tell (StarstepStage *self)
{
  const Player *player = starstep_model_get_player (self->model);
  Scene scene = get_scene (self);
  g_autofree char *method = narrate_method (scene.run);
  g_autofree char *place =
    has_cursor (self) && self->is_painted ? cursor_describe (starstep_stage_get_cursor (self), &scene) : nullptr;
  g_autofree char *markup = pane_narrate (&scene);
  g_autofree char *sentence = nullptr;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, place ? place : method, -1);
  if (!pango_parse_markup (markup, -1, 0, nullptr, &sentence, nullptr, nullptr))
    return;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, sentence, -1);
  /* Speech cannot keep up with a search that plays. */
  if (player_get_active (player) == self->lane && !player_is_playing (player) && !player_is_seeking (player) &&
      !scene.sketch)
    desktop_announce (self, sentence);
}

/* Until a new pane has been painted it has no targets, and the cursor keeps its place. */
const Cursor *
starstep_stage_get_cursor (StarstepStage *self)
{
  Scene scene = get_scene (self);

  if (self->is_painted)
    cursor_settle (&self->cursor, self->pane, &scene, get_area (self));
  return &self->cursor;
}

/* Keys may come faster than frames, and each must find the targets as they now are. */
static Scene
catch_up (StarstepStage *self)
{
  if (!self->is_painted) {
    cairo_surface_t *nowhere = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 0, 0);
    cairo_t *cr = cairo_create (nowhere);
    draw_cb (GTK_DRAWING_AREA (self), cr, 0, 0, nullptr);
    cairo_destroy (cr);
    cairo_surface_destroy (nowhere);
  }
  return get_scene (self);
}

void
starstep_stage_move_cursor (StarstepStage *self, CursorMove move, int right, int down)
{
  Scene scene = catch_up (self);
  move (&self->cursor, self->pane, &scene, get_area (self), right, down);
}

void
starstep_stage_pass_cursor (StarstepStage *self, int direction)
{
  Scene scene = catch_up (self);
  cursor_pass (&self->cursor, self->pane, &scene, get_area (self), direction);
}
