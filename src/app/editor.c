#include "app/editor.h"

#include "app/drafts.h"
#include "app/widgets.h"
#include "draw/views/source.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <gtksourceview/gtksource.h>

constexpr int PAUSE_MS = 350;
/* A crash loses no more typing than this, whether or not there is a pause. */
constexpr int KEEP_MS = 300;

struct _StarstepEditor {
  GtkBox parent_instance;

  /* Template */
  GtkLabel *title;
  GtkLabel *status;
  GtkWidget *save;
  GtkTextView *view;
  GtkLabel *trouble;

  /* Borrowed */
  StarstepModel *model;
  GtkTextBuffer *buffer;
  GtkTextTag *fault;

  guint lane;
  const char *name;    /* interned: the heuristic whose text is shown */
  const char *applied; /* interned: its text in the run */
  char *draft;         /* the path at which typing is kept */
  char *refusal;       /* why the text typed could not be applied or kept */
  char *basis;         /* the text before the typing that is not yet kept */
  guint timer;
  guint keep_timer;
  bool filling;
};

G_DEFINE_FINAL_TYPE (StarstepEditor, starstep_editor, GTK_TYPE_BOX)

static void
refuse (StarstepEditor *self, const GError *error)
{
  g_free (self->refusal);
  self->refusal = error ? g_utf8_make_valid (error->message, -1) : nullptr;
}

/* Keeps what was typed since the last time, if anything. */
static void
keep (StarstepEditor *self)
{
  g_autoptr (GError) error = nullptr;

  if (self->keep_timer == 0)
    return;

  g_autofree char *text = text_view_dup_text (self->view);
  g_clear_handle_id (&self->keep_timer, g_source_remove);
  if (drafts_save (self->model, self->draft, text, self->basis, &error)) {
    g_free (self->basis);
    self->basis = g_steal_pointer (&text);
  }
  refuse (self, error);
}

/* Keeps the text, and stops waiting for a pause. */
static void
leave (StarstepEditor *self)
{
  keep (self);
  g_clear_handle_id (&self->timer, g_source_remove);
}

static gboolean
keep_cb (gpointer data)
{
  keep (data);
  return G_SOURCE_REMOVE;
}

static gboolean
pause_cb (gpointer data)
{
  StarstepEditor *self = data;
  g_autofree char *text = text_view_dup_text (self->view);
  g_autoptr (GError) error = nullptr;

  leave (self);
  if (!starstep_model_set_heuristic (self->model, self->lane, self->name, text, &error))
    refuse (self, error);
  /* The model tells of it at the next frame, by when more may have been typed. */
  self->applied = drafts_get_text (&player_get_run (starstep_model_get_player (self->model), self->lane)->spec);
  starstep_model_wake (self->model);
  return G_SOURCE_REMOVE;
}

static void
typed_cb (StarstepEditor *self)
{
  if (self->filling || self->name == nullptr)
    return;
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (PAUSE_MS, pause_cb, self);
  if (self->keep_timer == 0)
    self->keep_timer = g_timeout_add (KEEP_MS, keep_cb, self);
}

/* A heuristic from a file of the user's own is written back only on request. */
static void
show_status (StarstepEditor *self)
{
  g_autofree char *text = text_view_dup_text (self->view);
  const char *saved =
    g_str_equal (self->name, self->draft) ? nullptr : drafts_get_text (&(RunSpec){ .heuristic = self->name });
  bool differs = saved && !drafts_are_alike (saved, text);

  gtk_widget_set_visible (self->save, differs);
  label_update (self->status, differs ? _ ("Changed; a draft is kept")
                              : saved ? _ ("As in the file · applied as you type")
                                      : _ ("Kept and applied as you type"));
}

static void
save_cb (StarstepEditor *self)
{
  g_autofree char *text = text_view_dup_text (self->view);
  g_autoptr (GFile) file = g_file_new_for_path (self->name);
  g_autoptr (GError) error = nullptr;

  keep (self);

  const char *kept = drafts_get_text (&(RunSpec){ .heuristic = self->draft });
  if (g_file_replace_contents (file, text, strlen (text), nullptr, false, G_FILE_CREATE_NONE, nullptr, nullptr,
                               &error) &&
      kept && drafts_are_alike (kept, text))
    g_unlink (self->draft);
  refuse (self, error);
  show_status (self);
  starstep_model_wake (self->model);
}

static void
show_text (StarstepEditor *self, const Run *run)
{
  const char *text = drafts_get_text (&run->spec);
  g_autofree char *draft = drafts_get_path (run->problem, run->spec.heuristic);
  g_autofree char *typed = text_view_dup_text (self->view);
  g_autofree char *label = run_dup_heuristic_label (run);
  bool same_file = self->name == run->spec.heuristic && g_strcmp0 (draft, self->draft) == 0;

  if (!same_file || text != self->applied) {
    if (!same_file || text == nullptr || !drafts_are_alike (text, typed)) {
      leave (self);
      refuse (self, nullptr);
      g_free (self->basis);
      self->basis = g_strdup (text);
      self->filling = true;
      /* Undo brings back what a reloaded file replaced, but does not lead into another file. */
      (same_file ? gtk_text_buffer_begin_user_action : gtk_text_buffer_begin_irreversible_action) (self->buffer);
      GtkTextIter start;
      GtkTextIter end;
      gtk_text_buffer_get_bounds (self->buffer, &start, &end);
      gtk_text_buffer_delete (self->buffer, &start, &end);
      gtk_text_buffer_insert (self->buffer, &start, text ? text : "", -1);
      (same_file ? gtk_text_buffer_end_user_action : gtk_text_buffer_end_irreversible_action) (self->buffer);
      gtk_text_buffer_get_start_iter (self->buffer, &start);
      gtk_text_buffer_place_cursor (self->buffer, &start);
      self->filling = false;
    }
    self->applied = text;
  }
  self->name = run->spec.heuristic;
  g_free (self->draft);
  self->draft = g_steal_pointer (&draft);
  gtk_source_buffer_set_highlight_syntax (GTK_SOURCE_BUFFER (self->buffer), run_spec_is_scripted (&run->spec));
  gtk_source_view_set_tab_width (GTK_SOURCE_VIEW (self->view), run_spec_is_scripted (&run->spec) ? 2 : 16);
  label_update (self->title, label);
  show_status (self);
}

