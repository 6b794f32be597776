/* The search tree, with far subtrees folded into counts. */
#include "draw/spots.h"
#include "draw/text.h"
#include "draw/views/rows.h"
#include "draw/views/subtrees.h"
#include "draw/views/tree-layout.h"
#include "draw/views/views.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

/* A deep tree is laid out from a node of the path, between one and two of these above the screen. */
constexpr int DEPTH_STRIDE = 32;
constexpr double SMALLEST_LABELLED = 0.7;
/* Nodes counted in a frame: the first of a step, which may be its only one, and the later ones. */
constexpr int FIRST_COUNT_BUDGET = 3000;
constexpr int LATER_COUNT_BUDGET = 60000;

typedef struct {
  GArray *places;
  GHashTable *chosen;
  Subtrees *subtrees;
  GArray *nodes; /* of Spot */
  GArray *folds; /* of Spot */
  guint n_rows;  /* these two as of the last frame */
  double width;
} Tree;

typedef struct {
  Tree *tree;
  const Canvas *canvas;
  const Scene *scene;
  Rows rows;
  double slot;      /* in the world */
  double sum_width; /* in the world; 0 if nodes are too small for labels */
} Frame;

static void
init (Tree *self)
{
  self->places = g_array_new (false, false, sizeof (Place));
  self->chosen = g_hash_table_new (nullptr, nullptr);
  self->subtrees = subtrees_new ();
}

static void
copy_choice_cb (gpointer node, gpointer choice, gpointer chosen)
{
  g_hash_table_insert (chosen, node, choice);
}

static void
copy (gpointer data, gconstpointer source_data)
{
  Tree *self = data;
  const Tree *source = source_data;

  init (self);
  self->n_rows = source->n_rows;
  self->width = source->width;
  if (source->chosen)
    g_hash_table_foreach (source->chosen, copy_choice_cb, self->chosen);
}

static void
clear (gpointer data)
{
  Tree *self = data;

  g_clear_pointer (&self->places, g_array_unref);
  g_clear_pointer (&self->chosen, g_hash_table_unref);
  g_clear_pointer (&self->subtrees, subtrees_free);
  g_clear_pointer (&self->nodes, g_array_unref);
  g_clear_pointer (&self->folds, g_array_unref);
}

static const Place *
place_at (const Frame *frame, guint index)
{
  return &g_array_index (frame->tree->places, Place, index);
}

static Rect
place_box (const Frame *frame, const Place *place)
{
  const Camera *camera = frame->scene->camera;

  return rect_round (rect_around (camera_screen_x (camera, place->x * frame->slot - frame->sum_width / 2),
                                  rows_get_y (&frame->rows, camera, place->depth),
                                  frame->rows.thumb.width * camera->scale, frame->rows.thumb.height * camera->scale));
}

static bool
is_visible (const Frame *frame, const Place *place)
{
  return place->depth >= frame->rows.first && place->depth <= frame->rows.last &&
         rect_overlaps (rect_inset (place_box (frame, place), -frame->sum_width), frame->scene->camera->area);
}

static void
add_link (const Frame *frame, const Place *child)
{
  cairo_t *cr = frame->canvas->cr;
  const Place *parent = place_at (frame, child->parent);
  Rect from = place_box (frame, parent);
  Rect to = place_box (frame, child);
  double top = from.y + from.height;
  double x0 = floor (rect_middle_x (from)) + 0.5;
  double x1 = floor (rect_middle_x (to)) + 0.5;
  double y = floor (top + (to.y - top) * parent->rail) + 0.5;

  cairo_move_to (cr, x0, top);
  cairo_line_to (cr, x0, y);
  cairo_line_to (cr, x1, y);
  cairo_line_to (cr, x1, to.y);
}

static void
paint_links (const Frame *frame, bool on_path)
{
  const Canvas *canvas = frame->canvas;

  for (guint i = 1; i < frame->tree->places->len; i++) {
    const Place *place = place_at (frame, i);
    if (place->on_path == on_path && place->depth >= frame->rows.first)
      add_link (frame, place);
  }
  canvas_set_colour (canvas, on_path ? canvas->palette->looks[LOOK_PATH].strong : canvas->palette->link);
  cairo_set_line_width (canvas->cr, on_path ? 3 : 1);
  cairo_stroke (canvas->cr);
}

/* Returns whether its count is final. */
static bool
paint_fold (const Frame *frame, const Place *place, Rect box, guint64 budget)
{
  const Canvas *canvas = frame->canvas;
  const Palette *palette = canvas->palette;
  double scale = frame->scene->camera->scale;
  guint64 count = place->n_children - place->n_shown;
  bool final = true;
  Rect pill = rect_round (rect_around (rect_middle_x (box), box.y + box.height + 2, box.width / 2, 2));

  if (frame->sum_width == 0) {
    canvas_fill_box (canvas, pill, 0, palette->dim);
    spots_add (frame->tree->folds, rect_inset (pill, -2), place->id);
    return true;
  }
  if (place->n_shown == 0)
    final = subtrees_count (frame->tree->subtrees, frame->scene->run->search, place->id, budget, &count);

  g_autofree char *text = g_strconcat ("+", final ? short_count_text (count).text : "...", nullptr);
  pill = text_draw_pill (canvas, box.x + box.width + 3 * scale, rect_middle_y (box) + 10 * scale,
                         (TextStyle){ 10.5 * scale, palette->text, .bold = true }, palette->rule, text);
  spots_add (frame->tree->folds, pill, place->id);
  return final;
}

