/* A list may have tens of millions of rows, so just those on screen are painted, beside a scrollbar that counts rows.
 */
#include "app/pages.h"
#include "app/widgets.h"
#include "draw/spots.h"
#include "draw/table.h"
#include "player/numbers.h"
#include "player/roster.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr GTimeSpan SLICE = 4 * G_TIME_SPAN_MILLISECOND;
constexpr int WHEEL_ROWS = 3;

struct _StarstepListsPage {
  GtkBox parent_instance;

  /* Template */
  GtkToggleButton *closed;
  GtkEditable *query;
  GtkLabel *summary;
  GtkDrawingArea *table;
  GtkAdjustment *rows;

  StarstepModel *model; /* borrowed */
  Roster *roster;       /* null until it is needed, and once it is out of date */
  const Run *run;       /* the roster's, and its step */
  guint64 step;
  double row_height;
  guint idle;
};

G_DEFINE_FINAL_TYPE (StarstepListsPage, starstep_lists_page, GTK_TYPE_BOX)

static Scene
get_scene (StarstepListsPage *self)
{
  return starstep_model_get_scene (self->model, player_get_active (starstep_model_get_player (self->model)));
}

static void
forget (StarstepListsPage *self)
{
  g_clear_pointer (&self->roster, roster_free);
  g_clear_handle_id (&self->idle, g_source_remove);
}

static bool
is_current (StarstepListsPage *self)
{
  const Run *run = get_scene (self).run;
  return self->roster && run == self->run && search_get_shown (run->search) == self->step;
}

static Roster *
get_roster (StarstepListsPage *self)
{
  if (!is_current (self)) {
    forget (self);
    self->run = get_scene (self).run;
    self->step = search_get_shown (self->run->search);
    self->row_height = table_get_roomy_height (self->run);
    self->roster = roster_new (self->run, gtk_toggle_button_get_active (self->closed) ? ROSTER_CLOSED : ROSTER_OPEN,
                               gtk_editable_get_text (self->query));
  }
  return self->roster;
}

static void
show_count (StarstepListsPage *self)
{
  guint32 count = roster_count (self->roster);
  double page =
    MAX (floor ((gtk_widget_get_height (GTK_WIDGET (self->table)) - TABLE_ROW_HEIGHT) / self->row_height), 1);
  const char *format = !roster_is_complete (self->roster)            ? _ ("%s so far, in %s…")
                       : *gtk_editable_get_text (self->query)        ? _ ("%s found, in %s")
                       : gtk_toggle_button_get_active (self->closed) ? _ ("%s in %s, the latest first")
                                                                     : _ ("%s in %s, in order of selection");
  g_autofree char *summary = g_strdup_printf (format, count_text (count).text, run_get_algorithm_label (self->run));

  label_update (self->summary, summary);
  gtk_adjustment_configure (self->rows, gtk_adjustment_get_value (self->rows), 0, MAX (count, page), 1, page, page);
  gtk_widget_queue_draw (GTK_WIDGET (self->table));
}

static gboolean
work_cb (gpointer data)
{
  StarstepListsPage *self = data;
  gint64 deadline = g_get_monotonic_time () + SLICE;
  bool done = !is_current (self) || !gtk_widget_get_mapped (data);

  while (!done && g_get_monotonic_time () < deadline)
    done = roster_work (self->roster);
  if (is_current (self))
    show_count (self);
  self->idle = done ? 0 : self->idle;
  return !done;
}

static void
refresh (StarstepListsPage *self)
{
  if (!roster_work (get_roster (self)) && self->idle == 0)
    self->idle = g_idle_add (work_cb, self);
  show_count (self);
}

static void
list_changed_cb (StarstepListsPage *self)
{
  forget (self);
  gtk_adjustment_set_value (self->rows, 0);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

static void
model_changed_cb (StarstepListsPage *self, Change changes)
{
  if (changes & CHANGE_RUNS)
    forget (self);
}

static gboolean
resized_tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  refresh (STARSTEP_LISTS_PAGE (widget));
  return G_SOURCE_REMOVE;
}

