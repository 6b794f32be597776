#include "app/fact-grid.h"
#include "app/pages.h"
#include "app/widgets.h"
#include "draw/board.h"
#include "draw/portrait.h"
#include "draw/spots.h"
#include "player/facts.h"
#include "player/why.h"

#include <glib/gi18n.h>

constexpr int PORTRAIT_WIDTH = 260;

struct _StarstepStatePage {
  GtkBox parent_instance;

  /* Template */
  GtkLabel *title;
  GtkLabel *method;
  GtkDrawingArea *portrait;
  StarstepFactGrid *facts;
  GtkWidget *why;
  GtkLabel *why_title;
  GtkLabel *why_text;
  GtkButton *offer;
  GtkWidget *edit_value;
  GtkWidget *ends;
  GtkWidget *other;
  GtkLabel *other_title;
  StarstepFactGrid *other_facts;
  GtkWidget *goal;
  GtkDrawingArea *goal_picture;
  GtkWidget *hint;

  StarstepModel *model; /* borrowed */
  const char *offered_tie_break;
};

G_DEFINE_FINAL_TYPE (StarstepStatePage, starstep_state_page, GTK_TYPE_BOX)

static guint
get_lane (StarstepStatePage *self)
{
  return player_get_active (starstep_model_get_player (self->model));
}

/* The scene of the active pane, with the current node as its selection if it has none. */
static Scene
get_subject (StarstepStatePage *self)
{
  Scene scene = starstep_model_get_scene (self->model, get_lane (self));

  if (scene.selected_state == nullptr) {
    scene.selected = search_get_current (scene.run->search);
    scene.selected_state = search_get_node (scene.run->search, scene.selected).state;
  }
  return scene;
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  StarstepStatePage *self = data;
  Canvas canvas = starstep_model_get_canvas (self->model, cr);
  Scene scene = starstep_model_get_scene (self->model, get_lane (self));

  if (area == self->portrait)
    portrait_paint (&canvas, &scene, (Rect){ 0, 0, width, height });
  else
    portrait_paint_goal (&canvas, scene.run, (Rect){ 0, 0, width, height });
}

/* The node to blame for a dear answer tells that instead of its turn. */
static void
show_why (StarstepStatePage *self, const Scene *scene)
{
  Why why = why_of_node (scene->run, scene->selected_state, scene->selected);
  g_autofree char *turn = why.text;
  Cause cause;
  bool blamed = why_not_optimal (scene->run, &cause) &&
                memcmp (cause.state, scene->selected_state, scene->run->space->state_size) == 0;
  g_autofree char *blame = cause.text;

  label_update (self->why_title, blamed ? _ ("Why is the answer not optimal?") : why.title);
  label_update_markup (self->why_text, blamed ? blame : turn);
  widget_update_class (gtk_widget_get_parent (GTK_WIDGET (self->why_text)), "trouble", blamed);
  gtk_widget_set_visible (GTK_WIDGET (self->offer), why.offer && !blamed);
  if (why.offer && why.tie_break != self->offered_tie_break)
    gtk_button_set_label (self->offer, why.offer);
  self->offered_tie_break = why.tie_break;
}

static void
offer_cb (StarstepStatePage *self)
{
  starstep_model_set_run_option (self->model, get_lane (self), "tie-break", self->offered_tie_break);
}

