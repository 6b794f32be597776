#include "app/desktop.h"
#include "app/pane-row.h"
#include "app/sidebar.h"
#include "app/widgets.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (StarstepWindow, starstep_window, ADW_TYPE_APPLICATION_WINDOW)

StarstepCard *
window_get_card (StarstepWindow *self, guint lane)
{
  return lane == 0 ? self->left : self->right;
}

static Legend
get_legend (StarstepWindow *self)
{
  const Player *player = starstep_model_get_player (self->model);
  Legend legend = { starstep_card_get_view (window_get_card (self, player_get_active (player))),
                    starstep_model_get_shade (self->model) };

  for (guint lane = 0; lane < player_count_lanes (player); lane++) {
    const Audit *audit = inspector_get_audit (starstep_model_get_inspector (self->model), lane).audit;
    legend.with_pruned |= run_is_iterative (player_get_run (player, lane));
    legend.with_faults |= player_get_watch (player) || (audit && audit->counterexamples->len > 0);
  }
  if (STARSTEP_IS_STAGE (gtk_window_get_focus (GTK_WINDOW (self))))
    legend.note = starstep_editing_is_on (self->editing) ? N_ ("Arrows move · Enter clicks · Space holds · Esc leaves")
                                                         : N_ ("Arrows move · Enter chooses · Esc leaves");
  return legend;
}

static void
draw_legend_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  StarstepWindow *self = data;
  Canvas canvas = starstep_model_get_canvas (self->model, cr);

  self->shown_legend = get_legend (self);
  legend_paint (&self->shown_legend, &canvas, (Rect){ 0, 0, width, height });
}

static char *
describe_reading (const ProblemFile *file, const Problem *problem)
{
  g_autofree char *description = problem->kind->describe (problem);
  g_autofree char *guess = problem->kind->describe_guess ? problem->kind->describe_guess (problem) : nullptr;
  GString *text = g_string_new (nullptr);

  g_string_printf (text, "%s · %s", problem->title, description);
  if (guess)
    g_string_append_printf (text, " · %s", guess);
  if (problem->published)
    g_string_append_printf (text, _ (" · published length %s"), problem->published);
  g_string_append_printf (text, _ (" · read as: %s"), problem_file_get_reading (file));
  return g_string_free (text, false);
}

void
window_show_title (StarstepWindow *self)
{
  const Document *document = starstep_model_get_document (self->model);
  g_autofree char *plain = document_dup_name (document);
  g_autofree char *name = g_strconcat (self->work.is_unsaved ? "• " : "", plain, nullptr);
  g_autofree char *subtitle = describe_reading (document->file, document->problem);
  g_autofree char *title = g_strdup_printf ("%s – Starstep", name);

  adw_window_title_set_title (self->title, name);
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_window_set_title (GTK_WINDOW (self), title);
}

/* Both lanes have the file's warnings, and one may have a table's too. */
static const char *
get_warnings (StarstepWindow *self)
{
  const Player *player = starstep_model_get_player (self->model);
  const char *warnings = nullptr;

  for (guint lane = 0; lane < player_count_lanes (player); lane++)
    if (g_strcmp0 (player_get_run (player, lane)->space->warnings, warnings) > 0)
      warnings = player_get_run (player, lane)->space->warnings;
  return warnings;
}

/* Asks for a missing end, or else tells what the file or a table left in doubt. */
static void
show_banner (StarstepWindow *self)
{
  const char *end = starstep_model_get_wanted_end (self->model);
  const char *warnings = get_warnings (self);

  if (g_strcmp0 (warnings, self->dismissed) == 0)
    warnings = nullptr;

  gtk_widget_set_visible (self->banner, end || warnings);
  gtk_widget_set_visible (gtk_widget_get_next_sibling (GTK_WIDGET (self->banner_label)), end != nullptr);
  gtk_widget_set_visible (gtk_widget_get_last_child (self->banner), end == nullptr);
  if (end) {
    label_update (self->banner_label, g_str_equal (end, "start")
                                        ? _ ("The file gives no start. Click where the search should begin.")
                                        : _ ("The file gives no goal. Click where the search should end."));
  } else if (warnings) {
    g_autofree char *text = g_strchomp (g_strdup (warnings));
    label_update (self->banner_label, text);
  }
  desktop_announce (self->banner, gtk_label_get_text (self->banner_label));
}

static void
dismiss_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  StarstepWindow *self = data;

  g_free (self->dismissed);
  self->dismissed = g_strdup (get_warnings (self));
  show_banner (self);
}

