#include "app/magnifier.h"

#include "app/widgets.h"

constexpr double SMALL_WIDTH = 1024.0;
constexpr double SMALL_HEIGHT = 576.0;
#define STYLE_CLASS "magnified"

static GtkSizeRequestMode
get_request_mode (GtkWidget *self)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *self, GtkOrientation orientation, int for_size, int *minimum, int *natural, int *minimum_baseline,
         int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (self), orientation, for_size, minimum, natural, nullptr, nullptr);
}

static bool
fits (GtkWidget *child, int width, int height)
{
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, nullptr, nullptr, nullptr);
  if (least > width)
    return false;
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least, nullptr, nullptr, nullptr);
  return least <= height;
}

static void
allocate (GtkWidget *self, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (self);
  double most = gtk_widget_has_css_class (self, STYLE_CLASS) ? MIN (width / SMALL_WIDTH, height / SMALL_HEIGHT) : 1;
  int eighths = MAX ((int) (most * 8), 8);

  while (eighths > 8 && !fits (child, width * 8 / eighths, height * 8 / eighths))
    eighths--;
  gtk_widget_allocate (child, width * 8 / eighths, height * 8 / eighths, -1,
                       gsk_transform_scale (nullptr, (float) eighths / 8, (float) eighths / 8));
}

AdwBin *
magnifier_new (void)
{
  GtkWidget *self = adw_bin_new ();

  gtk_widget_set_layout_manager (self, gtk_custom_layout_new (get_request_mode, measure, allocate));
  return ADW_BIN (self);
}

void
magnifier_set_on (AdwBin *self, bool on)
{
  widget_update_class (GTK_WIDGET (self), STYLE_CLASS, on);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
