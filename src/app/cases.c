/* The widget is also the list of its cases, whose lines are made only as they are scrolled to. */
#include "app/cases.h"

#include "app/widgets.h"
#include "player/numbers.h"

#include <glib/gi18n.h>

struct _StarstepCases {
  GtkBox parent_instance;

  /* Template */
  GtkMenuButton *button;
  GtkSpinButton *number;
  GtkListView *list;

  StarstepModel *model; /* borrowed */
};

static void list_model_init (GListModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (StarstepCases, starstep_cases, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *list)
{
  return GTK_TYPE_STRING_OBJECT;
}

static guint
get_n_items (GListModel *list)
{
  return starstep_model_get_document (STARSTEP_CASES (list)->model)->file->n_cases;
}

static gpointer
get_item (GListModel *list, guint index)
{
  const Document *document = starstep_model_get_document (STARSTEP_CASES (list)->model);
  g_autoptr (GError) error = nullptr;

  if (index >= document->file->n_cases)
    return nullptr;

  g_autoptr (Problem) problem = problem_file_get_case (document->file, index, &document->options, &error);
  g_autofree char *description = problem ? problem->kind->describe (problem) : g_utf8_make_valid (error->message, -1);
  g_autofree char *line = problem && problem->published
                            ? g_strdup_printf (_ ("%u.  %s, length %s"), index + 1, description, problem->published)
                            : g_strdup_printf ("%u.  %s", index + 1, description);
  return gtk_string_object_new (line);
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static void
choose_cb (StarstepCases *self, guint index)
{
  gtk_menu_button_popdown (self->button);
  starstep_model_set_case (self->model, index);
}

static void
number_entered_cb (StarstepCases *self)
{
  choose_cb (self, spin_button_read (self->number) - 1);
}

/* The list has its model only while it is open, and so never outlives a file. */
static void
opened_cb (StarstepCases *self)
{
  const Document *document = starstep_model_get_document (self->model);
  g_autoptr (GtkSingleSelection) selection = gtk_single_selection_new (G_LIST_MODEL (g_object_ref (self)));

  gtk_single_selection_set_selected (selection, document->case_index);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", document->case_index);
  gtk_spin_button_set_range (self->number, 1, document->file->n_cases);
  gtk_spin_button_set_value (self->number, document->case_index + 1);
  gtk_editable_select_region (GTK_EDITABLE (self->number), 0, -1);
}

static void
closed_cb (StarstepCases *self)
{
  gtk_list_view_set_model (self->list, nullptr);
}

static void
model_changed_cb (StarstepCases *self, Change changes)
{
  const Document *document = starstep_model_get_document (self->model);

  if (!(changes & (CHANGE_PROBLEM | CHANGE_FILE)))
    return;

  g_autofree char *label = g_strdup_printf (_ ("Case %s of %s"), count_text (document->case_index + 1).text,
                                            count_text (document->file->n_cases).text);
  gtk_menu_button_popdown (self->button);
  gtk_menu_button_set_label (self->button, label);
  gtk_widget_set_visible (GTK_WIDGET (self), document->file->n_cases > 1);
}

static void
starstep_cases_class_init (StarstepCasesClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("cases"));
  gtk_widget_class_bind_template_child (widget_class, StarstepCases, button);
  gtk_widget_class_bind_template_child (widget_class, StarstepCases, number);
  gtk_widget_class_bind_template_child (widget_class, StarstepCases, list);
  gtk_widget_class_bind_template_callback (widget_class, choose_cb);
  gtk_widget_class_bind_template_callback (widget_class, number_entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, opened_cb);
  gtk_widget_class_bind_template_callback (widget_class, closed_cb);
}

static void
starstep_cases_init (StarstepCases *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  menu_button_release_keys (self->button);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->number)), "activate",
                            G_CALLBACK (number_entered_cb), self);
}

void
starstep_cases_bind (StarstepCases *self, StarstepModel *model)
{
  self->model = model;
  starstep_model_watch (model, G_CALLBACK (model_changed_cb), self);
}
