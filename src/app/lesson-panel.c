#include "app/lesson-panel.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

/* Of more stops than this, only those around the present one have a button. */
static constexpr guint MOST_BUTTONS = 8;
/* A longer text scrolls. */
static constexpr int MOST_LINES = 6;
static constexpr int LEAST_LINES_TO_WRITE = 2;
static constexpr int BADGE_ROOM = 100;

struct _StarstepLessonPanel {
  GtkBox parent_instance;

  /* Template */
  GtkLabel *title;
  GtkEditable *title_entry;
  GtkBox *stops;
  GtkWidget *notes_button;
  GtkWidget *reading_tools;
  GtkWidget *extras;
  GtkWidget *passing;
  GtkWidget *writing_tools;
  GtkWidget *badge;
  GtkScrolledWindow *reader;
  GtkLabel *paragraph;
  GtkScrolledWindow *writer;
  GtkTextView *view;
  GtkLabel *hint;

  Lesson *lesson; /* borrowed */
  bool hidden;
  bool writing;
  bool notes;
  bool filling;
};

G_DEFINE_FINAL_TYPE (StarstepLessonPanel, starstep_lesson_panel, GTK_TYPE_BOX)

static guint written_signal;

static void
typed_cb (StarstepLessonPanel *self, gpointer source)
{
  g_autofree char *text = text_view_dup_text (self->view);

  if (self->filling)
    return;
  if (source == self->title_entry)
    lesson_set_title (self->lesson, gtk_editable_get_text (self->title_entry));
  else
    (starstep_lesson_panel_shows_notes (self) ? lesson_set_notes : lesson_set_text) (self->lesson, text);
  g_signal_emit (self, written_signal, 0);
}

static void
show_stops (StarstepLessonPanel *self)
{
  guint count = self->lesson->stops->len;
  guint index =
    MIN (MAX (self->lesson->at, MOST_BUTTONS / 2) - MOST_BUTTONS / 2, MAX (count, MOST_BUTTONS) - MOST_BUTTONS);

  for (GtkWidget *button = gtk_widget_get_next_sibling (self->notes_button); button;
       button = gtk_widget_get_next_sibling (button), index++) {
    g_autofree char *number = g_strdup_printf ("%u", index + 1);
    g_autofree char *name = g_strdup_printf (_ ("Stop %u of %u"), index + 1, count);

    gtk_widget_set_visible (button, index < count);
    gtk_button_set_label (GTK_BUTTON (button), number);
    gtk_widget_set_tooltip_text (button, name);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", (int) index);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->stops), count > 0);
}

/* With the width that a task's badge leaves, if it is one. */
static int
measure_text (StarstepLessonPanel *self, const char *text, bool is_task)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self->paragraph), text);
  int width = gtk_widget_get_width (GTK_WIDGET (self)) - (is_task ? BADGE_ROOM : 0);
  int height;

  width -= self->writing ? 2 * (gtk_text_view_get_left_margin (self->view) + 1) : 0;
  pango_layout_set_width (layout, width > 0 ? width * PANGO_SCALE : -1);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_get_pixel_size (layout, nullptr, &height);
  return height;
}

/* All stops have the height of the longest, so that the panes do not jump. */
static void
set_height (StarstepLessonPanel *self)
{
  int line = measure_text (self, "", false);
  int height = self->writing ? LEAST_LINES_TO_WRITE * line : line;

  if (starstep_lesson_panel_shows_notes (self))
    height = MAX (height, measure_text (self, gtk_label_get_text (self->paragraph), false));
  for (guint i = 0; i < self->lesson->stops->len; i++) {
    const Stop *stop = self->lesson->stops->pdata[i];
    height = MAX (height, measure_text (self, wording_get (stop->text), stop->is_task));
  }
  height = MIN (height, MOST_LINES * line);
  gtk_scrolled_window_set_min_content_height (self->reader, height);
  gtk_scrolled_window_set_min_content_height (self->writer, height + 2 * gtk_text_view_get_top_margin (self->view));
}

static gboolean
fit_cb (GtkWidget *self, GdkFrameClock *clock, gpointer data)
{
  set_height (STARSTEP_LESSON_PANEL (self));
  return G_SOURCE_REMOVE;
}

/* A size may not be changed while the widgets are being given theirs. */
static void
resized_cb (GtkWidget *self)
{
  gtk_widget_add_tick_callback (self, fit_cb, nullptr, nullptr);
}

static void
show_texts (StarstepLessonPanel *self, const Stop *stop)
{
  const char *title = wording_get (self->lesson->title);
  const char *text = stop ? wording_get (stop->text) : self->lesson->notes;
  g_autofree char *trimmed = g_strchomp (g_strdup (text));
  g_autofree char *typed = text_view_dup_text (self->view);

  label_update (self->title, *title ? title : self->lesson->stops->len ? _ ("Lesson") : _ ("Notes"));
  if (!g_str_equal (trimmed, gtk_label_get_text (self->paragraph)))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->reader), 0);
  label_update (self->paragraph, trimmed);
  label_update (self->hint, *text  ? ""
                            : stop ? _ ("What should the student see here?")
                                   : _ ("Notes for whoever opens this document. To make it a lesson, bring the search "
                                        "to a telling step and add a stop."));
  set_height (self);
  self->filling = true;
  if (!g_str_equal (title, gtk_editable_get_text (self->title_entry)))
    gtk_editable_set_text (self->title_entry, title);
  /* This also empties the buffer's undo history, which is that of another text. */
  if (!g_str_equal (text, typed))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view), text, -1);
  self->filling = false;
}

