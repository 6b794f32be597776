#include "app/audit-pane.h"
#include "app/card-private.h"
#include "app/editor.h"

#include "app/widgets.h"
#include "draw/legend.h"
#include "draw/painter.h"
#include "draw/views/source.h"
#include "draw/views/views.h"
#include "player/narration.h"
#include "player/why.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr double BUTTON_ZOOM = 1.4;
constexpr int KEY_PAN = 60;
/* In pixels. */
constexpr int NARROWEST_TITLED = 520;
constexpr int NARROWEST_WORDY = 450;
constexpr int NARROWEST_DOCKED = 430;
constexpr int NARROWEST_DOCKED_ITERATIVE = 590;
constexpr int LOWEST_WITH_CONVENTIONS = 350;
constexpr int LOWEST_STAGE = 220;
constexpr int LOWEST_TEACHING_STAGE = 300;

G_DEFINE_FINAL_TYPE (StarstepCard, starstep_card, GTK_TYPE_BOX)

const Run *
card_get_run (StarstepCard *self)
{
  return player_get_run (starstep_model_get_player (self->model), self->lane);
}

static bool
is_active (StarstepCard *self)
{
  return player_get_active (starstep_model_get_player (self->model)) == self->lane;
}

static Playback *
get_playback (StarstepCard *self)
{
  return is_active (self) ? starstep_model_get_playback (self->model) : nullptr;
}

/* A solution is played on the kind's map or on its board, whatever view was chosen. */
static const ViewClass *
choose_view (StarstepCard *self)
{
  const Run *run = card_get_run (self);
  const ViewClass *map = painter_find (run->problem)->map;

  if (get_playback (self))
    return map ? map : &board_view;
  if (g_strcmp0 (self->preferred_view, source_view.name) == 0 && source_view.suits (run))
    return &source_view;
  return views_find (run, self->preferred_view);
}

/* The audit takes the place of the whole stage. */
static bool
wants_audit (StarstepCard *self)
{
  return g_strcmp0 (self->preferred_view, "audit") == 0 && !get_playback (self) &&
         run_is_informed (card_get_run (self));
}

static void
show_tools (StarstepCard *self, const ViewClass *view)
{
  bool audits = wants_audit (self);

  if (view == &source_view && self->editor == nullptr) {
    self->editor = starstep_editor_new (self->model, self->lane);
    gtk_overlay_add_overlay (self->overlay, self->editor);
  }
  if (audits && self->audit == nullptr) {
    self->audit =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", starstep_audit_pane_new (self->model, self->lane),
                    "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling", false, "vexpand", true, nullptr);
    gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (self->audit))),
                                      true);
    gtk_box_insert_child_after (GTK_BOX (self), self->audit, GTK_WIDGET (self->overlay));
  }
  if (self->editor)
    gtk_widget_set_visible (self->editor, view == &source_view);
  if (self->audit)
    gtk_widget_set_visible (self->audit, audits);
  gtk_widget_set_visible (GTK_WIDGET (self->overlay), !audits);
}

static void
fill_view_menu (StarstepCard *self, const ViewClass *view)
{
  const ViewClass *views[MAX_VIEWS];
  GMenu *menu = starstep_chooser_reset (self->view, wants_audit (self) ? _ ("Audit") : _ (view->label));
  g_autoptr (GMenu) colours = g_menu_new ();

  for (guint i = 0, count = views_list (card_get_run (self), views); i < count; i++)
    menu_append_choice (menu, _ (views[i]->label), "card.view", views[i]->name);
  if (source_view.suits (card_get_run (self)))
    menu_append_choice (menu, _ (source_view.label), "card.view", source_view.name);
  if (run_is_informed (card_get_run (self)))
    menu_append_choice (menu, _ ("Audit"), "card.view", "audit");
  for (Shade shade = 0; shade < N_SHADES && view->uses_shade; shade++)
    if (shade != SHADE_DIFFERENCE || starstep_model_get_document (self->model)->n_lanes > 1)
      menu_append_choice (colours, _ (shades[shade].label), "win.shade", shades[shade].name);
  if (view->uses_shade)
    g_menu_append_section (menu, _ ("Colour by"), G_MENU_MODEL (colours));
  action_update (self->actions, "view", g_variant_new_string (wants_audit (self) ? "audit" : view->name));
}

