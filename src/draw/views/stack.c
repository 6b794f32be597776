/* The stack of a depth-first search: a row for each depth, with the node on the stack and then its siblings. */
#include "draw/spots.h"
#include "draw/text.h"
#include "draw/views/rows.h"
#include "draw/views/views.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int HALF_PILL = 9;
constexpr int GUTTER = 34;
constexpr int NOTE_WIDTH = 84;
constexpr double SMALLEST_LABELLED = 0.7;
/* The sizes of finished subtrees come from replays, which are quick while the run is no longer than this. */
constexpr int MOST_REPLAYED = 200000;

typedef struct {
  GArray *spots;
} Stack;

/* The siblings for which a row has no room. */
typedef struct {
  guint count;
  double y;
} Omission;

typedef struct {
  Stack *stack;
  const Canvas *canvas;
  const Scene *scene;
  Rows rows;
  Rect area;
  bool labelled;
  double slot; /* on screen */
  guint n_columns;
  double bound;
  GArray *omissions;
} Frame;

static void
clear (gpointer data)
{
  g_clear_pointer (&((Stack *) data)->spots, g_array_unref);
}

static Rect
node_box (const Frame *frame, guint depth, guint column)
{
  const Camera *camera = frame->scene->camera;
  double height = frame->rows.thumb.height * camera->scale;

  return rect_round ((Rect){ frame->area.x + GUTTER + column * frame->slot,
                             rows_get_y (&frame->rows, camera, depth) - height / 2,
                             frame->rows.thumb.width * camera->scale, height });
}

/* A finished subtree ends where the next of its siblings that was entered begins. */
static char *
describe_finished (const Frame *frame, const Node *node)
{
  Search *search = frame->scene->run->search;
  NodeId next = node->id + 1;

  if (!frame->scene->foresight || search_get_steps (search) > MOST_REPLAYED)
    return g_strdup (_ ("searched"));
  while (search_get_node (search, next).status != NODE_CLOSED)
    next++;
  return g_strdup_printf (
    _ ("%s expanded"),
    short_count_text (search_find_selection (search, next) - search_find_selection (search, node->id)).text);
}

static char *
describe_fate (const Frame *frame, const Node *node, Look look)
{
  if (look == LOOK_OPEN)
    return g_strdup (_ ("waiting"));
  if (look == LOOK_CLOSED)
    return describe_finished (frame, node);
  if (look != LOOK_PRUNED)
    return nullptr;
  return node->f > frame->bound && isfinite (node->f)
           ? g_strdup_printf (_ ("> bound %s"), cost_text (frame->bound).text)
           : g_strdup (_ ("dead end"));
}

static void
paint_node (const Frame *frame, NodeId id, Rect box)
{
  const Canvas *canvas = frame->canvas;
  const Run *run = frame->scene->run;
  double scale = frame->scene->camera->scale;
  Node node = search_get_node (run->search, id);
  Look look = scene_get_look (frame->scene, &node);

  thumb_paint (canvas, frame->scene, &node, box, look);
  spots_add (frame->stack->spots, box, id);
  if (!frame->labelled)
    return;

  g_autoptr (GString) move = g_string_new (node.parent == NO_NODE ? _ ("start") : nullptr);
  g_autofree char *fate = describe_fate (frame, &node, look);
  if (node.parent != NO_NODE && run->problem->kind->write_move)
    run->problem->kind->write_move (run->problem, search_get_node (run->search, node.parent).state, node.state,
                                    STATE_FOR_PEOPLE, move);

  double line = 15 * scale;
  double x = box.x + box.width + 6 * scale;
  double y = rect_middle_y (box) - line * ((move->len > 0) + (fate != nullptr)) / 2;
  TextStyle style = { 11 * scale, canvas->palette->dim, .max_width = frame->slot - box.width - 8 * scale };

  thumb_paint_sum (canvas, run, &node, x, y, 11.5 * scale, look);
  if (move->len > 0)
    text_draw (canvas, x, y += line, style, move->str);
  style.bold = look == LOOK_PRUNED;
  if (fate)
    text_draw (canvas, x, y + line, style, fate);
}

/* The children of `parent` but `entered`. If they are too many, those that wait go before those that were searched,
 * and those before the pruned. Returns how many were left out. */
static guint
choose_siblings (const Frame *frame, NodeId parent, NodeId entered, GArray *chosen)
{
  static const NodeStatus preference[] = { NODE_OPEN, NODE_CLOSED, NODE_PRUNED };
  Search *search = frame->scene->run->search;
  NodeId first;
  guint n_children = search_get_children (search, parent, &first);
  guint n_siblings = n_children - (entered != NO_NODE);
  guint room = frame->n_columns - (entered != NO_NODE);

  for (guint pass = 0; pass < (n_siblings > room ? G_N_ELEMENTS (preference) : 1); pass++)
    for (NodeId id = first; id < first + n_children && chosen->len < room; id++)
      if (id != entered && (n_siblings <= room || search_get_node (search, id).status == preference[pass]))
        g_array_append_val (chosen, id);
  return n_siblings - chosen->len;
}

