#include "draw/board.h"

#include "draw/painter.h"
#include "draw/text.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int SUM_HEIGHT = 36;
constexpr int TALLEST = 600;

bool
board_exists (const Problem *problem)
{
  return painter_find (problem)->paint_board != nullptr;
}

static double
ease (double progress)
{
  return progress * progress * (3 - 2 * progress);
}

static BoardScene
choose_state (const Scene *scene, bool prefer_selected)
{
  const Run *run = scene->run;
  const Choice *heuristic = run_get_heuristic (run);
  BoardScene board = { run->problem, .progress = 1 };

  if (heuristic && run_is_informed (run))
    board.heuristic = heuristic->name;
  if (scene->lit) {
    guint index = MIN ((guint) ceil (scene->lit_moves), scene->lit->length - 1);
    board.state = path_get_state (scene->lit, index);
    board.from = index > 0 ? path_get_state (scene->lit, index - 1) : nullptr;
    board.progress = ease (CLAMP (1 + scene->lit_moves - index, 0, 1));
  } else if (prefer_selected && scene->selected_state) {
    board.state = scene->selected_state;
  } else if (scene->sketch && !prefer_selected) {
    board.state = run->space->start;
  } else {
    Node node = run_get_current (run);
    board.state = node.state;
    board.from = node.parent != NO_NODE ? search_get_node (run->search, node.parent).state : nullptr;
    board.progress = ease (scene->progress);
  }
  if (board.progress == 1)
    board.from = nullptr;
  return board;
}

static Rect
fit_box (const Problem *problem, Rect area)
{
  return rect_fit (rect_around (rect_middle_x (area), rect_middle_y (area), area.width, MIN (area.height, TALLEST)),
                   painter_find (problem)->get_aspect (problem));
}

static Rect
fit_edited_box (const Problem *problem, Rect area)
{
  rect_cut_bottom (&area, SUM_HEIGHT);
  return rect_round (fit_box (problem, area));
}

void
board_list_targets (const Scene *scene, Rect area, GArray *targets)
{
  const Painter *painter = painter_find (scene->run->problem);
  BoardScene board = choose_state (scene, false);
  Rect box = fit_edited_box (board.problem, area);
  ClickTarget target = { .radius = 2 };
  Site site;

  for (guint i = 0, n_places = 0; painter->get_site (&board, box, i, &site, &target.rect); i++)
    if (site.type == SITE_LINK)
      targets_add_named (targets, target, _ ("Move %u"), site.index + 1);
    else
      targets_add_named (targets, target, _ ("Place %u"), ++n_places);
}

Site
board_find_site (const Scene *scene, Rect area, const Site *wanted, double x, double y, Rect *rect)
{
  const Painter *painter = painter_find (scene->run->problem);
  BoardScene board = choose_state (scene, false);
  Site site = { SITE_NONE };
  Rect box = fit_edited_box (board.problem, area);

  for (guint i = 0; (!wanted || wanted->type != SITE_NONE) && painter->get_site (&board, box, i, &site, rect); i++)
    if (wanted ? site.type == wanted->type && site.index == wanted->index : rect_contains (*rect, x, y))
      return site;
  *rect = (Rect){};
  return (Site){ SITE_NONE };
}

void
board_paint (const Canvas *canvas, const Scene *scene, Rect area, bool prefer_selected)
{
  const Run *run = scene->run;
  const Painter *painter = painter_find (run->problem);
  BoardScene board = choose_state (scene, prefer_selected);
  g_autofree char *terms =
    board.heuristic && painter->explain ? painter->explain (run->problem, board.heuristic, board.state) : nullptr;
  Rect sum = rect_cut_bottom (&area, terms || (scene->sketch && !prefer_selected) ? SUM_HEIGHT : 0);
  Rect box = fit_box (run->problem, area);

  if (box.height < 24 || box.width < 24)
    return;
  painter->paint_board (canvas, &board, rect_round (box));
  if (terms) {
    g_autofree char *markup =
      g_markup_printf_escaped ("h = %s = <b>%s</b>", terms, cost_text (run_estimate (run, board.state)).text);
    sum.y = box.y + box.height + 2;
    text_draw_paragraph (canvas, sum, (TextStyle){ 13, canvas->palette->text, ALIGN_CENTRE }, markup);
  }
}
