#include "draw/poster.h"

#include "draw/legend.h"
#include "draw/text.h"
#include "player/narration.h"
#include "player/numbers.h"

#include <glib/gi18n.h>

constexpr int MARGIN = 12;
constexpr int FOOT_HEIGHT = LEGEND_HEIGHT + 4;

static bool
is_slide (const Poster *self)
{
  return self->scenes[0].manner.slide;
}

static double
get_head_height (const Poster *self)
{
  return is_slide (self) ? 36 : 54;
}

/* A slide's pane has a heading of its own. */
static double
get_card_head_height (const Poster *self)
{
  return is_slide (self) ? 0 : 40;
}

Rect
poster_measure (const Poster *self, Rect pane)
{
  return (Rect){ 0, 0, self->n_lanes * (pane.width + 3 * MARGIN) + MARGIN,
                 get_head_height (self) + get_card_head_height (self) + pane.height + 2 * MARGIN + FOOT_HEIGHT };
}

static void
paint_card (const Poster *self, const Canvas *canvas, guint lane, Rect card)
{
  const Palette *palette = canvas->palette;
  Scene scene = self->scenes[lane];
  g_autofree char *method = narrate_method (scene.run);
  g_autofree char *conventions = narrate_conventions (scene.run);

  canvas_fill_box (canvas, card, 12, palette->rule);
  canvas_fill_box (canvas, rect_inset (card, 1), 11, palette->card);
  card = rect_inset (card, MARGIN);

  Rect head = rect_cut_top (&card, get_card_head_height (self));
  if (head.height > 0) {
    text_draw (canvas, head.x + 4, head.y + 9, (TextStyle){ 16, palette->text, .bold = true, .max_width = head.width },
               method);
    text_draw (canvas, head.x + 4, head.y + 30,
               text_shrink (canvas, (TextStyle){ 11, palette->dim, .max_width = head.width }, conventions),
               conventions);
  }
  pane_paint (self->panes[lane], canvas, &scene, card, 0);
}

void
poster_paint (const Poster *self, const Canvas *canvas, Rect area)
{
  const Palette *palette = canvas->palette;
  const Problem *problem = self->scenes[0].run->problem;
  g_autofree char *description = problem->kind->describe (problem);
  Legend legend = { pane_get_view (self->panes[self->n_lanes - 1]), self->scenes[0].shade };
  guint64 step = 0;

  canvas_fill_box (canvas, area, 0, palette->window);
  rect_cut_left (&area, MARGIN);

  Rect head = rect_cut_top (&area, get_head_height (self));
  Rect foot = rect_cut_bottom (&area, FOOT_HEIGHT);
  for (guint lane = 0; lane < self->n_lanes; lane++) {
    Rect card = rect_cut_left (&area, area.width / (self->n_lanes - lane));
    card.width -= MARGIN;
    paint_card (self, canvas, lane, rect_round (card));
    legend.with_pruned |= run_is_iterative (self->scenes[lane].run);
    step = MAX (step, search_get_shown (self->scenes[lane].run->search));
  }

  head.width -= 2 * MARGIN;
  head.width -= text_printf (canvas, head.x + head.width, head.y + 18, (TextStyle){ 15, palette->text, ALIGN_RIGHT },
                             _ ("Step %s"), count_text (step).text) +
                2 * MARGIN;
  text_draw (canvas, head.x + MARGIN, head.y + 18,
             (TextStyle){ 15, palette->text, .bold = true, .max_width = head.width }, self->title);
  if (!is_slide (self))
    text_draw (canvas, head.x + MARGIN, head.y + 38, (TextStyle){ 12, palette->dim, .max_width = head.width },
               description);
  legend_paint (&legend, canvas, (Rect){ foot.x + MARGIN, foot.y, foot.width - 3 * MARGIN, foot.height });
}