/* Messages begin "NAME:LINE: " or "NAME: ". */
static void
show_trouble (StarstepEditor *self, const char *message)
{
  char *rest = message && g_str_has_prefix (message, self->name) ? (char *) message + strlen (self->name) : nullptr;
  guint64 line = rest && *rest == ':' ? g_ascii_strtoull (rest + 1, &rest, 10) : 0;
  const char *words = rest ? rest + strspn (rest, ": ") : message ? message : "";
  g_autofree char *markup =
    line ? g_markup_printf_escaped (_ ("<b>Line %u:</b> %s"), (guint) line, words) : g_markup_escape_text (words, -1);
  GtkTextIter start;
  GtkTextIter end;

  if (g_str_equal (markup, gtk_label_get_label (self->trouble)))
    return;
  gtk_label_set_markup (self->trouble, markup);
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), message != nullptr);
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->fault, &start, &end);
  if (line > 0) {
    gtk_text_buffer_get_iter_at_line (self->buffer, &start,
                                      (int) MIN (line, (guint) gtk_text_buffer_get_line_count (self->buffer)) - 1);
    end = start;
    gtk_text_iter_forward_line (&end);
    gtk_text_buffer_apply_tag (self->buffer, self->fault, &start, &end);
  }
}

static void
model_changed_cb (StarstepEditor *self, Change changes)
{
  const Document *document = starstep_model_get_document (self->model);
  const Run *run = self->lane < document->n_lanes ? player_get_run (document->player, self->lane) : nullptr;

  if (run == nullptr || !source_view.suits (run)) {
    leave (self);
    self->name = nullptr;
    return;
  }
  if (changes & CHANGE_RUNS)
    show_text (self, run);
  if (changes & CHANGE_DETAILS && self->name)
    show_trouble (self, self->refusal ? self->refusal
                        : run_get_failure (run)
                          ? run_get_failure (run)->message
                          : inspector_get_audit (starstep_model_get_inspector (self->model), self->lane).error);
}

static void
show_style (StarstepEditor *self)
{
  bool dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  g_autofree char *ground = g_strdup_printf ("#%06x", palette_get (dark)->fault.soft);

  gtk_source_buffer_set_style_scheme (
    GTK_SOURCE_BUFFER (self->buffer),
    gtk_source_style_scheme_manager_get_scheme (gtk_source_style_scheme_manager_get_default (),
                                                dark ? "Adwaita-dark" : "Adwaita"));
  g_object_set (self->fault, "paragraph-background", ground, nullptr);
}

/* Also when the window closes. */
static void
starstep_editor_unroot (GtkWidget *widget)
{
  leave (STARSTEP_EDITOR (widget));
  GTK_WIDGET_CLASS (starstep_editor_parent_class)->unroot (widget);
}

static void
starstep_editor_finalize (GObject *object)
{
  g_free (STARSTEP_EDITOR (object)->draft);
  g_free (STARSTEP_EDITOR (object)->basis);
  g_free (STARSTEP_EDITOR (object)->refusal);
  G_OBJECT_CLASS (starstep_editor_parent_class)->finalize (object);
}

static gboolean
starstep_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (STARSTEP_EDITOR (widget)->view));
}

static void
starstep_editor_class_init (StarstepEditorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = starstep_editor_finalize;
  widget_class->unroot = starstep_editor_unroot;
  widget_class->grab_focus = starstep_editor_grab_focus;
  gtk_source_init ();
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("editor"));
  gtk_widget_class_bind_template_child (widget_class, StarstepEditor, title);
  gtk_widget_class_bind_template_child (widget_class, StarstepEditor, status);
  gtk_widget_class_bind_template_child (widget_class, StarstepEditor, save);
  gtk_widget_class_bind_template_child (widget_class, StarstepEditor, view);
  gtk_widget_class_bind_template_child (widget_class, StarstepEditor, trouble);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
}

static void
starstep_editor_init (StarstepEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->buffer = gtk_text_view_get_buffer (self->view);
  self->fault = gtk_text_buffer_create_tag (self->buffer, "fault", "underline", PANGO_UNDERLINE_ERROR, nullptr);
  gtk_source_buffer_set_language (
    GTK_SOURCE_BUFFER (self->buffer),
    gtk_source_language_manager_get_language (gtk_source_language_manager_get_default (), "lua"));
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (typed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (show_style), self,
                           G_CONNECT_SWAPPED);
  show_style (self);
}

GtkWidget *
starstep_editor_new (StarstepModel *model, guint lane)
{
  StarstepEditor *self = g_object_new (STARSTEP_TYPE_EDITOR, nullptr);

  self->model = model;
  self->lane = lane;
  starstep_model_watch (model, G_CALLBACK (model_changed_cb), self);
  model_changed_cb (self, CHANGE_RUNS | CHANGE_DETAILS);
  return GTK_WIDGET (self);
}
