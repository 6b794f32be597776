#include "app/new-dialog.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

/* Seeds that are offered are short enough to write on a board. */
constexpr int OFFERED_SEEDS = 10000;

struct _StarstepNewDialog {
  AdwWindow parent_instance;

  /* Template */
  GtkWidget *create;
  GtkListBox *form;
  AdwComboRow *sort;
  GtkSpinButton *seed;
  GtkLabel *note;
  GtkWidget *spinner;

  Recipe *recipe; /* borrowed */
  GtkWidget *rows[MAX_DIALS];
  GtkSpinButton *dials[MAX_DIALS];
  GCancellable *making;
};

G_DEFINE_FINAL_TYPE (StarstepNewDialog, starstep_new_dialog, ADW_TYPE_WINDOW)

static guint made_signal;

static const Generator *
get_generator (StarstepNewDialog *self)
{
  return generator_list ()[adw_combo_row_get_selected (self->sort)];
}

static void
show_note (StarstepNewDialog *self, const char *text, bool is_error, bool is_busy)
{
  label_update (self->note, text);
  widget_update_class (GTK_WIDGET (self->note), "error", is_error);
  widget_update_class (GTK_WIDGET (self->note), "muted", !is_error);
  gtk_widget_set_visible (self->spinner, is_busy);
  gtk_widget_set_sensitive (self->create, !is_busy);
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), !is_busy);
}

static void
show_generator (StarstepNewDialog *self)
{
  const Generator *generator = get_generator (self);

  for (guint i = 0; i < MAX_DIALS; i++) {
    const Dial *dial = &generator->dials[i];
    gtk_widget_set_visible (self->rows[i], dial->label != nullptr);
    if (dial->label == nullptr)
      continue;
    adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->rows[i]), _ (dial->label));
    gtk_spin_button_set_range (self->dials[i], dial->least, dial->most);
    gtk_spin_button_set_value (self->dials[i],
                               generator == self->recipe->generator ? self->recipe->values[i] : dial->usual);
  }
  show_note (self, _ (generator->summary), false, false);
}

static void
roll_cb (StarstepNewDialog *self)
{
  gtk_spin_button_set_value (self->seed, g_random_int_range (1, OFFERED_SEEDS));
}

static void
make_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Recipe *recipe = data;
  GError *error = nullptr;
  Problem *problem =
    generator_make (recipe->generator, recipe->values, recipe->seed, &(Progress){ cancellable }, &error);

  if (problem)
    g_task_return_pointer (task, problem, (GDestroyNotify) problem_unref);
  else
    g_task_return_error (task, error);
}

static void
made_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  StarstepNewDialog *self = data;
  const Recipe *recipe = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = nullptr;
  g_autoptr (Problem) problem = g_task_propagate_pointer (G_TASK (result), &error);

  /* The dialog is gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (problem == nullptr) {
    show_note (self, error->message, true, false);
    return;
  }

  g_autofree char *name = g_strdup_printf (_ ("%s, seed %u"), _ (recipe->generator->label), recipe->seed);
  g_signal_emit (self, made_signal, 0, problem, name);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
create_cb (StarstepNewDialog *self)
{
  g_autoptr (GTask) task = g_task_new (nullptr, self->making, made_cb, self);

  *self->recipe = (Recipe){ get_generator (self), .seed = spin_button_read (self->seed) };
  for (guint i = 0; i < MAX_DIALS; i++)
    self->recipe->values[i] = spin_button_read (self->dials[i]);
  show_note (self, _ ("Making the problem…"), false, true);
  g_task_set_task_data (task, g_memdup2 (self->recipe, sizeof (Recipe)), g_free);
  g_task_run_in_thread (task, make_thread);
}

/* A spin button keeps Enter to itself. */
static gboolean
enter_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_activate (STARSTEP_NEW_DIALOG (gtk_widget_get_root (widget))->create);
}

static void
create_on_enter (GtkSpinButton *button)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller),
                                        gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                                                          gtk_callback_action_new (enter_cb, nullptr, nullptr)));
  gtk_widget_add_controller (GTK_WIDGET (button), controller);
}

static void
starstep_new_dialog_dispose (GObject *object)
{
  StarstepNewDialog *self = STARSTEP_NEW_DIALOG (object);

  g_cancellable_cancel (self->making);
  g_clear_object (&self->making);
  G_OBJECT_CLASS (starstep_new_dialog_parent_class)->dispose (object);
}

static void
starstep_new_dialog_class_init (StarstepNewDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = starstep_new_dialog_dispose;
  made_signal = g_signal_new ("made", STARSTEP_TYPE_NEW_DIALOG, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                              G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", nullptr);
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("new-dialog"));
  gtk_widget_class_bind_template_child (widget_class, StarstepNewDialog, create);
  gtk_widget_class_bind_template_child (widget_class, StarstepNewDialog, form);
  gtk_widget_class_bind_template_child (widget_class, StarstepNewDialog, sort);
  gtk_widget_class_bind_template_child (widget_class, StarstepNewDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, StarstepNewDialog, note);
  gtk_widget_class_bind_template_child (widget_class, StarstepNewDialog, spinner);
  gtk_widget_class_bind_template_callback (widget_class, create_cb);
  gtk_widget_class_bind_template_callback (widget_class, roll_cb);
}

static void
starstep_new_dialog_init (StarstepNewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->making = g_cancellable_new ();
  create_on_enter (self->seed);
  for (guint i = 0; i < MAX_DIALS; i++) {
    GtkWidget *dial = gtk_spin_button_new_with_range (0, 1, 1);
    g_object_set (dial, "valign", GTK_ALIGN_CENTER, "width-chars", 6, nullptr);
    self->dials[i] = GTK_SPIN_BUTTON (dial);
    self->rows[i] = adw_action_row_new ();
    create_on_enter (self->dials[i]);
    adw_action_row_add_suffix (ADW_ACTION_ROW (self->rows[i]), dial);
    adw_action_row_set_activatable_widget (ADW_ACTION_ROW (self->rows[i]), dial);
    gtk_list_box_insert (self->form, self->rows[i], (int) i + 1);
  }
}

GtkWindow *
starstep_new_dialog_new (GtkWindow *parent, Recipe *recipe)
{
  StarstepNewDialog *self = g_object_new (STARSTEP_TYPE_NEW_DIALOG, "transient-for", parent, nullptr);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (nullptr);

  self->recipe = recipe;
  adw_combo_row_set_model (self->sort, G_LIST_MODEL (labels));
  for (guint i = 0; generator_list ()[i]; i++) {
    gtk_string_list_append (labels, _ (generator_list ()[i]->label));
    if (generator_list ()[i] == recipe->generator)
      adw_combo_row_set_selected (self->sort, i);
  }
  g_signal_connect_swapped (self->sort, "notify::selected", G_CALLBACK (show_generator), self);
  show_generator (self);
  roll_cb (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->create);
  return GTK_WINDOW (self);
}