static void
show_view (StarstepCard *self, bool keep_camera)
{
  const ViewClass *view = choose_view (self);

  starstep_stage_set_view (self->stage, view, keep_camera);
  gtk_widget_set_visible (self->zoom, view->uses_camera);
  gtk_widget_queue_allocate (gtk_widget_get_parent (self->zoom));
  fill_view_menu (self, view);
  show_tools (self, view);
}

static void
show_run (StarstepCard *self, const Run *run)
{
  GMenu *menu = starstep_chooser_reset (self->algorithm, run_get_algorithm_label (run));
  g_autofree char *conventions = narrate_conventions (run);
  bool weighted = run->spec.search.algorithm == ALGORITHM_ASTAR && run->spec.search.weight != WEIGHT_ONE;

  for (Algorithm algorithm = 0; algorithm < N_ALGORITHMS; algorithm++) {
    menu_append_choice (menu, _ (algorithm_get_info (algorithm)->label), "card.algorithm",
                        algorithm_get_info (algorithm)->name);
    if (algorithm == ALGORITHM_ASTAR)
      menu_append_choice (menu, _ ("Weighted A*"), "card.algorithm", "weighted");
  }
  action_update (self->actions, "algorithm",
                 g_variant_new_string (weighted ? "weighted" : algorithm_get_info (run->spec.search.algorithm)->name));
  card_fill_heuristic_menu (self, run);
  if (search_get_options (run->search)->weight != WEIGHT_ONE) {
    g_autofree char *weight = run_spec_get (&run->spec, "weight");
    g_autofree char *rest = g_steal_pointer (&conventions);
    conventions = g_strdup_printf ("f = g + %s × h · %s", weight, rest);
  }
  label_update (self->conventions, conventions);
}

static void
show_buttons (StarstepCard *self, const Run *run, Change changes)
{
  const Playback *playback = get_playback (self);
  const char *page = nullptr;

  if (playback)
    page = "playback";
  else if (run_shows_end (run) && search_get_status (run->search) == SEARCH_SOLVED)
    page = "solved";
  else if (run_shows_end (run) && run->verdict == VERDICT_NOT_OPTIMAL && run->space->target == TARGET_ONE_PATH)
    page = "ruled-out";
  else if (run_shows_end (run) && search_get_limit (run->search) == LIMIT_MEMORY && !run_is_iterative (run))
    page = "stopped";
  Cause cause = {};
  if (changes & CHANGE_DETAILS)
    gtk_widget_set_visible (self->cause, page && !playback && why_not_optimal (run, &cause));
  g_free (cause.text);
  gtk_widget_set_visible (GTK_WIDGET (self->buttons), page != nullptr);
  if (page)
    gtk_stack_set_visible_child_name (self->buttons, page);
  if (playback)
    button_show_playing (self->playback_play, playback->playing);
}

/* The zoom buttons have a place beside the counts if there is room, and else lie over them while they are wanted. */
static void
fit_size (StarstepCard *self, const Run *run, Manner manner)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  bool docks = gtk_widget_get_visible (self->zoom) && !manner.slide &&
               width >= (run_is_iterative (run) ? NARROWEST_DOCKED_ITERATIVE : NARROWEST_DOCKED);
  StarstepChooser *choosers[] = { self->algorithm, self->heuristic, self->view };
  GtkRequisition zoom;

  gtk_widget_get_preferred_size (self->zoom, nullptr, &zoom);
  starstep_stage_reserve_corner (self->stage, docks ? zoom.width + 10 : 0);
  if (docks != gtk_widget_has_css_class (self->zoom, "docked"))
    gtk_widget_queue_allocate (GTK_WIDGET (self->overlay));
  widget_update_class (self->zoom, "docked", docks);
  label_update (GTK_LABEL (gtk_button_get_child (self->solution)),
                width >= NARROWEST_WORDY ? _ ("Play Solution") : _ ("Play"));
  for (guint i = 0; i < G_N_ELEMENTS (choosers); i++)
    starstep_chooser_show_title (choosers[i], width == 0 || width >= NARROWEST_TITLED);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self->stage),
                                       manner.slide || manner.predicting ? LOWEST_TEACHING_STAGE : LOWEST_STAGE);
}

