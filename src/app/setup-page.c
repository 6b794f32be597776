#include "app/form.h"
#include "app/pages.h"
#include "app/widgets.h"
#include "player/conventions.h"

#include <glib/gi18n.h>

struct _StarstepSetupPage {
  GtkBox parent_instance;

  /* Template */
  StarstepForm *problem;
  GtkLabel *first_title;
  StarstepForm *first;
  GtkLabel *second_title;
  StarstepForm *second;

  StarstepModel *model; /* borrowed */
};

G_DEFINE_FINAL_TYPE (StarstepSetupPage, starstep_setup_page, GTK_TYPE_BOX)

static const Choice *
list_formats (void)
{
  static GArray *choices;

  if (choices == nullptr) {
    choices = g_array_new (true, true, sizeof (Choice));
    for (const Format *const *format = format_list (); *format; format++)
      g_array_append_vals (choices, &(Choice){ (*format)->name, (*format)->label }, 1);
  }
  return &g_array_index (choices, Choice, 0);
}

static void
refresh (StarstepSetupPage *self)
{
  const Document *document = starstep_model_get_document (self->model);
  GtkLabel *titles[MAX_LANES] = { self->first_title, self->second_title };
  StarstepForm *forms[MAX_LANES] = { self->first, self->second };
  GArray *settings = problem_list_settings (document->problem);
  Setting format = { "format", N_ ("Read as"), list_formats (), g_strdup (document->file->format->name) };

  g_array_prepend_val (settings, format);
  starstep_form_show (self->problem, settings);
  for (guint lane = 0; lane < MAX_LANES; lane++) {
    gtk_widget_set_visible (GTK_WIDGET (titles[lane]), lane < document->n_lanes);
    gtk_widget_set_visible (GTK_WIDGET (forms[lane]), lane < document->n_lanes);
    if (lane >= document->n_lanes)
      continue;

    const Run *run = player_get_run (document->player, lane);
    g_autofree char *title = g_strdup_printf (document->n_lanes == 1 ? "%s"
                                              : lane == 0            ? _ ("%s, on the left")
                                                                     : _ ("%s, on the right"),
                                              run_get_algorithm_label (run));
    label_update (titles[lane], title);
    starstep_form_show (forms[lane], conventions_list (run));
  }
}

static void
model_changed_cb (StarstepSetupPage *self, Change changes)
{
  if (changes & CHANGE_RUNS && gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

static void
set_cb (StarstepSetupPage *self, const char *key, const char *value, StarstepForm *form)
{
  guint lane = form == self->second;

  if (g_str_equal (key, "format"))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.format", "s", value);
  else if (form == self->problem)
    starstep_model_set_problem_option (self->model, key, value);
  else if (lane < starstep_model_get_document (self->model)->n_lanes)
    starstep_model_set_run_option (self->model, lane, key, value);
  /* A value that was refused gives way to the one in force. */
  refresh (self);
}

static void
starstep_setup_page_class_init (StarstepSetupPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (STARSTEP_TYPE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("setup-page"));
  gtk_widget_class_bind_template_child (widget_class, StarstepSetupPage, problem);
  gtk_widget_class_bind_template_child (widget_class, StarstepSetupPage, first_title);
  gtk_widget_class_bind_template_child (widget_class, StarstepSetupPage, first);
  gtk_widget_class_bind_template_child (widget_class, StarstepSetupPage, second_title);
  gtk_widget_class_bind_template_child (widget_class, StarstepSetupPage, second);
  gtk_widget_class_bind_template_callback (widget_class, set_cb);
}

static void
starstep_setup_page_init (StarstepSetupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), nullptr);
}

GtkWidget *
starstep_setup_page_new (StarstepModel *model)
{
  StarstepSetupPage *self = g_object_new (STARSTEP_TYPE_SETUP_PAGE, nullptr);

  self->model = model;
  starstep_model_watch (model, G_CALLBACK (model_changed_cb), self);
  return GTK_WIDGET (self);
}