static void
resized_cb (StarstepListsPage *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), resized_tick_cb, nullptr, nullptr);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  StarstepListsPage *self = data;
  Canvas canvas = starstep_model_get_canvas (self->model, cr);
  Scene scene = get_scene (self);
  Roster *roster = get_roster (self);
  Rect rest = { 0, 0, width, height };
  bool by_step = gtk_toggle_button_get_active (self->closed) && !run_is_iterative (scene.run);

  table_paint_header (&canvas, scene.run, rect_cut_top (&rest, TABLE_ROW_HEIGHT),
                      by_step ? C_ ("noun", "Step") : _ ("Order"), nullptr);
  for (guint32 row = (guint32) gtk_adjustment_get_value (self->rows);
       row < roster_count (roster) && rest.height >= self->row_height; row++) {
    guint32 place;
    NodeId id = roster_get (roster, row, &place);
    table_paint_row (&canvas, &scene, rect_cut_top (&rest, self->row_height), id,
                     exact_text ((double) (by_step ? self->step - place : place + 1)).text);
  }
}

static void
pressed_cb (StarstepListsPage *self, int n_clicks, double x, double y)
{
  Scene scene = get_scene (self);
  double row = floor (gtk_adjustment_get_value (self->rows)) + floor ((y - TABLE_ROW_HEIGHT) / self->row_height);
  guint32 place;

  if (y >= TABLE_ROW_HEIGHT && row < roster_count (get_roster (self)))
    starstep_model_select (self->model, player_get_active (starstep_model_get_player (self->model)),
                           pick_node (&scene, roster_get (self->roster, (guint32) row, &place)));
}

/* The arrows go on from the selected row if that is on screen, and else begin at the top. */
static gboolean
key_cb (StarstepListsPage *self, guint key)
{
  Scene scene = get_scene (self);
  Roster *roster = get_roster (self);
  double page = gtk_adjustment_get_page_size (self->rows);
  double by = key == GDK_KEY_Down        ? 1
              : key == GDK_KEY_Up        ? -1
              : key == GDK_KEY_Page_Down ? page
              : key == GDK_KEY_Page_Up   ? -page
                                         : 0;
  guint32 top = (guint32) gtk_adjustment_get_value (self->rows);
  double row = top;
  guint32 place;

  if (by == 0 || roster_count (roster) == 0)
    return false;
  for (guint32 i = top; i < MIN (top + page, roster_count (roster)); i++)
    row = roster_get (roster, i, &place) == scene.selected ? i + by : row;
  row = CLAMP (row, 0, roster_count (roster) - 1);
  gtk_adjustment_clamp_page (self->rows, row, row + 1);

  Pick pick = pick_node (&scene, roster_get (roster, (guint32) row, &place));
  g_autofree char *name = problem_format_state (scene.run->problem, pick.state, STATE_FOR_PEOPLE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->table), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
  starstep_model_keep_guessed_ends (self->model);
  starstep_model_select (self->model, player_get_active (starstep_model_get_player (self->model)), pick);
  return true;
}

static gboolean
scroll_cb (StarstepListsPage *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  bool by_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  gtk_adjustment_set_value (self->rows, gtk_adjustment_get_value (self->rows) +
                                          (by_wheel ? dy * WHEEL_ROWS : dy / TABLE_ROW_HEIGHT));
  return true;
}

static void
starstep_lists_page_dispose (GObject *object)
{
  forget (STARSTEP_LISTS_PAGE (object));
  G_OBJECT_CLASS (starstep_lists_page_parent_class)->dispose (object);
}

static void
starstep_lists_page_class_init (StarstepListsPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = starstep_lists_page_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("lists-page"));
  gtk_widget_class_bind_template_child (widget_class, StarstepListsPage, closed);
  gtk_widget_class_bind_template_child (widget_class, StarstepListsPage, query);
  gtk_widget_class_bind_template_child (widget_class, StarstepListsPage, summary);
  gtk_widget_class_bind_template_child (widget_class, StarstepListsPage, table);
  gtk_widget_class_bind_template_child (widget_class, StarstepListsPage, rows);
  gtk_widget_class_bind_template_callback (widget_class, list_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, resized_cb);
  gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, scroll_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_cb);
}

static void
starstep_lists_page_init (StarstepListsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->table, draw_cb, self, nullptr);
  g_signal_connect_object (self->rows, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self->table,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
starstep_lists_page_new (StarstepModel *model)
{
  StarstepListsPage *self = g_object_new (STARSTEP_TYPE_LISTS_PAGE, nullptr);

  self->model = model;
  starstep_model_watch (model, G_CALLBACK (model_changed_cb), self);
  starstep_model_watch_details (model, G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
