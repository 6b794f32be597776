/* The current node on a large board, between the start and the goal. */
#include "draw/board.h"

#include "draw/painter.h"
#include "draw/text.h"
#include "draw/thumb.h"
#include "draw/views/views.h"

#include <glib/gi18n.h>

constexpr int SIDE_WIDTH = 96;
constexpr int NARROWEST_WITH_SIDES = 400;

static bool
suits (const Run *run)
{
  return board_exists (run->problem);
}

static void
paint_side (const Canvas *canvas, const Problem *problem, const void *state, const char *label, Rect area)
{
  Rect box = rect_fit (rect_around (rect_middle_x (area), rect_middle_y (area), SIDE_WIDTH - 24, SIDE_WIDTH - 24),
                       painter_find (problem)->get_aspect (problem));

  if (state == nullptr)
    return;
  thumb_paint_state (canvas, problem, state, box, LOOK_PLAIN);
  text_draw (canvas, rect_middle_x (box), box.y + box.height + 14,
             (TextStyle){ 12, canvas->palette->dim, ALIGN_CENTRE }, label);
}

/* Cuts the room for the start and the goal, if there is any, off the area. */
static Rect
find_middle (const Problem *problem, Rect area)
{
  area = rect_inset (area, 12);
  if (area.width >= NARROWEST_WITH_SIDES && problem->kind->get_goal)
    return (Rect){ area.x + SIDE_WIDTH, area.y, area.width - 2 * SIDE_WIDTH, area.height };
  return area;
}

static void
paint (gpointer self, const Canvas *canvas, const Scene *scene, Rect area)
{
  const Problem *problem = scene->run->problem;
  Rect middle = find_middle (problem, area);

  area = rect_inset (area, 12);
  if (middle.width < area.width) {
    paint_side (canvas, problem, scene->run->space->start, C_ ("board", "Start"), rect_cut_left (&area, SIDE_WIDTH));
    paint_side (canvas, problem, problem->kind->get_goal (problem), _ ("Goal"), rect_cut_right (&area, SIDE_WIDTH));
  }
  board_paint (canvas, scene, middle, false);
}

static Site
locate (gpointer self, const Scene *scene, Rect area, double x, double y)
{
  return board_find_site (scene, find_middle (scene->run->problem, area), nullptr, x, y, &(Rect){});
}

static Outline
outline (gpointer self, const Scene *scene, Rect area, Site site)
{
  Rect rect;

  board_find_site (scene, find_middle (scene->run->problem, area), &site, 0, 0, &rect);
  return rect.width > 0 ? (Outline){ rect_inset (rect, 1), MIN (rect.height / 6, 8) } : (Outline){};
}

static void
list_targets (gpointer data, const Scene *scene, Rect area, double x, double y, GArray *targets)
{
  if (scene->sketch)
    board_list_targets (scene, find_middle (scene->run->problem, area), targets);
}

const ViewClass board_view = {
  .name = "board",
  .label = N_ ("Board"),
  .note = N_ ("The board marks what makes up h"),
  .size = 1,
  .on_inset = true,
  .paint = paint,
  .suits = suits,
  .locate = locate,
  .outline = outline,
  .list_targets = list_targets,
};
