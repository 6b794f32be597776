#include "draw/thumb.h"

#include "draw/painter.h"
#include "draw/text.h"
#include "player/numbers.h"

#include <math.h>

constexpr int SMALLEST_DETAILED = 20;

Size
thumb_get_size (const Problem *problem)
{
  const Painter *painter = painter_find (problem);

  if (painter->paint_thumb == nullptr)
    return (Size){ problem->kind->get_cell ? 60 : 74, 28 };

  double aspect = painter->get_aspect (problem);
  double height = aspect > 2 ? MAX (96 / aspect, 24) : 48;
  return (Size){ round (CLAMP (height * aspect, 12, 200)), round (height) };
}

static bool
shows_terms (const Run *run)
{
  const SearchOptions *options = search_get_options (run->search);
  return run_get_priority (run) == PRIORITY_G_PLUS_H && options->weight == WEIGHT_ONE;
}

double
thumb_get_sum_width (const Run *run)
{
  if (!shows_terms (run))
    return space_get_rules (run->space)->ops->unit_cost ? 34 : 52;
  return !run->space->uniform ? 92 : search_get_node (run->search, 0).f >= 20 ? 64 : 56;
}

void
thumb_paint_state (const Canvas *canvas, const Problem *problem, const void *state, Rect box, Look look)
{
  const Painter *painter = painter_find (problem);
  const Palette *palette = canvas->palette;

  box = rect_round (box);
  if (box.height < SMALLEST_DETAILED * 0.6 && look != LOOK_OPEN) {
    canvas_fill_box (canvas, box, 0, palette->looks[look].strong);
    return;
  }
  canvas_paint_frame (canvas, box, box.height < SMALLEST_DETAILED * 0.6 ? 0 : MIN (box.height / 4, 6), look);
  if (box.height < SMALLEST_DETAILED)
    return;
  if (painter->paint_thumb) {
    painter->paint_thumb (canvas, problem, state, box, look);
    return;
  }

  g_autofree char *name = problem_format_state (problem, state, STATE_FOR_PEOPLE);
  bool hollow = look == LOOK_OPEN || look == LOOK_PRUNED;
  text_draw (canvas, rect_middle_x (box), rect_middle_y (box),
             (TextStyle){ box.height * 0.44, hollow ? palette->looks[look].ink : palette->on_strong, ALIGN_CENTRE,
                          .bold = true, .max_width = box.width - 6 },
             name);
}

void
thumb_paint (const Canvas *canvas, const Scene *scene, const Node *node, Rect box, Look look)
{
  const Tone *tone = &canvas->palette->looks[look];

  box = rect_round (box);
  if (look == LOOK_CURRENT)
    canvas_fill_box (canvas, rect_inset (box, -3), 9, colour_mix (tone->soft, tone->strong, 0.25));
  thumb_paint_state (canvas, scene->run->problem, node->state, box, look);
  if (scene_is_selected (scene, node))
    canvas_paint_selection (canvas, box, 6);
}

void
thumb_paint_sum (const Canvas *canvas, const Run *run, const Node *node, double x, double y, double size, Look look)
{
  bool tinted = look == LOOK_OPEN || look == LOOK_CURRENT || look == LOOK_PRUNED;
  TextStyle style = { size, tinted ? canvas->palette->looks[look].ink : canvas->palette->text };

  if (shows_terms (run))
    x += text_printf (canvas, x, y, style, "%s+%s=", cost_text (node->g).text, cost_text (node->h).text);
  else
    x += text_draw (canvas, x, y, style, "f=");
  style.bold = true;
  text_draw (canvas, x, y, style, cost_text (node->f).text);
}
