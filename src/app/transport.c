#include "app/transport.h"

#include "app/widgets.h"
#include "draw/timeline.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

static const double speeds[] = { 1, 2, 4, 8, 15, 30, 60, 200, 1000, 5000, 20000, 100000, SPEED_MAX };
static constexpr int LAST_MARK = G_N_ELEMENTS (speeds) - 1;

struct _StarstepTransport {
  GtkBox parent_instance;

  /* Template */
  GtkButton *play;
  GtkLabel *play_label;
  GtkLabel *layer_label;
  GtkWidget *subtree_buttons;
  GtkDrawingArea *timeline;
  GtkMenuButton *step_button;
  GtkDrawingArea *counter;
  GtkEntry *step_entry;
  GtkAdjustment *speed;
  GtkLabel *speed_label;

  StarstepModel *model; /* borrowed */
  bool updating;
  double gripped_x;
  double gripped_y;
};

G_DEFINE_FINAL_TYPE (StarstepTransport, starstep_transport, GTK_TYPE_BOX)

static Player *
get_player (StarstepTransport *self)
{
  return starstep_model_get_player (self->model);
}

static Rect
get_timeline_area (StarstepTransport *self)
{
  return (Rect){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self->timeline)),
                 gtk_widget_get_height (GTK_WIDGET (self->timeline)) };
}

static void
draw_timeline_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  StarstepTransport *self = data;
  Canvas canvas = starstep_model_get_canvas (self->model, cr);

  timeline_paint (&canvas, get_player (self), get_timeline_area (self));
}

/* Painted, because a label that changes with every frame would have the window laid out as often. */
static void
draw_counter_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  StarstepTransport *self = data;
  Canvas canvas = starstep_model_get_canvas (self->model, cr);

  timeline_paint_counter (&canvas, get_player (self), (Rect){ 0, 0, width, height });
}

static guint
find_mark (double speed)
{
  guint mark = 0;

  while (speeds[mark] < speed)
    mark++;
  return mark;
}

static void
show_speed (StarstepTransport *self, double speed)
{
  g_autofree char *text =
    speed == SPEED_MAX
      ? g_strdup (_ ("Flat out"))
      : g_strdup_printf (_ ("%s/s"), speed < 1000 ? cost_text (speed).text : count_text ((guint64) speed).text);

  label_update (self->speed_label, text);
  self->updating = true;
  gtk_adjustment_set_value (self->speed, find_mark (speed));
  self->updating = false;
}

static void
model_changed_cb (StarstepTransport *self, Change changes)
{
  const Player *player = get_player (self);
  bool playing = starstep_model_is_playing (self->model);
  bool iterative = run_is_iterative (player_get_active_run (player));

  button_show_playing (self->play, playing);
  label_update (self->play_label, playing ? _ ("Pause") : _ ("Play"));
  label_update (self->layer_label, iterative ? _ ("Bound") : _ ("Next f"));
  gtk_widget_set_visible (self->subtree_buttons, iterative);
  show_speed (self, player_get_speed (player));
  if (changes & CHANGE_DETAILS) {
    g_autofree char *step = g_strdup_printf (_ ("Step %s"), count_text (player_get_step (player)).text);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->step_button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, step, -1);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self->timeline));
  gtk_widget_queue_draw (GTK_WIDGET (self->counter));
}

static void
speed_changed_cb (StarstepTransport *self)
{
  double speed = speeds[(guint) round (gtk_adjustment_get_value (self->speed))];

  if (!self->updating && speed != player_get_speed (get_player (self)))
    player_set_speed (get_player (self), speed);
}

static void
scrub_cb (StarstepTransport *self, double dx, double dy)
{
  guint lane;
  guint64 step =
    timeline_pick (get_player (self), get_timeline_area (self), self->gripped_x + dx, self->gripped_y, &lane);
  if (!player_is_linked (get_player (self)))
    player_set_active (get_player (self), lane);
  player_seek (get_player (self), step);
}

static void
scrub_begin_cb (StarstepTransport *self, double x, double y)
{
  self->gripped_x = x;
  self->gripped_y = y;
  scrub_cb (self, 0, 0);
}

static void
step_popup_cb (StarstepTransport *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->step_entry), "");
  gtk_entry_set_placeholder_text (self->step_entry, count_text (player_get_step (get_player (self))).text);
  gtk_widget_remove_css_class (GTK_WIDGET (self->step_entry), "error");
  gtk_widget_grab_focus (GTK_WIDGET (self->step_entry));
}

static void
step_entered_cb (StarstepTransport *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->step_entry))));
  guint64 step = 0;

  if (!option_parse_count ("step", text, 0, G_MAXUINT64, &step, nullptr)) {
    gtk_widget_add_css_class (GTK_WIDGET (self->step_entry), "error");
    return;
  }
  gtk_menu_button_popdown (self->step_button);
  player_seek (get_player (self), step);
}

static void
starstep_transport_class_init (StarstepTransportClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("transport"));
  gtk_widget_class_bind_template_child (widget_class, StarstepTransport, play);
  gtk_widget_class_bind_template_child (widget_class, StarstepTransport, play_label);
  gtk_widget_class_bind_template_child (widget_class, StarstepTransport, layer_label);
  gtk_widget_class_bind_template_child (widget_class, StarstepTransport, subtree_buttons);
  gtk_widget_class_bind_template_child (widget_class, StarstepTransport, timeline);
  gtk_widget_class_bind_template_child (widget_class, StarstepTransport, step_button);
  gtk_widget_class_bind_template_child (widget_class, StarstepTransport, counter);
  gtk_widget_class_bind_template_child (widget_class, StarstepTransport, step_entry);
  gtk_widget_class_bind_template_child (widget_class, StarstepTransport, speed);
  gtk_widget_class_bind_template_child (widget_class, StarstepTransport, speed_label);
  gtk_widget_class_bind_template_callback (widget_class, speed_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, scrub_begin_cb);
  gtk_widget_class_bind_template_callback (widget_class, scrub_cb);
  gtk_widget_class_bind_template_callback (widget_class, step_popup_cb);
  gtk_widget_class_bind_template_callback (widget_class, step_entered_cb);
}

static void
starstep_transport_init (StarstepTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_set_upper (self->speed, LAST_MARK);
  gtk_drawing_area_set_draw_func (self->timeline, draw_timeline_cb, self, nullptr);
  gtk_drawing_area_set_draw_func (self->counter, draw_counter_cb, self, nullptr);
  menu_button_release_keys (self->step_button);
  menu_button_stretch_child (self->step_button);
}

void
starstep_transport_bind (StarstepTransport *self, StarstepModel *model)
{
  self->model = model;
  starstep_model_watch (model, G_CALLBACK (model_changed_cb), self);
}

void
starstep_transport_ask_step (StarstepTransport *self)
{
  /* Present hides it. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_menu_button_popup (self->step_button);
}

void
starstep_transport_change_speed (StarstepTransport *self, int marks)
{
  int mark = (int) find_mark (player_get_speed (get_player (self))) + marks;
  player_set_speed (get_player (self), speeds[CLAMP (mark, 0, LAST_MARK)]);
}