static void
model_changed_cb (StarstepCard *self, Change changes)
{
  const Player *player = starstep_model_get_player (self->model);
  Manner manner = starstep_model_get_manner (self->model);
  int room = gtk_widget_get_height (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW));

  /* Pseudocode takes the room of the pane that is not in use. */
  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->lane < player_count_lanes (player) && (!manner.pseudocode || is_active (self)));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->algorithm)), !manner.slide);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->conventions)),
                          !manner.slide && (room == 0 || room >= LOWEST_WITH_CONVENTIONS));
  if (self->lane >= player_count_lanes (player)) {
    /* The size group would keep room in the other pane for these lines. */
    label_update (self->conventions, "");
    return;
  }

  const Run *run = card_get_run (self);
  if (changes & CHANGE_RUNS)
    show_run (self, run);
  if (changes & CHANGE_RUNS || choose_view (self) != starstep_stage_get_view (self->stage) ||
      wants_audit (self) == gtk_widget_get_visible (GTK_WIDGET (self->overlay)))
    show_view (self, !(changes & CHANGE_PROBLEM) || changes & CHANGE_EDIT);
  show_buttons (self, run, changes);
  action_update (self->actions, "follow", g_variant_new_boolean (starstep_stage_get_camera (self->stage)->follow));
  widget_update_class (GTK_WIDGET (self), "in-use", is_active (self) && !player_is_linked (player));
  fit_size (self, run, manner);
  if (changes & CHANGE_DETAILS)
    starstep_stage_tell (self->stage);
  gtk_widget_queue_draw (GTK_WIDGET (self->stage));
}

static void
algorithm_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  StarstepCard *self = data;
  const char *name = g_variant_get_string (value, nullptr);
  bool weighted = g_str_equal (name, "weighted");
  RunSpec spec = document_get_spec (starstep_model_get_document (self->model), self->lane);

  if (!run_spec_set (&spec, "algorithm", weighted ? "astar" : name, nullptr))
    return;
  spec.search.weight = !weighted ? WEIGHT_ONE : spec.search.weight != WEIGHT_ONE ? spec.search.weight : 2 * WEIGHT_ONE;
  starstep_model_set_spec (self->model, self->lane, &spec);
}

static void
use_idastar_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  StarstepCard *self = data;
  starstep_model_set_run_option (self->model, self->lane, "algorithm", "idastar");
}

static void
view_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  StarstepCard *self = data;

  starstep_model_close_playback (self->model);
  player_set_active (starstep_model_get_player (self->model), self->lane);
  starstep_card_prefer_view (self, g_variant_get_string (value, nullptr));
}

static void
zoom_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  StarstepCard *self = data;
  Camera *camera = starstep_stage_get_camera (self->stage);
  int steps = g_variant_get_int32 (value);

  if (steps == 0)
    *camera = (Camera){ .follow = true };
  else
    starstep_stage_zoom (self->stage, pow (BUTTON_ZOOM, steps));
  starstep_model_wake (self->model);
}

static void
pan_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  StarstepCard *self = data;
  int right;
  int down;

  g_variant_get (value, "(ii)", &right, &down);
  camera_pan (starstep_stage_get_camera (self->stage), -right * KEY_PAN, -down * KEY_PAN);
  starstep_model_wake (self->model);
}

static void
follow_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  StarstepCard *self = data;
  Camera *camera = starstep_stage_get_camera (self->stage);

  if (g_variant_get_boolean (value))
    camera->follow = true;
  else
    camera_pan (camera, 0, 0);
  starstep_model_wake (self->model);
}

static void
solution_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  StarstepCard *self = data;
  const Run *run = card_get_run (self);

  if (run_shows_end (run) && search_get_status (run->search) == SEARCH_SOLVED)
    starstep_model_open_playback (self->model, self->lane);
}

