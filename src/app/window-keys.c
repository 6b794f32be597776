/* The keys, from one table, which also fills the window that lists them. A shortcut controller leaves a key to a text
 * field that has the focus, where an application's accelerator would take it. */
#include "app/widgets.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

typedef struct {
  const char *keys;   /* as alternatives, with spaces between; null to begin a group */
  const char *action; /* with its target; "card." stands for the active pane; null if a widget has the key */
  const char *label;  /* null to leave it out of the list */
} Key;

static const Key keys[] = {
  { nullptr, nullptr, N_ ("Stepping") },
  { "space", "win.play", N_ ("Play or pause") },
  { "Right Page_Down", "win.step", N_ ("Step") },
  { "Left Page_Up", "win.step-back", N_ ("Step back") },
  { "Home", "win.start", N_ ("Go to the start") },
  { "End", "win.end", N_ ("Go to the end") },
  { "g", "win.go-to", N_ ("Go to a step") },
  { "Up", "win.speed(1)", N_ ("Faster") },
  { "Down", "win.speed(-1)", N_ ("Slower") },
  { "m", "win.speed(99)", N_ ("Flat out") },
  { "s", "card.solution", N_ ("Play the solution") },
  { nullptr, nullptr, N_ ("Skipping") },
  { "<Shift>Right", "win.step-layer(1)", N_ ("Next f or iteration") },
  { "<Shift>Left", "win.step-layer(-1)", N_ ("Previous f or iteration") },
  { "<Control>Right", "win.step-over(1)", N_ ("Over the subtree") },
  { "<Control>Left", "win.step-over(-1)", N_ ("Back over a subtree") },
  { "<Control>Down", "win.step-out(1)", N_ ("Out of the subtree") },
  { "<Control>Up", "win.step-out(-1)", N_ ("Back to the parent") },
  { "n", "win.continue(1)", N_ ("Next hit of a breakpoint") },
  { "<Shift>n", "win.continue(-1)", N_ ("Previous hit") },
  { nullptr, nullptr, N_ ("Teaching") },
  { "F5", "win.present", N_ ("Present") },
  { "<Shift>F5", "win.present" },
  { "c", "win.pseudocode", N_ ("Pseudocode, while presenting") },
  { "q", "win.predict", N_ ("Predict") },
  { "period", "win.next-stop", N_ ("Next stop of a lesson") },
  { "comma", "win.previous-stop", N_ ("Previous stop") },
  { "w", "win.write", N_ ("Write notes and stops") },
  { "<Control>e", "win.export", N_ ("Export") },
  { nullptr, nullptr, N_ ("The Pane in Use") },
  { "p", "win.switch-pane", N_ ("Use the other pane") },
  { "l", "win.linked", N_ ("Link or unlink the panes") },
  { "plus equal", "card.zoom(1)", N_ ("Zoom in") },
  { "minus", "card.zoom(-1)", N_ ("Zoom out") },
  { "0", "card.zoom(0)", N_ ("Fit") },
  { "KP_Add", "card.zoom(1)" },
  { "KP_Subtract", "card.zoom(-1)" },
  { "<Alt>Left", "card.pan((-1,0))", N_ ("Pan, with any arrow") },
  { "<Alt>Right", "card.pan((1,0))" },
  { "<Alt>Up", "card.pan((0,-1))" },
  { "<Alt>Down", "card.pan((0,1))" },
  { "f", "card.follow", N_ ("Follow the current node") },
  { "Escape", "win.escape", N_ ("Clear the selection") },
  { nullptr, nullptr, N_ ("The Cursor") },
  { "k", "win.cursor", N_ ("Put the cursor in the picture") },
  { "Left Right Up Down", nullptr, N_ ("Move it") },
  { "<Control>Right", nullptr, N_ ("Ten at a time, with any arrow") },
  { "<Shift>Right", nullptr, N_ ("Move freely, with any arrow") },
  { "less greater", nullptr, N_ ("Previous or next in order") },
  { "Return", nullptr, N_ ("Choose, or use the tool") },
  { "space", nullptr, N_ ("Hold or let go, while editing") },
  { "Escape", nullptr, N_ ("Leave the picture") },
  { nullptr, nullptr, N_ ("Editing") },
  { "e", "win.edit", N_ ("Edit the problem") },
  { "1", "win.tool(0)", N_ ("A tool, by its number") },
  { "2", "win.tool(1)" },
  { "3", "win.tool(2)" },
  { "4", "win.tool(3)" },
  { "5", "win.tool(4)" },
  { "6", "win.tool(5)" },
  { "<Control>z", "win.undo", N_ ("Undo") },
  { "<Shift><Control>z <Control>y", "win.redo", N_ ("Redo") },
  { "<Control>n", "win.new", N_ ("New problem") },
  { nullptr, nullptr, N_ ("The Window") },
  { "<Control>o", "win.open", N_ ("Open a file") },
  { "<Control>s", "win.save", N_ ("Save") },
  { "<Shift><Control>s", "win.save-as", N_ ("Save as") },
  { "<Control>v", "win.paste", N_ ("Paste a problem") },
  { "<Control>c", "win.copy-solution", N_ ("Copy the solution") },
  { "bracketright", "win.next-case(1)", N_ ("Next case") },
  { "bracketleft", "win.next-case(-1)", N_ ("Previous case") },
  { "F9", "win.sidebar", N_ ("Show or hide the sidebar") },
  { "F10", nullptr, N_ ("Main menu") },
  { "<Control>Tab", nullptr, N_ ("Leave a text for the next control") },
  { "<Control>question", "win.keys", N_ ("Keyboard shortcuts") },
  { "<Control>q <Control>w", "window.close", N_ ("Close") },
};

