#include "draw/views/source.h"

#include "draw/text.h"
#include "draw/thumb.h"
#include "player/narration.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int STRIP_HEIGHT = 92;
constexpr int GAP = 8;
constexpr int LEAST_ROOM = 200;
constexpr int ARROW_WIDTH = 116;

static bool
suits (const Run *run)
{
  return run_is_informed (run) && !run_get_heuristic (run) && !run->spec.command;
}

Rect
source_view_get_room (Rect area)
{
  if (area.height >= LEAST_ROOM + STRIP_HEIGHT + GAP)
    rect_cut_bottom (&area, STRIP_HEIGHT + GAP);
  return area;
}

static void
paint_node (const Canvas *canvas, const Scene *scene, const Node *node, Look look, Rect area)
{
  Size size = thumb_get_size (scene->run->problem);
  Rect side = rect_cut_left (&area, MIN (size.width * 1.5, area.width * 0.45));
  g_autofree char *sum = narrate_sum (scene->run, node);
  double true_cost = scene->audit ? true_costs_get (scene->audit->truth, node->state) : NAN;
  bool over = scene->audit && audit_get_faults (scene->audit, node->state) & FAULT_OVERESTIMATE;
  TextStyle small = { 12, canvas->palette->dim, .max_width = area.width - 10 };
  double x = area.x + 10;
  double y = rect_middle_y (area);

  thumb_paint_state (canvas, scene->run->problem, node->state, rect_round (rect_fit (side, size.width / size.height)),
                     look);
  text_draw (canvas, x, y - 23, small, look == LOOK_PATH ? _ ("Parent") : _ ("Current"));
  text_draw (
    canvas, x, y,
    (TextStyle){ area.width < 130 ? 13 : 17, canvas->palette->text, .bold = true, .max_width = small.max_width }, sum);
  small.colour = over ? canvas->palette->fault.ink : small.colour;
  if (!isnan (true_cost))
    text_printf (canvas, x, y + 23, small, _ ("True cost h*: %s"), cost_text (true_cost).text);
}

static void
paint_move (const Canvas *canvas, const Node *parent, const Node *node, Rect area)
{
  double drop = parent->h - node->h;
  bool faulty = drop > node->g - parent->g + 1e-8;
  Colour colour = faulty ? canvas->palette->fault.ink : canvas->palette->dim;
  TextStyle style = { 12, canvas->palette->dim, ALIGN_CENTRE, .max_width = area.width };
  double tip = area.x + area.width - 12;
  double y = round (rect_middle_y (area));

  text_printf (canvas, rect_middle_x (area), y - 16, style, _ ("cost %s"), cost_text (node->g - parent->g).text);
  canvas_stroke_line (canvas, area.x + 8, y, tip, y, 2, colour);
  canvas_stroke_line (canvas, tip - 7, y - 5, tip, y, 2, colour);
  canvas_stroke_line (canvas, tip - 7, y + 5, tip, y, 2, colour);
  style.colour = colour;
  style.bold = faulty;
  text_printf (canvas, rect_middle_x (area), y + 17, style,
               drop > 0   ? _ ("h drops by %s")
               : drop < 0 ? _ ("h rises by %s")
                          : _ ("h stays %s"),
               cost_text (drop == 0 ? node->h : fabs (drop)).text);
}

static void
paint (gpointer self, const Canvas *canvas, const Scene *scene, Rect area)
{
  Node node = run_get_current (scene->run);

  if (source_view_get_room (area).height == area.height)
    return;
  area = rect_cut_bottom (&area, STRIP_HEIGHT);
  canvas_fill_box (canvas, area, 8, canvas->palette->inset);
  area = rect_inset (area, 10);

  double width = (area.width - ARROW_WIDTH) / 2;
  if (node.parent != NO_NODE && width > 110) {
    Node parent = search_get_node (scene->run->search, node.parent);
    paint_node (canvas, scene, &parent, LOOK_PATH, rect_cut_left (&area, width));
    paint_move (canvas, &parent, &node, rect_cut_left (&area, ARROW_WIDTH));
  }
  paint_node (canvas, scene, &node, LOOK_CURRENT, area);
}

const ViewClass source_view = { .name = "source", .label = N_ ("Source"), .size = 1, .paint = paint, .suits = suits };
