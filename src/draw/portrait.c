#include "draw/portrait.h"

#include "draw/board.h"
#include "draw/painter.h"
#include "draw/text.h"
#include "draw/thumb.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int HEAD_HEIGHT = 34;
constexpr int SUM_HEIGHT = 62;
constexpr int TALLEST_BOARD = 230;
constexpr int EXPLANATION_HEIGHT = 36;

double
portrait_get_height (const Problem *problem, double width)
{
  if (!board_exists (problem))
    return HEAD_HEIGHT + SUM_HEIGHT;
  return HEAD_HEIGHT + SUM_HEIGHT + EXPLANATION_HEIGHT +
         MIN (width / painter_find (problem)->get_aspect (problem), TALLEST_BOARD);
}

static void
paint_head (const Canvas *canvas, const Scene *scene, const void *state, const Node *node, Rect head)
{
  static const char *const statuses[N_LOOKS] = {
    [LOOK_PLAIN] = N_ ("Not reached"), [LOOK_OPEN] = N_ ("Open"),       [LOOK_CLOSED] = N_ ("Closed"),
    [LOOK_PATH] = N_ ("On the path"),  [LOOK_CURRENT] = N_ ("Current"), [LOOK_PRUNED] = N_ ("Pruned"),
  };
  Look look = node ? scene_get_look (scene, node) : LOOK_PLAIN;
  const Tone *tone = &canvas->palette->looks[look];
  const char *status = node && node->status == NODE_REPLACED ? _ ("Replaced") : _ (statuses[look]);
  g_autofree char *name = problem_format_state (scene->run->problem, state, STATE_FOR_PEOPLE);

  if (node == nullptr && run_is_iterative (scene->run))
    status = _ ("Off the stack");

  Rect pill = text_draw_pill (canvas, head.x + head.width, head.y + 13,
                              (TextStyle){ 12.5, tone->ink, ALIGN_RIGHT, .bold = true }, tone->soft, status);
  TextStyle style = { board_exists (scene->run->problem) ? 13 : 18, canvas->palette->text, .bold = true };
  while (board_exists (scene->run->problem) && style.size > 10 &&
         text_measure (canvas, style, name) >= pill.x - head.x - 8)
    style.size--;
  if (!board_exists (scene->run->problem) || text_measure (canvas, style, name) < pill.x - head.x - 8) {
    style.max_width = pill.x - head.x - 8;
    text_draw (canvas, head.x + 2, head.y + 13, style, name);
  }
}

static void
paint_sum (const Canvas *canvas, const Run *run, const Node *node, Rect area)
{
  const Palette *palette = canvas->palette;
  const SearchOptions *options = search_get_options (run->search);
  Priority priority = run_get_priority (run);
  const char *const meanings[] = {
    [PRIORITY_DEPTH] = _ ("f, the depth"), [PRIORITY_G] = "f = g", [PRIORITY_H] = "f = h", [PRIORITY_G_PLUS_H] = "f"
  };
  const char *const labels[] = { _ ("g, so far"), run_is_informed (run) ? _ ("h, estimate") : _ ("h, not used"),
                                 meanings[priority] };
  const double values[] = { node->g, node->h, node->f };
  double width = area.width / 3;
  TextStyle number = { 24, .bold = true };

  for (guint i = 0; i < 3; i++)
    while (number.size > 10 && text_measure (canvas, number, cost_text (values[i]).text) > width - 22)
      number.size -= 2;

  for (guint i = 0; i < 3; i++) {
    double x = area.x + (i + 0.5) * width;
    bool used = i != 1 || run_is_informed (run);
    text_draw_within (canvas, rect_around (x, area.y + 22, width - 22, 30),
                      (TextStyle){ number.size, used ? palette->text : palette->dim, .bold = used },
                      used ? cost_text (values[i]).text : "–");
    text_draw (canvas, x, area.y + 48, (TextStyle){ 11.5, palette->dim, ALIGN_CENTRE, .max_width = width }, labels[i]);
  }
  if (priority == PRIORITY_G_PLUS_H) {
    TextStyle sign = { options->weight == WEIGHT_ONE ? 17 : 11, palette->dim, ALIGN_CENTRE };
    if (options->weight == WEIGHT_ONE)
      text_draw (canvas, area.x + width, area.y + 22, sign, "+");
    else
      text_printf (canvas, area.x + width, area.y + 22, sign, "+ %s ×", cost_text (run_get_weight (run)).text);
    text_draw (canvas, area.x + 2 * width, area.y + 22, sign, "=");
  }
}

void
portrait_paint (const Canvas *canvas, const Scene *scene, Rect area)
{
  Search *search = scene->run->search;
  NodeId id = scene->selected_state ? scene->selected : search_get_current (search);
  Node node = id != NO_NODE ? search_get_node (search, id) : (Node){ .state = scene->selected_state };
  Rect sum = rect_cut_bottom (&area, SUM_HEIGHT);
  Scene still = *scene;

  still.lit = nullptr;
  paint_head (canvas, scene, node.state, id != NO_NODE ? &node : nullptr, rect_cut_top (&area, HEAD_HEIGHT));
  if (board_exists (scene->run->problem))
    board_paint (canvas, &still, area, true);
  if (id != NO_NODE)
    paint_sum (canvas, scene->run, &node, sum);
  else
    text_draw_paragraph (canvas, sum, (TextStyle){ 13, canvas->palette->dim, ALIGN_CENTRE },
                         _ ("It has no node at this step."));
}

void
portrait_paint_goal (const Canvas *canvas, const Run *run, Rect area)
{
  const Problem *problem = run->problem;
  const Choice *heuristic = run_is_informed (run) ? run_get_heuristic (run) : nullptr;
  Rect side = rect_cut_left (&area, area.height);

  thumb_paint_state (canvas, problem, problem->kind->get_goal (problem),
                     rect_fit (side, painter_find (problem)->get_aspect (problem)), LOOK_PLAIN);
  rect_cut_left (&area, 12);
  if (heuristic && heuristic->summary) {
    g_autofree char *markup = g_markup_escape_text (_ (heuristic->summary), -1);
    text_draw_paragraph (canvas, area, (TextStyle){ 12.5, canvas->palette->dim }, markup);
  }
}
