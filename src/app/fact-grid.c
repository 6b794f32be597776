#include "app/fact-grid.h"

#include "app/widgets.h"
#include "player/facts.h"

constexpr int COLUMN_WIDTH = 82;

struct _StarstepFactGrid {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (StarstepFactGrid, starstep_fact_grid, GTK_TYPE_BOX)

static guint link_signal;

static void
starstep_fact_grid_class_init (StarstepFactGridClass *class)
{
  link_signal = g_signal_new ("link", STARSTEP_TYPE_FACT_GRID, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                              G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
starstep_fact_grid_init (StarstepFactGrid *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "rows");
}

static gboolean
link_cb (StarstepFactGrid *self, const char *address)
{
  g_signal_emit (self, link_signal, 0, address);
  widget_release_keys (GTK_WIDGET (self));
  return true;
}

static GtkWidget *
add_row (StarstepFactGrid *self)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", true, nullptr);

  gtk_widget_add_css_class (name, "muted");
  gtk_box_append (GTK_BOX (row), name);
  for (guint i = 0; i < MAX_LANES; i++) {
    GtkWidget *value = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_END, "width-request",
                                     COLUMN_WIDTH, nullptr);
    g_signal_connect_swapped (value, "activate-link", G_CALLBACK (link_cb), self);
    gtk_box_append (GTK_BOX (row), value);
  }
  gtk_box_append (GTK_BOX (self), row);
  return row;
}

void
starstep_fact_grid_show (StarstepFactGrid *self, GArray *facts)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self));

  for (guint i = 0; i < facts->len; i++, row = gtk_widget_get_next_sibling (row)) {
    const Fact *fact = &g_array_index (facts, Fact, i);
    row = row ? row : add_row (self);

    GtkWidget *label = gtk_widget_get_first_child (row);
    gtk_widget_set_visible (label, fact->label != nullptr);
    label_update (GTK_LABEL (label), fact->label ? fact->label : "");
    for (guint lane = 0; lane < MAX_LANES; lane++) {
      label = gtk_widget_get_next_sibling (label);
      gtk_widget_set_visible (label, fact->values[lane] != nullptr);
      gtk_widget_set_hexpand (label, !fact->label && lane > 0);
      gtk_label_set_xalign (GTK_LABEL (label), fact->label || lane > 0 ? 1 : 0);
      label_update_markup (GTK_LABEL (label), fact->values[lane] ? fact->values[lane] : "");
    }
    gtk_widget_set_visible (row, true);
  }
  for (; row; row = gtk_widget_get_next_sibling (row))
    gtk_widget_set_visible (row, false);
  g_array_unref (facts);
}
