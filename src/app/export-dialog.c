#include "app/export-dialog.h"

#include "app/dialogs.h"
#include "app/export-job.h"
#include "app/paths.h"
#include "app/widgets.h"
#include "app/window-private.h"
#include "player/narration.h"
#include "player/numbers.h"

#include <glib/gi18n.h>

constexpr int PROGRESS_MILLISECONDS = 100;
/* An animation of few steps is slowed until it lasts about so long. */
constexpr int SHORTEST_SECONDS = 10;

/* The pictures come first, in the order of PictureFormat. */
static const Choice kinds[] = {
  { nullptr, N_ ("Picture, PNG") },
  { nullptr, N_ ("Picture, SVG") },
  { nullptr, N_ ("Picture, PDF") },
  { nullptr, N_ ("Animation, GIF") },
  { "markdown", N_ ("Step table, Markdown") },
  { "latex", N_ ("Step table, LaTeX") },
  { "csv", N_ ("Step table, CSV") },
  { "posthoc", N_ ("Trace for Posthoc") },
  { "jsonl", N_ ("Trace, JSON lines") },
};

/* As in the template. */
typedef enum { LAYOUT_SCREEN, LAYOUT_SLIDE, LAYOUT_PSEUDOCODE } PictureLayout;

struct _StarstepExportDialog {
  AdwWindow parent_instance;

  /* Template */
  AdwWindowTitle *title;
  GtkWidget *form;
  GtkWidget *save;
  AdwComboRow *kind;
  AdwComboRow *layout;
  AdwComboRow *scale;
  AdwComboRow *sheet;
  GtkSpinButton *first;
  GtkSpinButton *last;
  GtkSpinButton *frames;
  GtkSpinButton *rate;
  GtkSpinButton *length;
  GtkProgressBar *bar;

  StarstepWindow *window; /* borrowed */
  /* These four while a job is at work. */
  GCancellable *cancellable;
  const ExportJob *job;
  guint timer;
  char *path;
};

G_DEFINE_FINAL_TYPE (StarstepExportDialog, starstep_export_dialog, ADW_TYPE_WINDOW)

/* The choices of the last export, with which the next begins. */
static struct Latest {
  guint kind;
  guint layout;
  guint sheet;
} latest;

/* null for a picture. */
static const TraceFormat *
get_format (StarstepExportDialog *self)
{
  const char *name = kinds[adw_combo_row_get_selected (self->kind)].name;
  return name ? trace_format_find (name, nullptr) : nullptr;
}

static const Run *
get_run (StarstepExportDialog *self)
{
  const Player *player = starstep_model_get_player (self->window->model);
  return player_get_active_run (player);
}

static void
show_field (GtkSpinButton *field, bool visible)
{
  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (field), ADW_TYPE_ACTION_ROW), visible);
}

static void
kind_changed_cb (StarstepExportDialog *self)
{
  const Player *player = starstep_model_get_player (self->window->model);
  const TraceFormat *format = get_format (self);
  guint kind = adw_combo_row_get_selected (self->kind);
  bool has_lists = format && format->has_lists;
  guint64 last = format ? search_get_steps (get_run (self)->search) : player_count_steps (player);
  g_autofree char *method = format ? narrate_method (get_run (self)) : nullptr;

  adw_window_title_set_subtitle (self->title, method ? method : "");
  gtk_widget_set_visible (GTK_WIDGET (self->layout), format == nullptr);
  gtk_widget_set_visible (GTK_WIDGET (self->scale), kind == PICTURE_PNG || kind == PICTURE_GIF);
  gtk_widget_set_visible (GTK_WIDGET (self->sheet), has_lists);
  show_field (self->first, kind == PICTURE_GIF || (format && !format->needs_start));
  show_field (self->last, kind == PICTURE_GIF || format);
  show_field (self->frames, kind == PICTURE_GIF);
  show_field (self->rate, kind == PICTURE_GIF);
  show_field (self->length, has_lists);
  adw_combo_row_set_selected (self->scale, kind == PICTURE_PNG);
  gtk_spin_button_set_value (self->rate, (double) CLAMP (last / SHORTEST_SECONDS, 1, USUAL_FRAME_RATE));
  gtk_spin_button_set_value (self->first, 0);
  gtk_spin_button_set_value (self->last, (double) MIN (last, has_lists ? USUAL_TABLE_ROWS
                                                             : format  ? MOST_EXPORTED_STEPS
                                                                       : STEP_END));
}

static Trace
get_trace (StarstepExportDialog *self)
{
  const TraceFormat *format = get_format (self);

  return (Trace){ format,
                  adw_window_title_get_title (self->window->title),
                  format->needs_start ? 0 : spin_button_read (self->first),
                  spin_button_read (self->last),
                  (guint) spin_button_read (self->length),
                  format->has_lists ? (TraceSheet) adw_combo_row_get_selected (self->sheet) : SHEET_FILLED };
}