static gboolean
key_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  StarstepWindow *self = STARSTEP_WINDOW (widget);
  const Key *key = data;
  GtkWidget *card = GTK_WIDGET (window_get_card (self, player_get_active (starstep_model_get_player (self->model))));
  g_autofree char *name = nullptr;
  g_autoptr (GVariant) target = nullptr;

  g_action_parse_detailed_name (key->action, &name, &target, nullptr);
  return gtk_widget_activate_action_variant (card, name, target);
}

static GtkWidget *
new_group (const char *title)
{
  GtkWidget *group = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, nullptr);

  gtk_widget_add_css_class (heading, "heading");
  gtk_box_append (GTK_BOX (group), heading);
  return group;
}

static void
list_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TEMPLATE_PATH ("keys"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  GtkWidget *group = nullptr;

  for (guint i = 0, n_groups = 0; i < G_N_ELEMENTS (keys); i++) {
    if (keys[i].keys == nullptr) {
      group = new_group (_ (keys[i].label));
      gtk_box_append (GTK_BOX (gtk_builder_get_object (builder, n_groups++ < 4 ? "first" : "second")), group);
    } else if (keys[i].label) {
      GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
      gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", _ (keys[i].label), "xalign", 0.0, "hexpand",
                                                   true, nullptr));
      gtk_box_append (GTK_BOX (row), gtk_shortcut_label_new (keys[i].keys));
      gtk_box_append (GTK_BOX (group), row);
    }
  }
  gtk_window_set_default_size (window, -1, gtk_widget_get_height (self) * 9 / 10);
  gtk_window_set_transient_for (window, self);
  gtk_window_present (window);
}

void
window_keys_init (StarstepWindow *self)
{
  static const GActionEntry entries[] = { { "keys", list_cb } };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_name (controller, "keys");

  for (const Key *key = keys; key < keys + G_N_ELEMENTS (keys); key++) {
    g_autofree char *trigger = key->action ? g_strdelimit (g_strdup (key->keys), " ", '|') : nullptr;
    if (trigger)
      gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                          gtk_callback_action_new (key_cb, (gpointer) key, nullptr)));
  }
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  window_watch_tabbing (GTK_WINDOW (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
