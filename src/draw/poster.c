#include "draw/poster.h"

#include "draw/legend.h"
#include "draw/pane.h"
#include "draw/text.h"
#include "player/narration.h"
#include "player/numbers.h"

#include <glib/gi18n.h>

#define MARGIN 12

static void
paint_card (const Poster *self, const Canvas *canvas, const Player *player, guint lane, Rect card)
{
  const Palette *palette = canvas->palette;
  Scene scene = { player_get_run (player, lane),
                  player_get_other (player, lane),
                  .shade = self->shade,
                  .selected = NO_NODE,
                  .progress = 1,
                  .foresight = TRUE };
  g_autoptr (Pane) pane = pane_new (self->views[lane]);
  g_autofree char *method = narrate_method (scene.run);
  g_autofree char *conventions = narrate_conventions (scene.run);

  canvas_fill_box (canvas, card, 12, palette->rule);
  canvas_fill_box (canvas, rect_inset (card, 1), 11, palette->card);
  card = rect_inset (card, MARGIN);

  Rect head = rect_cut_top (&card, 40);
  text_draw (canvas, head.x + 4, head.y + 9, (TextStyle){ 16, palette->text, .bold = TRUE, .max_width = head.width },
             method);
  text_draw (canvas, head.x + 4, head.y + 30, (TextStyle){ 11, palette->dim, .max_width = head.width }, conventions);
  pane_paint (pane, canvas, &scene, card, 0);
}

void
poster_paint (const Poster *self, const Canvas *canvas, const Player *player, Rect area)
{
  const Palette *palette = canvas->palette;
  guint n_lanes = player_count_lanes (player);
  const Problem *problem = player_get_run (player, 0)->problem;
  g_autofree char *description = problem->kind->describe (problem);
  gboolean with_pruned = FALSE;

  canvas_fill_box (canvas, area, 0, palette->window);
  rect_cut_left (&area, MARGIN);

  Rect head = rect_cut_top (&area, 54);
  Rect legend = rect_cut_bottom (&area, LEGEND_HEIGHT + 4);
  head.width -= 2 * MARGIN;
  head.width -= text_printf (canvas, head.x + head.width, head.y + 18, (TextStyle){ 15, palette->text, ALIGN_RIGHT },
                             _ ("Step %s"), count_text (player_get_step (player)).text) +
                2 * MARGIN;
  text_draw (canvas, head.x + MARGIN, head.y + 18,
             (TextStyle){ 15, palette->text, .bold = TRUE, .max_width = head.width }, self->title);
  text_draw (canvas, head.x + MARGIN, head.y + 38, (TextStyle){ 12, palette->dim, .max_width = head.width },
             description);

  for (guint lane = 0; lane < n_lanes; lane++) {
    Rect card = rect_cut_left (&area, area.width / (n_lanes - lane));
    card.width -= MARGIN;
    paint_card (self, canvas, player, lane, rect_round (card));
    with_pruned |= run_is_iterative (player_get_run (player, lane));
  }
  legend_paint (&(Legend){ self->views[n_lanes - 1], self->shade, with_pruned }, canvas,
                (Rect){ legend.x + MARGIN, legend.y, legend.width - 3 * MARGIN, legend.height });
}
