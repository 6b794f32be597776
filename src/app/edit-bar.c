#include "app/edit-bar.h"

#include "app/desktop.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

constexpr int MAX_FIELDS = 2;
/* In characters. */
constexpr int NARROWEST_FIELD = 6;
constexpr int WIDEST_FIELD = 44;

struct _StarstepEditBar {
  GtkBox parent_instance;

  /* Template */
  GtkBox *tools;
  GtkBox *commands;
  GtkSpinButton *brush;
  GtkSpinButton *cost;
  GtkBox *fields;
  GtkLabel *hint;

  StarstepEditing *editing; /* borrowed */
  const Editor *editor;     /* whose tools are shown */
  Site selected;            /* whose fields are shown */
  GtkEntry *entries[MAX_FIELDS];
  const char *keys[MAX_FIELDS]; /* null for an entry whose text is not the user's */
};

G_DEFINE_FINAL_TYPE (StarstepEditBar, starstep_edit_bar, GTK_TYPE_BOX)

static Workbench *
get_workbench (StarstepEditBar *self)
{
  return starstep_editing_get_workbench (self->editing);
}

static void
show_tools (StarstepEditBar *self, const Editor *editor)
{
  GtkBox *boxes[] = { self->tools, self->commands };

  self->editor = editor;
  box_remove_all (self->tools);
  box_remove_all (self->commands);
  for (const Tool *tool = editor->tools; tool->name; tool++) {
    bool is_command = tool->gesture == GESTURE_COMMAND;
    g_autofree char *tip = g_strdup_printf ("%s (%d)", _ (tool->hint), (int) (tool - editor->tools) + 1);
    gtk_box_append (boxes[is_command],
                    g_object_new (is_command ? GTK_TYPE_BUTTON : GTK_TYPE_TOGGLE_BUTTON, "label", _ (tool->label),
                                  "tooltip-text", is_command ? _ (tool->hint) : tip, "focus-on-click", false,
                                  "action-target", g_variant_new_int32 ((int) (tool - editor->tools)), "action-name",
                                  is_command ? "win.command" : "win.tool", nullptr));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->commands),
                          gtk_widget_get_first_child (GTK_WIDGET (self->commands)) != nullptr);
}

/* A new selection takes the keys, so that its first field can be typed at once. */
static void
show_fields (StarstepEditBar *self, const Workbench *workbench)
{
  g_autoptr (GArray) fields = workbench_list_fields (workbench);
  bool is_new = workbench->selected.type != self->selected.type || workbench->selected.index != self->selected.index;

  self->selected = workbench->selected;
  for (guint i = 0; i < MAX_FIELDS; i++)
    self->keys[i] = nullptr;
  for (guint i = 0; i < MAX_FIELDS; i++) {
    GtkWidget *entry = GTK_WIDGET (self->entries[i]);
    GtkWidget *row = gtk_widget_get_parent (entry);
    if (i >= fields->len && gtk_widget_get_focus_child (row))
      widget_release_keys (row);
    gtk_widget_set_visible (row, i < fields->len);
    if (i >= fields->len)
      continue;

    const Setting *field = &g_array_index (fields, Setting, i);
    int width = CLAMP ((int) g_utf8_strlen (field->value, -1), NARROWEST_FIELD, WIDEST_FIELD);
    label_update (GTK_LABEL (gtk_widget_get_first_child (row)), _ (field->label));
    if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (entry)), field->value))
      gtk_editable_set_text (GTK_EDITABLE (entry), field->value);
    gtk_editable_set_max_width_chars (GTK_EDITABLE (entry), width + 2);
  }
  if (is_new && self->selected.type != SITE_NONE && fields->len > 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->entries[0]));
  for (guint i = 0; i < MIN (fields->len, MAX_FIELDS); i++)
    self->keys[i] = g_array_index (fields, Setting, i).key;
}

static void
refresh (StarstepEditBar *self)
{
  const Workbench *workbench = get_workbench (self);
  const char *trouble = starstep_editing_get_trouble (self->editing);

  gtk_widget_set_visible (GTK_WIDGET (self), starstep_editing_is_on (self->editing));
  if (workbench->editor != self->editor)
    show_tools (self, workbench->editor);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->brush)), workbench->tool->uses_brush);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->cost)), workbench->tool->uses_cost);
  show_fields (self, workbench);
  label_update (self->hint, trouble ? trouble : _ (workbench->tool->hint));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->hint), gtk_label_get_text (self->hint));
  desktop_announce (self, gtk_label_get_text (self->hint));
  widget_update_class (GTK_WIDGET (self->hint), "error", trouble != nullptr);
  widget_update_class (GTK_WIDGET (self->hint), "muted", trouble == nullptr);
}