static void
refresh (StarstepStatePage *self)
{
  bool selected = starstep_model_get_scene (self->model, get_lane (self)).selected_state != nullptr;
  Scene scene = get_subject (self);
  const Problem *problem = scene.run->problem;
  g_autofree char *title = g_strdup_printf (selected ? _ ("Selected %s") : _ ("Current %s"), _ (problem->kind->noun));
  g_autofree char *lane = player_name_lane (starstep_model_get_player (self->model), get_lane (self));
  g_autofree char *method = g_strdup_printf (_ ("in %s"), lane);

  g_autofree char *words = scene_describe (&scene, scene.selected_state, scene.selected);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->portrait), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  label_update (self->title, title);
  label_update (self->method, method);
  gtk_drawing_area_set_content_height (self->portrait, (int) portrait_get_height (problem, PORTRAIT_WIDTH));

  GArray *facts = facts_of_node (scene.run, scene.selected_state, scene.selected, true);
  const TrueCosts *truth = inspector_get_true_costs (starstep_model_get_inspector (self->model));
  if (truth)
    facts_add_true_cost (facts, truth, scene.run, scene.selected_state, scene.selected);
  starstep_fact_grid_show (self->facts, facts);
  gtk_widget_set_visible (self->why, selected);
  if (selected)
    show_why (self, &scene);
  gtk_widget_set_visible (self->edit_value, problem->kind->takes_tables && run_is_informed (scene.run));
  gtk_widget_set_visible (self->ends, selected && scene.run->space->ops->dense && !board_exists (problem));
  gtk_widget_set_visible (self->goal, problem->kind->get_goal && board_exists (problem));
  gtk_widget_set_visible (self->hint, !selected && !board_exists (problem));
  /* Among k paths a state is many nodes, and none of them is the same one. */
  gtk_widget_set_visible (self->other, scene.other && scene.run->space->target == TARGET_ONE_PATH &&
                                         (selected || !board_exists (problem)));
  if (scene.other && gtk_widget_get_visible (self->other)) {
    g_autofree char *name = player_name_lane (starstep_model_get_player (self->model), 1 - get_lane (self));
    g_autofree char *other = g_strdup_printf (_ ("The same %s in %s"), _ (problem->kind->noun), name);
    label_update (self->other_title, other);
    starstep_fact_grid_show (self->other_facts,
                             facts_of_node (scene.other, scene.selected_state,
                                            search_find (scene.other->search, scene.selected_state), false));
  }
  gtk_widget_queue_draw (GTK_WIDGET (self->portrait));
  gtk_widget_queue_draw (GTK_WIDGET (self->goal_picture));
}

static void
link_cb (StarstepStatePage *self, const char *address, StarstepFactGrid *grid)
{
  Player *player = starstep_model_get_player (self->model);
  Scene scene = get_subject (self);
  Pick pick = { scene.selected_state, scene.selected };
  guint lane = get_lane (self);
  guint64 step;

  if (g_str_equal (address, "parent") && pick.node != NO_NODE) {
    pick = pick_node (&scene, search_get_node (scene.run->search, pick.node).parent);
  } else if (grid == self->other_facts && !player_is_linked (player)) {
    lane = 1 - lane;
    pick.node = NO_NODE;
  }
  /* The page stays on this node at the other step. */
  starstep_model_keep_guessed_ends (self->model);
  starstep_model_select (self->model, lane, pick);
  if (facts_read_link (address, &step))
    player_seek (player, step);
}

static void
end_cb (GtkWidget *widget, const char *action, GVariant *key)
{
  StarstepStatePage *self = STARSTEP_STATE_PAGE (widget);
  Scene scene = get_subject (self);
  g_autofree char *name = problem_format_state (scene.run->problem, scene.selected_state, STATE_AS_IN_FILE);

  starstep_model_set_problem_option (self->model, g_variant_get_string (key, nullptr), name);
}

static void
starstep_state_page_class_init (StarstepStatePageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (STARSTEP_TYPE_FACT_GRID);
  gtk_widget_class_install_action (widget_class, "state.make", "s", end_cb);
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("state-page"));
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, title);
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, method);
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, portrait);
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, facts);
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, why);
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, why_title);
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, why_text);
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, offer);
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, edit_value);
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, ends);
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, other);
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, other_title);
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, other_facts);
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, goal);
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, goal_picture);
  gtk_widget_class_bind_template_child (widget_class, StarstepStatePage, hint);
  gtk_widget_class_bind_template_callback (widget_class, link_cb);
  gtk_widget_class_bind_template_callback (widget_class, offer_cb);
}

static void
starstep_state_page_init (StarstepStatePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->portrait, draw_cb, self, nullptr);
  gtk_drawing_area_set_draw_func (self->goal_picture, draw_cb, self, nullptr);
}

GtkWidget *
starstep_state_page_new (StarstepModel *model)
{
  StarstepStatePage *self = g_object_new (STARSTEP_TYPE_STATE_PAGE, nullptr);

  self->model = model;
  starstep_model_watch_details (model, G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
