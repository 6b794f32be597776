#include "app/chooser.h"

#include "app/widgets.h"

struct _StarstepChooser {
  AdwBin parent_instance;

  /* Template */
  GtkMenuButton *button;
  GtkLabel *title;
  GtkLabel *value;
  GMenu *menu;
};

G_DEFINE_FINAL_TYPE (StarstepChooser, starstep_chooser, ADW_TYPE_BIN)

enum { PROP_TITLE = 1 };

static void
starstep_chooser_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  gtk_label_set_text (STARSTEP_CHOOSER (object)->title, g_value_get_string (value));
}

static void
starstep_chooser_class_init (StarstepChooserClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->set_property = starstep_chooser_set_property;
  g_object_class_install_property (
    G_OBJECT_CLASS (class), PROP_TITLE,
    g_param_spec_string ("title", nullptr, nullptr, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("chooser"));
  gtk_widget_class_bind_template_child (widget_class, StarstepChooser, button);
  gtk_widget_class_bind_template_child (widget_class, StarstepChooser, title);
  gtk_widget_class_bind_template_child (widget_class, StarstepChooser, value);
  gtk_widget_class_bind_template_child (widget_class, StarstepChooser, menu);
}

static void
starstep_chooser_init (StarstepChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  menu_button_release_keys (self->button);
  menu_button_stretch_child (self->button);
}

GMenu *
starstep_chooser_reset (StarstepChooser *self, const char *value)
{
  g_autofree char *name = g_strdup_printf ("%s: %s", gtk_label_get_text (self->title), value);

  label_update (self->value, value);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_menu_remove_all (self->menu);
  return self->menu;
}

void
starstep_chooser_show_title (StarstepChooser *self, bool shown)
{
  bool is_explained = shown || gtk_widget_get_tooltip_text (GTK_WIDGET (self));
  const char *tip = is_explained ? nullptr : gtk_label_get_text (self->title);

  gtk_widget_set_visible (GTK_WIDGET (self->title), shown);
  if (g_strcmp0 (tip, gtk_widget_get_tooltip_text (GTK_WIDGET (self->button))) != 0)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), tip);
}