static void
dial_cb (StarstepEditBar *self, GtkSpinButton *button)
{
  Workbench *workbench = get_workbench (self);

  *(button == self->brush ? &workbench->brush : &workbench->cost) = gtk_spin_button_get_value_as_int (button);
  starstep_editing_report (self->editing, nullptr);
  widget_release_keys (GTK_WIDGET (button));
}

/* Takes what was typed in an entry, which otherwise goes back to the value in force. */
static bool
take_field (StarstepEditBar *self, GtkEntry *entry)
{
  guint index = entry != self->entries[0];
  const char *key = self->keys[index];
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry)));
  g_autoptr (GArray) fields = workbench_list_fields (get_workbench (self));
  g_autoptr (GError) error = nullptr;

  if (key == nullptr || index >= fields->len || g_str_equal (text, g_array_index (fields, Setting, index).value))
    return true;
  workbench_set_field (get_workbench (self), key, text, &error);
  starstep_editing_report (self->editing, error);
  return error == nullptr;
}

/* A text that is refused stays, to be mended. */
static void
activate_cb (StarstepEditBar *self, GtkEntry *entry)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry)));

  if (!take_field (self, entry)) {
    gtk_editable_set_text (GTK_EDITABLE (entry), text);
    gtk_editable_select_region (GTK_EDITABLE (entry), 0, -1);
  } else if (self->selected.type != SITE_NONE) {
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), nullptr);
  } else {
    widget_release_keys (GTK_WIDGET (entry));
  }
}

static void
leave_cb (StarstepEditBar *self, GtkEventController *controller)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    take_field (self, GTK_ENTRY (gtk_event_controller_get_widget (controller)));
}

static void
starstep_edit_bar_class_init (StarstepEditBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("edit-bar"));
  gtk_widget_class_bind_template_child (widget_class, StarstepEditBar, tools);
  gtk_widget_class_bind_template_child (widget_class, StarstepEditBar, commands);
  gtk_widget_class_bind_template_child (widget_class, StarstepEditBar, brush);
  gtk_widget_class_bind_template_child (widget_class, StarstepEditBar, cost);
  gtk_widget_class_bind_template_child (widget_class, StarstepEditBar, fields);
  gtk_widget_class_bind_template_child (widget_class, StarstepEditBar, hint);
}

static void
starstep_edit_bar_init (StarstepEditBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->brush, 1, MAX_BRUSH);
  gtk_spin_button_set_range (self->cost, 2, MAX_PAINTED_COST);
  gtk_spin_button_set_value (self->cost, USUAL_COST);
  g_signal_connect_swapped (self->brush, "value-changed", G_CALLBACK (dial_cb), self);
  g_signal_connect_swapped (self->cost, "value-changed", G_CALLBACK (dial_cb), self);
  for (guint i = 0; i < MAX_FIELDS; i++) {
    GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
    GtkEventController *focus = gtk_event_controller_focus_new ();

    /* Without an undo of its own, Ctrl+Z in an entry is the window's. */
    self->entries[i] = g_object_new (GTK_TYPE_ENTRY, "width-chars", NARROWEST_FIELD, "enable-undo", false, nullptr);
    gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "mnemonic-widget", self->entries[i], nullptr));
    gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->entries[i]));
    gtk_box_append (self->fields, row);
    g_signal_connect_swapped (self->entries[i], "activate", G_CALLBACK (activate_cb), self);
    g_signal_connect_swapped (focus, "leave", G_CALLBACK (leave_cb), self);
    gtk_widget_add_controller (GTK_WIDGET (self->entries[i]), focus);
  }
}

GtkWidget *
starstep_edit_bar_new (StarstepEditing *editing)
{
  StarstepEditBar *self = g_object_new (STARSTEP_TYPE_EDIT_BAR, nullptr);

  self->editing = editing;
  g_signal_connect_object (editing, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