static void
add_pane (StarstepExportDialog *self, guint lane, Picture *picture, Poster *poster)
{
  StarstepStage *stage = starstep_card_get_stage (window_get_card (self->window, lane));
  PictureLayout layout = adw_combo_row_get_selected (self->layout);
  Scene scene = starstep_model_get_scene (self->window->model, lane);

  picture->steps[poster->n_lanes] = search_get_shown (scene.run->search);
  if (picture->format == PICTURE_GIF) {
    picture->steps[poster->n_lanes] = spin_button_read (self->last);
    scene.selected_state = nullptr;
    scene.lit = nullptr;
    scene.alert = nullptr;
    scene.selected = NO_NODE;
  }
  scene.sketch = nullptr;
  scene.manner.slide |= layout != LAYOUT_SCREEN;
  scene.manner.pseudocode |= layout == LAYOUT_PSEUDOCODE;
  poster->scenes[poster->n_lanes] = scene;
  poster->panes[poster->n_lanes++] = starstep_stage_copy_pane (stage);
  picture->area = layout != LAYOUT_SCREEN
                    ? SLIDE_AREA
                    : poster_measure (poster, (Rect){ 0, 0, gtk_widget_get_width (GTK_WIDGET (stage)),
                                                      gtk_widget_get_height (GTK_WIDGET (stage)) });
}

static ExportJob *
new_picture_job (StarstepExportDialog *self)
{
  StarstepModel *model = self->window->model;
  const Player *player = starstep_model_get_player (model);
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self->window));
  bool alone =
    adw_combo_row_get_selected (self->layout) == LAYOUT_PSEUDOCODE || starstep_model_get_manner (model).pseudocode;
  g_autofree char *title =
    g_strdup_printf ("%s · %s", adw_window_title_get_title (self->window->title), get_run (self)->problem->title);
  Poster poster = { title };
  Picture picture = {
    .format = adw_combo_row_get_selected (self->kind),
    .scale = adw_combo_row_get_selected (self->scale) + 1,
    .dark = starstep_model_get_canvas (model, nullptr).palette->dark,
    .font = pango_font_description_get_family (pango_context_get_font_description (context)),
    .first = spin_button_read (self->first),
    .most_frames = (guint) spin_button_read (self->frames),
    .frame_rate = (guint) spin_button_read (self->rate),
  };

  for (guint lane = 0; lane < player_count_lanes (player); lane++)
    if (!alone || lane == player_get_active (player))
      add_pane (self, lane, &picture, &poster);
  return export_job_new_picture (&picture, &poster);
}

static void
show_error (StarstepExportDialog *self, const GError *error)
{
  dialogs_show_error (GTK_WIDGET (self), _ ("Could Not Export"), message_without_option (error->message));
}

static void
set_working (StarstepExportDialog *self, bool working)
{
  gtk_widget_set_sensitive (self->form, !working);
  gtk_widget_set_sensitive (self->save, !working);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), working);
  gtk_progress_bar_set_fraction (self->bar, 0);
}

static void
forget_job (StarstepExportDialog *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->path, g_free);
}

static gboolean
progress_cb (gpointer data)
{
  StarstepExportDialog *self = data;
  double fraction = export_job_get_fraction (self->job);

  if (fraction > 0)
    gtk_progress_bar_set_fraction (self->bar, fraction);
  else
    gtk_progress_bar_pulse (self->bar);
  return G_SOURCE_CONTINUE;
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = nullptr;
  StarstepExportDialog *self = data;

  /* The dialog is gone. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  g_autofree char *name = g_filename_display_basename (self->path);
  bool saved = g_task_propagate_boolean (G_TASK (result), &error);

  forget_job (self);
  if (saved) {
    g_autofree char *markup = g_markup_printf_escaped (_ ("Exported %s"), name);
    adw_toast_overlay_add_toast (self->window->toasts, adw_toast_new (markup));
    gtk_window_destroy (GTK_WINDOW (self));
  } else {
    set_working (self, false);
    show_error (self, error);
  }
}

static bool
check_steps (StarstepExportDialog *self)
{
  g_autoptr (GError) error = nullptr;
  Trace trace = get_format (self) ? get_trace (self) : TRACE_DEFAULT;

  if (trace.format && trace_check (&trace, &error) && trace.last - trace.first > MOST_EXPORTED_STEPS)
    option_fail (&error, "to", _ ("the window exports at most %s steps; starstep-cli trace writes any number"),
                 count_text (MOST_EXPORTED_STEPS).text);
  if (error)
    show_error (self, error);
  return error == nullptr;
}

void
starstep_export_dialog_save (StarstepExportDialog *self, const char *path)
{
  if (!check_steps (self))
    return;

  Trace trace = get_format (self) ? get_trace (self) : TRACE_DEFAULT;
  ExportJob *job = trace.format ? export_job_new_trace (&trace, get_run (self)) : new_picture_job (self);
  latest = (struct Latest){ adw_combo_row_get_selected (self->kind), adw_combo_row_get_selected (self->layout),
                            adw_combo_row_get_selected (self->sheet) };
  forget_job (self);
  set_working (self, true);
  self->path = g_strdup (path);
  self->cancellable = g_cancellable_new ();
  self->job = job;
  export_job_start (job, path, self->cancellable, saved_cb, self);
  self->timer = g_timeout_add (PROGRESS_MILLISECONDS, progress_cb, self);
}

static void
chosen_cb (const char *path, gpointer self)
{
  starstep_export_dialog_save (self, path);
}

static void
save_cb (StarstepExportDialog *self)
{
  const TraceFormat *format = get_format (self);
  g_autofree char *stem = g_strdelimit (g_strdup (adw_window_title_get_title (self->window->title)), "/*", '-');

  stem[path_measure_stem (stem)] = '\0';

  /* A table is not named as the problem's own file may be. */
  g_autofree char *name =
    format
      ? g_strconcat (stem, get_trace (self).sheet == SHEET_FILLED ? "-steps" : "-worksheet", format->suffix, nullptr)
      : g_strconcat (stem, picture_suffixes[adw_combo_row_get_selected (self->kind)], nullptr);
  if (check_steps (self))
    dialogs_choose_destination (GTK_WIDGET (self), _ ("Export"), name, chosen_cb);
}