void
starstep_lesson_panel_refresh (StarstepLessonPanel *self, bool slide)
{
  bool has_stops = self->lesson->stops->len > 0;
  bool has_notes = *self->lesson->notes && !slide;

  self->writing &= !slide;
  self->notes &= has_notes || self->writing;

  const Stop *stop = self->notes ? nullptr : lesson_get_stop (self->lesson);
  gtk_widget_set_visible (GTK_WIDGET (self), self->writing || (!self->hidden && (has_stops || has_notes)));
  gtk_widget_set_visible (GTK_WIDGET (self->title), !self->writing);
  gtk_widget_set_visible (self->reading_tools, !self->writing);
  gtk_widget_set_visible (GTK_WIDGET (self->reader), !self->writing);
  gtk_widget_set_visible (GTK_WIDGET (self->title_entry), self->writing);
  gtk_widget_set_visible (self->writing_tools, self->writing);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->writer)), self->writing);
  gtk_widget_set_visible (self->notes_button, has_notes || self->writing);
  gtk_widget_set_visible (self->passing, has_stops);
  gtk_widget_set_visible (self->extras, !slide);
  gtk_widget_set_visible (self->badge, stop && stop->is_task && !self->writing);
  widget_update_class (GTK_WIDGET (self), "task", stop && stop->is_task);
  show_stops (self);
  show_texts (self, stop);
}

void
starstep_lesson_panel_set_lesson (StarstepLessonPanel *self, Lesson *lesson)
{
  self->lesson = lesson;
  self->hidden = self->writing = self->notes = false;
}

void
starstep_lesson_panel_set_hidden (StarstepLessonPanel *self, bool hidden)
{
  self->hidden = hidden;
  self->writing &= !hidden;
}

void
starstep_lesson_panel_set_writing (StarstepLessonPanel *self, bool writing)
{
  self->writing = writing;
  self->hidden = false;
}

bool
starstep_lesson_panel_is_writing (StarstepLessonPanel *self)
{
  return self->writing;
}

void
starstep_lesson_panel_show_notes (StarstepLessonPanel *self, bool notes)
{
  self->notes = notes;
}

bool
starstep_lesson_panel_shows_notes (StarstepLessonPanel *self)
{
  return self->notes || self->lesson->stops->len == 0;
}

void
starstep_lesson_panel_take_keys (StarstepLessonPanel *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
starstep_lesson_panel_class_init (StarstepLessonPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  written_signal = g_signal_new ("written", STARSTEP_TYPE_LESSON_PANEL, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                                 G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("lesson-panel"));
  gtk_widget_class_bind_template_child (widget_class, StarstepLessonPanel, title);
  gtk_widget_class_bind_template_child (widget_class, StarstepLessonPanel, title_entry);
  gtk_widget_class_bind_template_child (widget_class, StarstepLessonPanel, stops);
  gtk_widget_class_bind_template_child (widget_class, StarstepLessonPanel, notes_button);
  gtk_widget_class_bind_template_child (widget_class, StarstepLessonPanel, reading_tools);
  gtk_widget_class_bind_template_child (widget_class, StarstepLessonPanel, extras);
  gtk_widget_class_bind_template_child (widget_class, StarstepLessonPanel, passing);
  gtk_widget_class_bind_template_child (widget_class, StarstepLessonPanel, writing_tools);
  gtk_widget_class_bind_template_child (widget_class, StarstepLessonPanel, badge);
  gtk_widget_class_bind_template_child (widget_class, StarstepLessonPanel, reader);
  gtk_widget_class_bind_template_child (widget_class, StarstepLessonPanel, paragraph);
  gtk_widget_class_bind_template_child (widget_class, StarstepLessonPanel, writer);
  gtk_widget_class_bind_template_child (widget_class, StarstepLessonPanel, view);
  gtk_widget_class_bind_template_child (widget_class, StarstepLessonPanel, hint);
}

static void
starstep_lesson_panel_init (StarstepLessonPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < MOST_BUTTONS; i++)
    gtk_box_append (self->stops, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", false, "action-target",
                                               g_variant_new_int32 ((int) i), "action-name", "win.stop", nullptr));
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->reader), "notify::page-size",
                           G_CALLBACK (resized_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->writer), "notify::page-size",
                           G_CALLBACK (resized_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->title_entry, "changed", G_CALLBACK (typed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_text_view_get_buffer (self->view), "changed", G_CALLBACK (typed_cb), self,
                           G_CONNECT_SWAPPED);
}
