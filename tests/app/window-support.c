#include "app/window-support.h"

#include "app/window-private.h"
#include "support.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GLib drops its first table of quarks on purpose when that is full, and no suppression can name it, since GLib keeps
 * no frame pointers. So what the libraries allocate as they are loaded is not counted. */
[[gnu::section (".preinit_array"), gnu::used]] static void (*const before_libraries) (void) = __lsan_disable;
[[gnu::section (".init_array"), gnu::used]] static void (*const after_libraries) (void) = __lsan_enable;
#endif

static GtkApplication *application;
static GPtrArray *files;
static char *folder;

static void
remove_files (void)
{
  for (guint i = 0; i < files->len; i++)
    g_remove (files->pdata[i]);
  g_rmdir (folder);
}

static gboolean
wake_cb (gpointer data)
{
  return G_SOURCE_REMOVE;
}

void
window_support_init (bool with_animations)
{
  application = GTK_APPLICATION (adw_application_new (STARSTEP_APP_ID, G_APPLICATION_NON_UNIQUE));
  g_assert_true (g_application_register (G_APPLICATION (application), nullptr, nullptr));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", with_animations, nullptr);
  files = g_ptr_array_new_with_free_func (g_free);
  folder = g_dir_make_tmp ("starstep-XXXXXX", nullptr);
  g_assert_cmpint (atexit (remove_files), ==, 0);
}

const char *
write_file (const char *name, const char *text)
{
  char *path = g_build_filename (folder, name, nullptr);

  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, nullptr));
  g_ptr_array_add (files, path);
  return path;
}

void
turn_main_loop (gint64 began, const char *condition)
{
  g_autoptr (GSource) alarm = g_timeout_source_new (20);

  if (g_get_monotonic_time () - began > G_TIME_SPAN_MINUTE)
    g_error ("gave up waiting until %s", condition);
  g_source_set_callback (alarm, wake_cb, nullptr, nullptr);
  g_source_attach (alarm, nullptr);
  g_main_context_iteration (nullptr, true);
  g_source_destroy (alarm);
}

const Document *
window_document (StarstepWindow *window)
{
  return starstep_model_get_document (starstep_window_get_model (window));
}

StarstepStage *
window_stage_at (StarstepWindow *window, guint nth)
{
  return find_widget (window, STARSTEP_TYPE_STAGE, nth);
}

Player *
window_player (StarstepWindow *window)
{
  return starstep_model_get_player (starstep_window_get_model (window));
}

static void
note_cb (bool *happened)
{
  *happened = true;
}

void
settle (StarstepWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  bool painted = false;

  WAIT_UNTIL (!player_is_playing (window_player (window)));
  player_settle (window_player (window));

  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_cb), &painted);
  /* What is done during one frame, such as an edit under the pointer, is told of in the next. */
  for (guint frame = 0; frame < 2; frame++) {
    painted = false;
    gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    WAIT_UNTIL (painted && !g_main_context_pending (nullptr));
  }
  g_signal_handler_disconnect (clock, handler);
}

void
resize_window (StarstepWindow *window, int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  WAIT_UNTIL (gdk_surface_get_width (surface) <= width && gdk_surface_get_width (surface) > width - 20);
  settle (window);
  settle (window);
}

void
emit_drag (StarstepWindow *window, const char *signal, double x, double y)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (find_widget (window, STARSTEP_TYPE_STAGE, 0));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);
    if (g_strcmp0 (gtk_event_controller_get_name (controller), "edit") == 0)
      g_signal_emit_by_name (controller, signal, x, y);
  }
  settle (window);
}

StarstepWindow *
open_window (const char *path, const char *text)
{
  Options options = parse_options (WINDOW_OPTIONS, text, true);
  g_autoptr (GError) error = nullptr;
  StarstepWindow *window = starstep_window_open (application, path, &options, &error);
  g_assert_no_error (error);
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window)) > 0);
  settle (window);
  return window;
}

void
close_window (StarstepWindow *window)
{
  gpointer model = starstep_window_get_model (window);
  gpointer pages = gtk_widget_get_last_child (GTK_WIDGET (window->sidebar));

  g_object_add_weak_pointer (model, &model);
  g_object_add_weak_pointer (pages, &pages);
  /* As a paste that is under way would. What borrows the model must go all the same. */
  g_object_ref (window);
  gtk_window_destroy (GTK_WINDOW (window));
  g_object_run_dispose (G_OBJECT (window));
  g_assert_null (pages);
  g_object_unref (window);
  WAIT_UNTIL (model == nullptr);
}

void
activate (StarstepWindow *window, const char *action)
{
  GtkWidget *card = find_widget (window, STARSTEP_TYPE_CARD, player_get_active (window_player (window)));
  g_autofree char *name = nullptr;
  g_autoptr (GVariant) target = nullptr;

  g_assert_true (g_action_parse_detailed_name (action, &name, &target, nullptr));
  g_assert_true (gtk_widget_activate_action_variant (card, name, target));
  settle (window);
}

static void
add_widgets (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child; child = gtk_widget_get_next_sibling (child))
    add_widgets (child, type, found);
}

GPtrArray *
list_widgets (gpointer root, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  add_widgets (root, type, found);
  return found;
}

gpointer
find_widget (gpointer root, GType type, guint nth)
{
  g_autoptr (GPtrArray) found = list_widgets (root, type);
  return nth < found->len ? found->pdata[nth] : nullptr;
}

bool
shows_text (gpointer root, const char *text)
{
  g_autoptr (GPtrArray) labels = list_widgets (root, GTK_TYPE_LABEL);
  for (guint i = 0; i < labels->len; i++)
    if (strstr (gtk_label_get_text (labels->pdata[i]), text))
      return true;
  return false;
}

char *
hash_pixels (gpointer widget)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);

  gdk_paintable_snapshot (paintable, snapshot, width, height);
  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  char *hash = g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (surface),
                                            (gsize) height * cairo_image_surface_get_stride (surface));
  cairo_surface_destroy (surface);
  return hash;
}

void
assert_sentence (StarstepWindow *window, guint lane, const char *clue)
{
  /* The check returns the value that it found when that is not the one given. */
  g_autofree char *sentence = gtk_test_accessible_check_property (find_widget (window, STARSTEP_TYPE_STAGE, lane),
                                                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "");
  if (sentence == nullptr || !strstr (sentence, clue))
    g_error ("wanted “%s” in the sentence “%s”", clue, sentence ? sentence : "");
}

static AdwMessageDialog *
find_message (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GObject) window = g_list_model_get_object (windows, i);
    if (ADW_IS_MESSAGE_DIALOG (window) && gtk_widget_get_visible (GTK_WIDGET (window)))
      return ADW_MESSAGE_DIALOG (window);
  }
  return nullptr;
}

void
answer_message (const char *clue, const char *response)
{
  WAIT_UNTIL (find_message () != nullptr);
  assert_contains (adw_message_dialog_get_body (find_message ()), clue);

  g_autoptr (AdwMessageDialog) dialog = g_object_ref (find_message ());
  adw_message_dialog_response (dialog, response);
  gtk_window_destroy (GTK_WINDOW (dialog));
}

void
assert_message (const char *clue)
{
  answer_message (clue, "close");
}

#if GTK_CHECK_VERSION(4, 14, 0)
/* In place of GTK's, which calls a null pointer when its accessibility backend is the one for tests. */
void
gtk_accessible_announce (GtkAccessible *self, const char *message, GtkAccessibleAnnouncementPriority priority)
{
  g_assert_true (g_utf8_validate (message, -1, nullptr));
}
#endif