static void
model_changed_cb (StarstepWindow *self, Change changes)
{
  Legend legend = get_legend (self);

  if (changes & (CHANGE_PROBLEM | CHANGE_FILE))
    window_show_title (self);
  if (changes & CHANGE_PROBLEM && !(changes & CHANGE_EDIT))
    g_clear_pointer (&self->dismissed, g_free);
  show_banner (self);
  window_actions_update (self);
  /* A slide is made to fit instead. */
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER,
                                  starstep_model_get_manner (self->model).slide ? GTK_POLICY_NEVER
                                                                                : GTK_POLICY_AUTOMATIC);
  if (legend.view != self->shown_legend.view || legend.note != self->shown_legend.note ||
      legend.shade != self->shown_legend.shade || legend.with_pruned != self->shown_legend.with_pruned ||
      legend.with_faults != self->shown_legend.with_faults)
    gtk_widget_queue_draw (GTK_WIDGET (self->legend));
}

static void
failed_cb (StarstepWindow *self, const char *message)
{
  g_autofree char *text = g_utf8_make_valid (message_without_option (message), -1);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
}

static void
style_changed_cb (StarstepWindow *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->legend));
  starstep_model_wake (self->model);
}

static void
starstep_window_dispose (GObject *object)
{
  StarstepWindow *self = STARSTEP_WINDOW (object);

  window_loading_dispose (self);
  /* The widgets borrow the model, so they go first. An action holds on to the sidebar, so that is emptied. */
  if (self->model) {
    adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), nullptr);
    for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self->sidebar)));)
      gtk_box_remove (self->sidebar, child);
  }
  window_work_dispose (self);
  g_clear_object (&self->model);
  g_clear_pointer (&self->dismissed, g_free);
  G_OBJECT_CLASS (starstep_window_parent_class)->dispose (object);
}

/* Where no desktop names a font, GTK falls back on one that is small and wide. */
static void
choose_font (void)
{
  g_autofree char *name = nullptr;

  g_object_get (gtk_settings_get_default (), "gtk-font-name", &name, nullptr);
  if (g_strcmp0 (name, "Sans 10") == 0)
    g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11", nullptr);
}

static void
starstep_window_class_init (StarstepWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = starstep_window_dispose;
  choose_font ();
  g_type_ensure (STARSTEP_TYPE_CARD);
  g_type_ensure (STARSTEP_TYPE_CASES);
  g_type_ensure (STARSTEP_TYPE_TABLES_BAR);
  g_type_ensure (STARSTEP_TYPE_TRANSPORT);
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("window"));
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, header);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, title);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, example_menu);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, lessons_button);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, lesson_menu);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, loading_bar);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, loading_label);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, loading_progress);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, cases);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, banner_label);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, tables_bar);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, left);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, right);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, legend);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, StarstepWindow, transport);
  desktop_load_styles ();
}

static void
starstep_window_init (StarstepWindow *self)
{
  static const GActionEntry entries[] = { { "dismiss", dismiss_cb } };
  g_autoptr (GtkSizeGroup) conventions = gtk_size_group_new (GTK_SIZE_GROUP_VERTICAL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->model = starstep_model_new (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  pane_row_install (gtk_widget_get_parent (GTK_WIDGET (self->left)));
  window_actions_init (self);
  window_cursor_init (self);
  window_debug_init (self);
  window_keys_init (self);
  window_files_init (self);
  window_folder_init (self);
  window_editing_init (self);
  window_loading_init (self);
  window_work_init (self);
  window_teaching_init (self);

  for (guint lane = 0; lane < MAX_LANES; lane++) {
    starstep_card_bind (window_get_card (self, lane), self->model, lane);
    starstep_card_align (window_get_card (self, lane), conventions);
  }
  starstep_cases_bind (self->cases, self->model);
  starstep_tables_bar_bind (self->tables_bar, self->model);
  starstep_transport_bind (self->transport, self->model);
  sidebar_fill (self->sidebar, self->model);
  gtk_drawing_area_set_draw_func (self->legend, draw_legend_cb, self, nullptr);
  menu_button_release_keys (self->open_button);
  menu_button_release_keys (self->menu_button);

  /* After the cards, whose views it reads. */
  starstep_model_watch (self->model, G_CALLBACK (model_changed_cb), self);
  g_signal_connect_swapped (self->model, "failed", G_CALLBACK (failed_cb), self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (style_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast", G_CALLBACK (style_changed_cb),
                           self, G_CONNECT_SWAPPED);
}

StarstepModel *
starstep_window_get_model (StarstepWindow *self)
{
  return self->model;
}