static void
starstep_export_dialog_dispose (GObject *object)
{
  forget_job (STARSTEP_EXPORT_DIALOG (object));
  G_OBJECT_CLASS (starstep_export_dialog_parent_class)->dispose (object);
}

static void
starstep_export_dialog_class_init (StarstepExportDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = starstep_export_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("export-dialog"));
  gtk_widget_class_bind_template_child (widget_class, StarstepExportDialog, title);
  gtk_widget_class_bind_template_child (widget_class, StarstepExportDialog, form);
  gtk_widget_class_bind_template_child (widget_class, StarstepExportDialog, save);
  gtk_widget_class_bind_template_child (widget_class, StarstepExportDialog, kind);
  gtk_widget_class_bind_template_child (widget_class, StarstepExportDialog, layout);
  gtk_widget_class_bind_template_child (widget_class, StarstepExportDialog, scale);
  gtk_widget_class_bind_template_child (widget_class, StarstepExportDialog, sheet);
  gtk_widget_class_bind_template_child (widget_class, StarstepExportDialog, first);
  gtk_widget_class_bind_template_child (widget_class, StarstepExportDialog, last);
  gtk_widget_class_bind_template_child (widget_class, StarstepExportDialog, frames);
  gtk_widget_class_bind_template_child (widget_class, StarstepExportDialog, rate);
  gtk_widget_class_bind_template_child (widget_class, StarstepExportDialog, length);
  gtk_widget_class_bind_template_child (widget_class, StarstepExportDialog, bar);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", nullptr);
}

static void
set_up_field (GtkSpinButton *field, double least, double most, double value)
{
  gtk_spin_button_set_range (field, least, most);
  gtk_spin_button_set_increments (field, 1, 10);
  gtk_spin_button_set_value (field, value);
}

static void
starstep_export_dialog_init (StarstepExportDialog *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (nullptr);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    gtk_string_list_append (labels, _ (kinds[i].label));
  adw_combo_row_set_model (self->kind, G_LIST_MODEL (labels));
  set_up_field (self->first, 0, 1e15, 0);
  set_up_field (self->last, 0, 1e15, 0);
  set_up_field (self->frames, 2, MOST_FRAMES, USUAL_FRAMES);
  set_up_field (self->rate, 1, HIGHEST_FRAME_RATE, USUAL_FRAME_RATE);
  set_up_field (self->length, 1, MOST_LIST_LENGTH, USUAL_LIST_LENGTH);
}

void
starstep_export_dialog_open (StarstepWindow *window)
{
  StarstepExportDialog *self = g_object_new (STARSTEP_TYPE_EXPORT_DIALOG, "transient-for", window, nullptr);

  self->window = window;
  g_action_group_change_action_state (G_ACTION_GROUP (window), "play", g_variant_new_boolean (false));
  adw_combo_row_set_selected (self->kind, latest.kind);
  adw_combo_row_set_selected (self->layout, latest.layout);
  adw_combo_row_set_selected (self->sheet, latest.sheet);
  g_signal_connect_swapped (self->kind, "notify::selected", G_CALLBACK (kind_changed_cb), self);
  kind_changed_cb (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_window_set_focus (GTK_WINDOW (self), self->save);
}
