#include "app/form.h"

#include "app/widgets.h"
#include "problems/problem.h"

#include <glib/gi18n.h>

constexpr int CONTROL_WIDTH = 164;

struct _StarstepForm {
  GtkBox parent_instance;

  GArray *settings;    /* of Setting */
  GPtrArray *controls; /* by setting; borrowed */
  bool updating;
  /* A change is told of from an idle source, since it may do away with the control that made it. */
  guint idle;
  const char *key;
  char *value;
};

G_DEFINE_FINAL_TYPE (StarstepForm, starstep_form, GTK_TYPE_BOX)

static guint set_signal;

static const Setting *
setting_at (const GArray *settings, guint index)
{
  return &g_array_index (settings, Setting, index);
}

static gboolean
tell_cb (gpointer data)
{
  StarstepForm *self = data;

  self->idle = 0;
  g_signal_emit (self, set_signal, 0, self->key, self->value);
  return G_SOURCE_REMOVE;
}

static void
control_changed (StarstepForm *self, GtkWidget *control)
{
  guint index;

  if (self->updating || !g_ptr_array_find (self->controls, control, &index))
    return;

  const Setting *setting = setting_at (self->settings, index);
  const char *value = setting->choices ? setting->choices[gtk_drop_down_get_selected (GTK_DROP_DOWN (control))].name
                                       : gtk_editable_get_text (GTK_EDITABLE (control));
  if (value == nullptr || g_str_equal (value, setting->value))
    return;
  g_free (self->value);
  self->key = setting->key;
  self->value = g_strstrip (g_strdup (value));
  if (self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, tell_cb, self, nullptr);
}

static void
selected_cb (StarstepForm *self, GParamSpec *spec, GtkWidget *drop_down)
{
  control_changed (self, drop_down);
}

static void
entered_cb (StarstepForm *self, GtkWidget *entry)
{
  control_changed (self, entry);
  gtk_window_set_focus (GTK_WINDOW (gtk_widget_get_root (entry)), nullptr);
}

static void
left_cb (StarstepForm *self, GtkEventController *focus)
{
  control_changed (self, gtk_event_controller_get_widget (focus));
}

static bool
is_listed (const Setting *setting)
{
  return setting->choices && choice_find (setting->choices, setting->value);
}

static GtkWidget *
new_control (StarstepForm *self, const Setting *setting)
{
  if (setting->choices == nullptr) {
    GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4, nullptr);
    GtkEventController *focus = gtk_event_controller_focus_new ();
    g_signal_connect_object (entry, "activate", G_CALLBACK (entered_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object (focus, "leave", G_CALLBACK (left_cb), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller (entry, focus);
    return entry;
  }

  GtkStringList *labels = gtk_string_list_new (nullptr);
  for (const Choice *choice = setting->choices; choice->name; choice++)
    gtk_string_list_append (labels, _ (choice->label));
  if (!is_listed (setting))
    gtk_string_list_append (labels, _ ("Other"));

  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (labels), nullptr);
  g_signal_connect_object (drop_down, "notify::selected", G_CALLBACK (selected_cb), self, G_CONNECT_SWAPPED);
  /* The focus goes to the button within. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (drop_down)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, _ (setting->label), -1);
  for (GtkWidget *child = gtk_widget_get_first_child (drop_down); child; child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      g_signal_connect (child, "closed", G_CALLBACK (widget_release_keys), nullptr);
  return drop_down;
}

static void
rebuild (StarstepForm *self)
{
  g_ptr_array_set_size (self->controls, 0);
  box_remove_all (GTK_BOX (self));
  for (guint i = 0; i < self->settings->len; i++) {
    const Setting *setting = setting_at (self->settings, i);
    GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", _ (setting->label), "xalign", 0.0, "hexpand", true, "wrap", true, nullptr);
    GtkWidget *control = new_control (self, setting);
    GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

    gtk_widget_set_size_request (control, CONTROL_WIDTH, -1);
    gtk_label_set_mnemonic_widget (GTK_LABEL (label), control);
    gtk_box_append (GTK_BOX (row), label);
    gtk_box_append (GTK_BOX (row), control);
    gtk_box_append (GTK_BOX (self), row);
    g_ptr_array_add (self->controls, control);
  }
}

static bool
have_same_rows (const GArray *a, const GArray *b)
{
  for (guint i = 0; i < a->len && a->len == b->len; i++) {
    const Setting *first = setting_at (a, i);
    const Setting *second = setting_at (b, i);
    if (first->label != second->label || first->choices != second->choices || is_listed (first) != is_listed (second))
      return false;
  }
  return a->len == b->len;
}

static void
choose (GtkDropDown *drop_down, guint position)
{
  gtk_drop_down_set_selected (drop_down, position);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (drop_down))),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_string_object_get_string (gtk_drop_down_get_selected_item (drop_down)), -1);
}

void
starstep_form_show (StarstepForm *self, GArray *settings)
{
  g_autoptr (GArray) old = g_steal_pointer (&self->settings);

  self->settings = settings;
  self->updating = true;
  if (!have_same_rows (old, settings))
    rebuild (self);
  for (guint i = 0; i < settings->len; i++) {
    const Setting *setting = setting_at (settings, i);
    guint position = 0;

    while (setting->choices && setting->choices[position].name &&
           g_ascii_strcasecmp (setting->choices[position].name, setting->value) != 0)
      position++;
    if (setting->choices)
      choose (self->controls->pdata[i], position);
    else
      gtk_editable_set_text (self->controls->pdata[i], setting->value);
  }
  self->updating = false;
}

static void
starstep_form_dispose (GObject *object)
{
  StarstepForm *self = STARSTEP_FORM (object);

  self->updating = true;
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->settings, g_array_unref);
  g_clear_pointer (&self->controls, g_ptr_array_unref);
  g_clear_pointer (&self->value, g_free);
  G_OBJECT_CLASS (starstep_form_parent_class)->dispose (object);
}

static void
starstep_form_class_init (StarstepFormClass *class)
{
  G_OBJECT_CLASS (class)->dispose = starstep_form_dispose;
  set_signal = g_signal_new ("set", STARSTEP_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr, G_TYPE_NONE, 2,
                             G_TYPE_STRING, G_TYPE_STRING);
}

static void
starstep_form_init (StarstepForm *self)
{
  self->settings = settings_new ();
  self->controls = g_ptr_array_new ();
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "rows");
  gtk_widget_add_css_class (GTK_WIDGET (self), "form");
}