/* Returns how many it painted. */
static guint
paint_nodes (const Frame *frame)
{
  const Scene *scene = frame->scene;
  Tree *self = frame->tree;
  double scale = scene->camera->scale;
  guint64 budget = subtrees_are_current (self->subtrees, scene->run->search) ? LATER_COUNT_BUDGET : FIRST_COUNT_BUDGET;
  guint n_folds = 1;
  bool final = true;

  for (guint i = 0; i < self->places->len; i++)
    n_folds +=
      place_at (frame, i)->n_shown < place_at (frame, i)->n_children && is_visible (frame, place_at (frame, i));

  for (guint i = 0; i < self->places->len; i++) {
    const Place *place = place_at (frame, i);
    if (!is_visible (frame, place))
      continue;

    Node node = search_get_node (scene->run->search, place->id);
    Look look = scene_get_look (scene, &node);
    Rect box = place_box (frame, place);
    bool folded = place->n_shown < place->n_children;

    thumb_paint (frame->canvas, scene, &node, box, look);
    spots_add (self->nodes, box, place->id);
    if (frame->sum_width > 0)
      thumb_paint_sum (frame->canvas, scene->run, &node, box.x + box.width + 5 * scale,
                       rect_middle_y (box) - (folded ? 9 * scale : 0), 10.5 * scale, look);
    if (folded)
      final &= paint_fold (frame, place, box, scene->redraw ? budget / n_folds + 1 : G_MAXUINT64);
  }
  if (!final && scene->redraw)
    scene->redraw (scene->redraw_data);
  return self->nodes->len;
}

static void
lay_out (Frame *frame, Rect area)
{
  Tree *self = frame->tree;
  Camera *camera = frame->scene->camera;

  frame->rows = rows_frame (frame->scene, area, self->width, self->n_rows);
  frame->sum_width = camera->scale >= SMALLEST_LABELLED ? thumb_get_sum_width (frame->scene->run) : 0;

  double least_slot = frame->rows.thumb.width + MAX (frame->sum_width, 12);
  double width = (area.width - 12) / MIN (camera->scale, camera->moved ? 1 : G_MAXDOUBLE);
  TreeRequest request = {
    .first_depth = (MAX (frame->rows.first / DEPTH_STRIDE, 1) - 1) * DEPTH_STRIDE,
    .last_depth = frame->rows.last,
    .capacity = (guint) MAX (width / least_slot, 2),
    .chosen = self->chosen,
  };

  frame->slot = MAX (width / request.capacity, least_slot);
  tree_layout (frame->scene, &request, self->places);

  const Place *last = place_at (frame, self->places->len - 1);
  self->n_rows = last->depth + 1 + (last->depth == frame->rows.last ? 3 : 0);
  self->width = 0;
  for (guint i = 0; i < self->places->len; i++) {
    const Place *place = place_at (frame, i);
    self->width = MAX (self->width, (2 * fabs (place->x) + 1) * frame->slot - area.width / camera->scale);
    if (place->on_path && place->id == search_get_current (frame->scene->run->search) && camera->follow &&
        !is_visible (frame, place))
      camera->x = place->x * frame->slot;
  }
}

static void
paint (gpointer data, const Canvas *canvas, const Scene *scene, Rect area)
{
  Tree *self = data;
  Frame frame = { self, canvas, scene };
  Rect caption = rect_cut_top (&area, 24);

  if (self->places == nullptr)
    init (self);
  spots_reset (&self->nodes);
  spots_reset (&self->folds);
  lay_out (&frame, area);

  canvas_push_clip (canvas, area);
  paint_links (&frame, false);
  paint_links (&frame, true);
  guint n_shown = paint_nodes (&frame);
  cairo_restore (canvas->cr);

  SearchCounts counts = search_get_counts (scene->run->search);
  TextStyle style = { 12, canvas->palette->dim };
  double x = caption.x + 12;
  if (!run_is_iterative (scene->run))
    x += text_printf (canvas, x, caption.y + 15, style, _ ("%u of %s nodes shown"), n_shown,
                      count_text (MAX (counts.open + counts.closed, n_shown)).text) +
         12;
  if (frame.rows.first > 0)
    text_printf (canvas, x, caption.y + 15, style, _ ("from depth %s down"), count_text (frame.rows.first).text);
}

static Pick
pick (gpointer data, const Scene *scene, double x, double y)
{
  Tree *self = data;
  NodeId fold = spots_find (self->folds, x, y);
  NodeId node = spots_find (self->nodes, x, y);

  /* A second click on a node folds what was unfolded there. */
  if (fold != NO_NODE)
    g_hash_table_insert (self->chosen, GUINT_TO_POINTER (fold), GUINT_TO_POINTER (TREE_UNFOLDED));
  else if (node != NO_NODE && node == scene->selected)
    g_hash_table_insert (self->chosen, GUINT_TO_POINTER (node), GUINT_TO_POINTER (TREE_FOLDED));
  return pick_node (scene, fold != NO_NODE ? fold : node);
}

static void
list_targets (gpointer data, const Scene *scene, Rect area, double x, double y, GArray *targets)
{
  const Tree *self = data;

  spots_list (self->nodes, area, false, targets);
  for (guint i = 0; self->folds && i < self->folds->len; i++) {
    Rect box = g_array_index (self->folds, Spot, i).box;
    if (rect_contains (area, rect_middle_x (box), rect_middle_y (box)))
      targets_add_named (targets, (ClickTarget){ .rect = box, .radius = 6 }, "%s", _ ("Unfold"));
  }
}

const ViewClass tree_view = {
  .name = "tree",
  .label = N_ ("Search tree"),
  .note = N_ ("Labels read g + h = f; click +n to unfold"),
  .size = sizeof (Tree),
  .uses_camera = true,
  .on_inset = true,
  .paint = paint,
  .clear = clear,
  .copy = copy,
  .pick = pick,
  .list_targets = list_targets,
};
