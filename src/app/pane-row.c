#include "app/pane-row.h"

/* In pixels. */
static constexpr int GAP = 10;
/* Narrower panes are stacked if each can then be this high. */
static constexpr int ROOMY_WIDTH = 480;
static constexpr int ROOMY_HEIGHT = 380;

static int
count_panes (GtkWidget *self)
{
  int count = 0;

  for (GtkWidget *pane = gtk_widget_get_first_child (self); pane; pane = gtk_widget_get_next_sibling (pane))
    count += gtk_widget_should_layout (pane);
  return MAX (count, 1);
}

static int
measure_largest (GtkWidget *self, GtkOrientation orientation, int for_size)
{
  int largest = 0;

  for (GtkWidget *pane = gtk_widget_get_first_child (self); pane; pane = gtk_widget_get_next_sibling (pane)) {
    int least;
    gtk_widget_measure (pane, orientation, for_size, &least, nullptr, nullptr, nullptr);
    largest = MAX (largest, least);
  }
  return largest;
}

static int
share (GtkWidget *self, int length)
{
  return (length + GAP) / count_panes (self) - GAP;
}

static bool
must_stack (GtkWidget *self, int width)
{
  return share (self, width) < measure_largest (self, GTK_ORIENTATION_HORIZONTAL, -1);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *self)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *self, GtkOrientation orientation, int for_size, int *minimum, int *natural, int *minimum_baseline,
         int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size < 0)
    *minimum = measure_largest (self, orientation, -1);
  else if (must_stack (self, for_size))
    *minimum = count_panes (self) * (measure_largest (self, orientation, for_size) + GAP) - GAP;
  else
    *minimum = measure_largest (self, orientation, share (self, for_size));
  *natural = *minimum;
}

static void
allocate (GtkWidget *self, int width, int height, int baseline)
{
  bool stacks = must_stack (self, width) ||
                (share (self, width) < ROOMY_WIDTH &&
                 share (self, height) >= MAX (ROOMY_HEIGHT, measure_largest (self, GTK_ORIENTATION_VERTICAL, width)));
  GtkAllocation place = { 0, 0, stacks ? width : share (self, width), stacks ? share (self, height) : height };

  for (GtkWidget *pane = gtk_widget_get_first_child (self); pane; pane = gtk_widget_get_next_sibling (pane)) {
    if (!gtk_widget_should_layout (pane))
      continue;
    gtk_widget_size_allocate (pane, &place, -1);
    place.x += stacks ? 0 : place.width + GAP;
    place.y += stacks ? place.height + GAP : 0;
  }
}

void
pane_row_install (GtkWidget *widget)
{
  gtk_widget_set_layout_manager (widget, gtk_custom_layout_new (get_request_mode, measure, allocate));
}