static gboolean
place_cb (StarstepCard *self, GtkWidget *child, GdkRectangle *place)
{
  PaneLayout layout = starstep_stage_lay_out (self->stage);
  Rect corner = gtk_widget_has_css_class (self->zoom, "docked") ? layout.counts
                : layout.heading.height > 0
                  ? layout.heading
                  : (Rect){ layout.view.x, layout.view.y, layout.view.width, PANE_COUNTS_HEIGHT };
  Rect home = child == self->zoom ? corner : layout.sentence;
  GtkRequisition size;

  gtk_widget_get_preferred_size (child, nullptr, &size);
  if (child == self->editor) {
    Rect room = source_view_get_room (layout.view);
    *place = (GdkRectangle){ (int) room.x, (int) room.y, (int) room.width, (int) room.height };
    gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place->width, &size.height, nullptr, nullptr, nullptr);
    place->height = MAX (place->height, size.height);
    return true;
  }
  *place = (GdkRectangle){ (int) (home.x + home.width) - size.width - (child == self->zoom ? 2 : 8),
                           (int) (rect_middle_y (home) - size.height / 2.0), size.width, size.height };
  return true;
}

static void
starstep_card_finalize (GObject *object)
{
  g_object_unref (STARSTEP_CARD (object)->actions);
  G_OBJECT_CLASS (starstep_card_parent_class)->finalize (object);
}

static void
starstep_card_class_init (StarstepCardClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = starstep_card_finalize;
  g_type_ensure (STARSTEP_TYPE_CHOOSER);
  g_type_ensure (STARSTEP_TYPE_STAGE);
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("card"));
  gtk_widget_class_bind_template_child (widget_class, StarstepCard, algorithm);
  gtk_widget_class_bind_template_child (widget_class, StarstepCard, heuristic);
  gtk_widget_class_bind_template_child (widget_class, StarstepCard, view);
  gtk_widget_class_bind_template_child (widget_class, StarstepCard, conventions);
  gtk_widget_class_bind_template_child (widget_class, StarstepCard, overlay);
  gtk_widget_class_bind_template_child (widget_class, StarstepCard, cause);
  gtk_widget_class_bind_template_child (widget_class, StarstepCard, solution);
  gtk_widget_class_bind_template_child (widget_class, StarstepCard, stage);
  gtk_widget_class_bind_template_child (widget_class, StarstepCard, zoom);
  gtk_widget_class_bind_template_child (widget_class, StarstepCard, buttons);
  gtk_widget_class_bind_template_child (widget_class, StarstepCard, playback_play);
  gtk_widget_class_bind_template_callback (widget_class, place_cb);
}

static void
starstep_card_init (StarstepCard *self)
{
  static const GActionEntry entries[] = {
    { "algorithm", algorithm_cb, "s", "''" },
    { "use-idastar", use_idastar_cb },
    { "view", view_cb, "s", "''" },
    { "zoom", zoom_cb, "i" },
    { "pan", pan_cb, "(ii)" },
    { "follow", nullptr, nullptr, "true", follow_cb },
    { "solution", solution_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries), self);
  card_heuristic_init (self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "card", G_ACTION_GROUP (self->actions));
  starstep_stage_set_buttons (self->stage, GTK_WIDGET (self->buttons));
}

void
starstep_card_bind (StarstepCard *self, StarstepModel *model, guint lane)
{
  self->model = model;
  self->lane = lane;
  starstep_stage_bind (self->stage, model, lane);
  g_signal_connect_object (self->stage, "resize", G_CALLBACK (starstep_model_wake), model, G_CONNECT_SWAPPED);
  starstep_model_watch (model, G_CALLBACK (model_changed_cb), self);
}

const ViewClass *
starstep_card_get_view (StarstepCard *self)
{
  return starstep_stage_get_view (self->stage);
}

StarstepStage *
starstep_card_get_stage (StarstepCard *self)
{
  return self->stage;
}

void
starstep_card_prefer_view (StarstepCard *self, const char *name)
{
  self->preferred_view = g_intern_string (name);
  starstep_model_wake (self->model);
}

void
starstep_card_edit (StarstepCard *self)
{
  starstep_card_prefer_view (self, source_view.name);
  show_view (self, false);
  if (self->editor)
    gtk_widget_grab_focus (self->editor);
}

const char *
starstep_card_get_preferred_view (StarstepCard *self)
{
  return self->preferred_view;
}

void
starstep_card_align (StarstepCard *self, GtkSizeGroup *group)
{
  gtk_size_group_add_widget (group, GTK_WIDGET (self->conventions));
}