static void
paint_row (const Frame *frame, guint depth, NodeId parent, NodeId entered)
{
  const Canvas *canvas = frame->canvas;
  g_autoptr (GArray) siblings = g_array_new (false, false, sizeof (NodeId));
  guint n_hidden = parent == NO_NODE ? 0 : choose_siblings (frame, parent, entered, siblings);
  /* Below the top the first column stays empty, if it can be spared. */
  guint column = entered != NO_NODE || siblings->len < frame->n_columns;
  Rect box = node_box (frame, depth, 0);
  double gap = (frame->rows.height - frame->rows.thumb.height) * frame->scene->camera->scale;
  double spine = floor (rect_middle_x (box)) + 0.5;
  double rail = floor (box.y - gap / 2) + 0.5;

  if (entered == NO_NODE && siblings->len == 0)
    return;
  for (guint i = 0; i < siblings->len; i++) {
    double x = floor (rect_middle_x (node_box (frame, depth, column + i))) + 0.5;
    cairo_move_to (canvas->cr, spine, round (box.y - gap));
    cairo_line_to (canvas->cr, spine, rail);
    cairo_line_to (canvas->cr, x, rail);
    cairo_line_to (canvas->cr, x, box.y);
  }
  canvas_set_colour (canvas, canvas->palette->link);
  cairo_set_line_width (canvas->cr, 1);
  cairo_stroke (canvas->cr);
  if (entered != NO_NODE && parent != NO_NODE)
    canvas_stroke_line (canvas, spine, floor (box.y - gap), spine, box.y, 3, canvas->palette->looks[LOOK_PATH].strong);

  if (box.height >= 14 || depth % 5 == 0)
    text_draw (canvas, box.x - 8, rect_middle_y (box),
               (TextStyle){ depth < 1000 ? 12 : 9, canvas->palette->dim, ALIGN_RIGHT }, short_count_text (depth).text);
  if (entered != NO_NODE)
    paint_node (frame, entered, box);
  for (guint i = 0; i < siblings->len; i++)
    paint_node (frame, g_array_index (siblings, NodeId, i), node_box (frame, depth, column + i));
  if (n_hidden > 0 && frame->labelled && rail >= frame->area.y - HALF_PILL &&
      rail <= frame->area.y + frame->area.height - HALF_PILL)
    g_array_append_val (frame->omissions, ((Omission){ n_hidden, rail }));
}

/* Over all rows, and unclipped, since that of the top row reaches into the caption. */
static void
paint_omissions (const Frame *frame)
{
  const Palette *palette = frame->canvas->palette;

  for (guint i = 0; i < frame->omissions->len; i++) {
    Omission omission = g_array_index (frame->omissions, Omission, i);
    g_autofree char *text = g_strdup_printf (_ ("+%u more"), omission.count);
    text_draw_pill (frame->canvas, frame->area.x + frame->area.width - 6, omission.y,
                    (TextStyle){ 10, palette->text, ALIGN_RIGHT }, palette->rule, text);
  }
}

static void
paint (gpointer data, const Canvas *canvas, const Scene *scene, Rect area)
{
  Search *search = scene->run->search;
  Rect caption = rect_cut_top (&area, 24);
  g_autoptr (GArray) omissions = g_array_new (false, false, sizeof (Omission));
  Frame frame = { data, canvas, scene, rows_frame (scene, area, 0, 0), area, .omissions = omissions };
  double scale = scene->camera->scale;
  guint iteration = run_get_iteration (scene->run);
  guint length;
  const NodeId *lineage = search_get_lineage (search, &length);

  frame.bound = run_get_bound (scene->run);
  frame.labelled = scale >= SMALLEST_LABELLED;
  frame.slot =
    (frame.rows.thumb.width + (frame.labelled ? MAX (thumb_get_sum_width (scene->run) + 8, NOTE_WIDTH) : 12)) * scale;
  frame.n_columns = (guint) MAX ((area.width - GUTTER) / frame.slot, 2);
  spots_reset (&frame.stack->spots);

  canvas_push_clip (canvas, area);
  /* From the bottom, so that each board covers the end of the line below it. */
  for (guint depth = MIN (frame.rows.last, length) + 1; depth-- > frame.rows.first;)
    paint_row (&frame, depth, depth > 0 ? lineage[depth - 1] : NO_NODE, depth < length ? lineage[depth] : NO_NODE);
  cairo_restore (canvas->cr);
  paint_omissions (&frame);

  text_printf (canvas, caption.x + 12, caption.y + 15, (TextStyle){ 12, canvas->palette->dim },
               _ ("Iteration %s, depth %s"), count_text (iteration).text, count_text (length - 1).text);
}

static Pick
pick (gpointer data, const Scene *scene, double x, double y)
{
  return pick_node (scene, spots_find (((Stack *) data)->spots, x, y));
}

static void
list_targets (gpointer data, const Scene *scene, Rect area, double x, double y, GArray *targets)
{
  spots_list (((Stack *) data)->spots, area, false, targets);
}

const ViewClass stack_view = {
  .name = "stack",
  .label = N_ ("Stack"),
  .note = N_ ("Labels read g + h = f"),
  .size = sizeof (Stack),
  .uses_camera = true,
  .on_inset = true,
  .paint = paint,
  .suits = run_is_iterative,
  .clear = clear,
  .pick = pick,
  .list_targets = list_targets,
};
