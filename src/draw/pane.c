#include "draw/pane.h"

#include "draw/iterations.h"
#include "draw/listing.h"
#include "draw/spots.h"
#include "draw/table.h"
#include "draw/text.h"
#include "player/narration.h"
#include "player/numbers.h"
#include "player/quiz.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int GAP = 8;
constexpr int MOST_ROWS = 9;
/* In a lower pane the picture needs the room of the table. */
constexpr int LOWEST_WITH_TABLE = 400;

struct Pane {
  const ViewClass *view;
  gpointer view_data;
  Camera camera;
  double corner;
  PaneLayout layout; /* these two as of the last frame */
  GArray *rows;      /* of Spot */
};

Pane *
pane_new (const ViewClass *view)
{
  Pane *self = g_new (Pane, 1);

  *self = (Pane){ view, g_malloc0 (view->size), .camera.follow = true };
  spots_reset (&self->rows);
  return self;
}

Pane *
pane_copy (const Pane *source)
{
  Pane *self = pane_new (source->view);

  self->camera = source->camera;
  if (self->view->copy)
    self->view->copy (self->view_data, source->view_data);
  return self;
}

void
pane_free (Pane *self)
{
  if (self->view->clear)
    self->view->clear (self->view_data);
  g_array_unref (self->rows);
  g_free (self->view_data);
  g_free (self);
}

const ViewClass *
pane_get_view (const Pane *self)
{
  return self->view;
}

Camera *
pane_get_camera (Pane *self)
{
  return &self->camera;
}

void
pane_reserve_corner (Pane *self, double width)
{
  self->corner = width;
}

static Rect
cut_listing (Rect *area)
{
  Rect listing = rect_cut_right (area, MIN (round (area->width * 0.47), 560));

  rect_cut_right (area, GAP);
  return listing;
}

PaneLayout
pane_lay_out (const Scene *scene, Rect area)
{
  Manner manner = scene->manner;
  PaneLayout layout = {};
  bool has_table = (!manner.slide && !scene->sketch && area.height >= LOWEST_WITH_TABLE) || manner.predicting;
  double n_rows = CLAMP (floor ((area.height - 270) / 72), 3, MOST_ROWS);

  area = rect_round (area);
  layout.heading = rect_cut_top (&area, manner.slide ? 26 : 0);
  layout.counts = rect_cut_top (&area, PANE_COUNTS_HEIGHT);
  /* Above a table as well as the sentence, the lines would be too small to read. */
  if (manner.pseudocode && has_table)
    layout.listing = cut_listing (&area);
  if (has_table)
    layout.table = rect_cut_bottom (&area, (n_rows + 1) * TABLE_ROW_HEIGHT + 4);
  layout.sentence = rect_cut_bottom (&area, manner.slide ? (area.width < 700 ? 80 : 60) : area.width < 520 ? 58 : 50);
  rect_cut_bottom (&area, GAP);
  if (manner.pseudocode && !has_table)
    layout.listing = cut_listing (&area);
  if (!manner.pseudocode && run_is_iterative (scene->run) && area.width >= 400) {
    layout.iterations = rect_cut_right (&area, CLAMP (round (area.width * 0.26), 138, 240));
    rect_cut_right (&area, GAP);
  }
  layout.view = area;
  return layout;
}

typedef struct {
  Look look;
  guint64 count;
  const char *label;
} Tally;

/* Returns the width, and paints only if `paint`. */
static double
set_tallies (const Canvas *canvas, const Tally *tallies, Rect row, double size, bool brief, bool paint)
{
  TextStyle number = { size, canvas->palette->text, .bold = true };
  TextStyle word = { MAX (MIN (size - 3, 13), size - 9), canvas->palette->dim };
  double y = rect_middle_y (row);
  double x = row.x + 4;

  for (const Tally *tally = tallies; tally->label; tally++) {
    NumberText count = brief ? short_count_text (tally->count) : count_text (tally->count);
    double width = text_measure (canvas, number, count.text);
    if (paint) {
      canvas_paint_symbol (canvas, x + 7, y, 14, tally->look);
      text_draw (canvas, x + 21, y, number, count.text);
      text_draw (canvas, x + 27 + width, y + (size - word.size) * 0.35, word, tally->label);
    }
    x += 27 + width + text_measure (canvas, word, tally->label) + size;
  }
  return x - size - row.x;
}

static void
paint_counts (const Canvas *canvas, const Run *run, Rect row, bool large)
{
  Search *search = run->search;
  SearchCounts counts = search_get_counts (search);
  Node current = run_get_current (run);
  const Tone *tone = &canvas->palette->looks[LOOK_CURRENT];
  g_autoptr (GString) value = g_string_new (nullptr);
  Tally tallies[4] = { { LOOK_OPEN, counts.open, _ ("open") },
                       { LOOK_CLOSED, counts.closed, _ ("closed") },
                       { LOOK_PRUNED, counts.reopened, counts.reopened ? _ ("reopened") : nullptr } };

  g_string_printf (value, run_get_priority (run) == PRIORITY_DEPTH ? _ ("depth %s") : "f = %s",
                   cost_text (current.f).text);
  if (run_is_iterative (run) && !run->space->unsolvable) {
    double bound = run_get_bound (run);
    tallies[0] = (Tally){ LOOK_PATH, counts.closed, row.width < 520 ? _ ("stacked") : _ ("on the stack") };
    tallies[1] = (Tally){ LOOK_OPEN, counts.open, _ ("waiting") };
    tallies[2] = (Tally){ LOOK_CLOSED, counts.expanded, _ ("expanded") };
    if (row.width < 520)
      g_string_truncate (value, 0);
    else
      g_string_append (value, current.f <= bound ? " ≤ " : " > ");
    g_string_append_printf (value, _ ("bound %s"), cost_text (bound).text);
  }

  Rect pill =
    text_draw_pill (canvas, row.x + row.width, rect_middle_y (row),
                    (TextStyle){ large ? 18 : 14, tone->ink, ALIGN_RIGHT, .bold = true }, tone->soft, value->str);
  double room = pill.x - row.x - 6;
  bool brief = set_tallies (canvas, tallies, row, 16, false, false) > room;
  double size = large ? 26 : 20;
  while (size > 12 && set_tallies (canvas, tallies, row, size, brief, false) > room)
    size -= 2;
  set_tallies (canvas, tallies, row, size, brief, true);
}

char *
pane_narrate (const Scene *scene)
{
  if (scene->lit)
    return narrate_move (scene->run, scene->lit, MIN ((guint) ceil (scene->lit_moves), scene->lit->length - 1));
  return scene->alert ? g_strdup (scene->alert) : narrate_step (scene->run, scene->other);
}

static void
paint_sentence (const Canvas *canvas, const Scene *scene, Rect box, double button_width)
{
  const Palette *palette = canvas->palette;
  const Run *run = scene->run;
  bool solved = search_get_status (run->search) == SEARCH_SOLVED;
  const Tone *tone = scene->alert           ? &palette->fault
                     : !run_shows_end (run) ? &palette->looks[LOOK_CURRENT]
                     : solved               ? &palette->looks[LOOK_PATH]
                                            : &palette->fault;
  g_autofree char *sentence = pane_narrate (scene);
  g_autoptr (GString) markup = g_string_new (sentence);

  /* A line does not break within a sum. */
  g_string_replace (markup, " = ", "\u00a0=\u00a0", 0);
  g_string_replace (markup, " + ", "\u00a0+\u00a0", 0);
  canvas_fill_box (canvas, box, 8, tone->soft);

  Rect mark = rect_cut_left (&box, 36);
  if (scene->alert)
    canvas_paint_fault (canvas, rect_middle_x (mark), rect_middle_y (mark), 15);
  else if (run_shows_end (run) && solved)
    canvas_paint_goal (canvas, rect_middle_x (mark), rect_middle_y (mark), 8);
  else
    canvas_fill_box (canvas, rect_around (rect_middle_x (mark), rect_middle_y (mark), 14, 14),
                     run_shows_end (run) ? 2 : 7, tone->strong);
  rect_cut_right (&box, 8 + button_width);
  text_draw_paragraph (canvas, box, (TextStyle){ scene->manner.slide ? 19 : 14, palette->text }, markup->str);
}

static void
paint_sketch (Pane *self, const Canvas *canvas, const Scene *scene, Rect area)
{
  const Sketch *sketch = scene->sketch;

  sketch_paint (sketch, canvas, self->view->outline (self->view_data, scene, area, sketch->hover),
                self->view->outline (self->view_data, scene, area, sketch->selected),
                self->view->outline (self->view_data, scene, area, sketch->anchor), scene->has_pointer);
}

static void
paint_table (Pane *self, const Canvas *canvas, const Scene *scene, Rect area)
{
  Search *search = scene->run->search;
  bool begun = search_get_shown (search) > 0;
  NodeId ids[MOST_ROWS + 1] = { search_get_current (search) };
  guint room = (guint) MAX (area.height / TABLE_ROW_HEIGHT - 1, 1);
  guint n_open = search_list_open (search, ids + begun, room - begun);
  guint64 total = search_get_counts (search).open;
  g_autofree char *note =
    g_strdup_printf (run_is_iterative (scene->run) ? _ ("Waiting: %u of %s") : _ ("Open list: %u of %s"), n_open,
                     total < 100000 ? count_text (total).text : short_count_text (total).text);

  rect_cut_top (&area, 4);
  table_paint_header (canvas, scene->run, rect_cut_top (&area, TABLE_ROW_HEIGHT), _ ("Order"), note);
  for (guint i = 0; i < begun + n_open; i++) {
    Rect row = rect_cut_top (&area, TABLE_ROW_HEIGHT);
    guint place = i + 1 - begun;
    table_paint_row (canvas, scene, row, ids[i],
                     place == 0   ? _ ("now")
                     : place == 1 ? _ ("next")
                                  : ordinal_text (place).text);
    spots_add (self->rows, row, ids[i]);
  }
}

static void
paint_choices (Pane *self, const Canvas *canvas, const Scene *scene, Rect area)
{
  NodeId ids[MOST_ROWS];
  guint count = quiz_list_choices (scene->run, ids, (guint) CLAMP (area.height / TABLE_ROW_HEIGHT - 1, 1, MOST_ROWS));

  rect_cut_top (&area, 4);
  if (count > 0)
    table_paint_header (canvas, scene->run, rect_cut_top (&area, TABLE_ROW_HEIGHT), _ ("Choice"), _ ("Sorted by name"));
  for (guint i = 0; i < count; i++) {
    Rect row = rect_cut_top (&area, TABLE_ROW_HEIGHT);
    table_paint_row (canvas, scene, row, ids[i], "?");
    spots_add (self->rows, row, ids[i]);
  }
}

static void
paint_heading (const Canvas *canvas, const Run *run, Rect row)
{
  g_autofree char *method = narrate_method (run);

  text_draw (canvas, row.x + 4, rect_middle_y (row),
             (TextStyle){ 21, canvas->palette->text, .bold = true, .max_width = row.width - 8 }, method);
}

void
pane_paint (Pane *self, const Canvas *canvas, Scene *scene, Rect area, double button_width)
{
  PaneLayout layout = pane_lay_out (scene, area);

  self->layout = layout;
  scene->camera = &self->camera;
  if (layout.heading.height > 0)
    paint_heading (canvas, scene->run, layout.heading);
  rect_cut_right (&layout.counts, self->corner);
  paint_counts (canvas, scene->run, layout.counts, scene->manner.slide);
  if (layout.view.width > 60 && layout.view.height > 60) {
    if (self->view->on_inset)
      canvas_fill_box (canvas, layout.view, 8, canvas->palette->inset);
    canvas_push_clip (canvas, layout.view);
    self->camera.steady = scene->sketch != nullptr;
    self->view->paint (self->view_data, canvas, scene, layout.view);
    if (scene->sketch && self->view->outline)
      paint_sketch (self, canvas, scene, layout.view);
    cairo_restore (canvas->cr);
  }
  if (layout.iterations.height > 110) {
    canvas_fill_box (canvas, layout.iterations, 8, canvas->palette->inset);
    iterations_paint (canvas, scene, layout.iterations);
  }
  if (layout.listing.width > 60)
    listing_paint (canvas, scene->run, layout.listing);
  paint_sentence (canvas, scene, layout.sentence, button_width);
  spots_reset (&self->rows);
  if (scene->manner.predicting)
    paint_choices (self, canvas, scene, layout.table);
  else if (layout.table.height > 0)
    paint_table (self, canvas, scene, layout.table);
}

Pick
pane_pick (Pane *self, Scene *scene, double x, double y, guint64 *step)
{
  scene->camera = &self->camera;
  *step = rect_contains (self->layout.iterations, x, y) ? iterations_pick (scene, self->layout.iterations, x) : 0;
  if (rect_contains (self->layout.view, x, y) && self->view->pick)
    return self->view->pick (self->view_data, scene, x, y);
  return pick_node (scene, spots_find (self->rows, x, y));
}

Site
pane_locate (Pane *self, Scene *scene, Rect view_area, double x, double y)
{
  scene->camera = &self->camera;
  return self->view->locate ? self->view->locate (self->view_data, scene, view_area, x, y) : (Site){ SITE_NONE };
}

GArray *
pane_list_targets (Pane *self, Scene *scene, Rect view_area, double x, double y)
{
  GArray *targets = g_array_new (false, false, sizeof (ClickTarget));

  scene->camera = &self->camera;
  if (self->view->list_targets)
    self->view->list_targets (self->view_data, scene, view_area, x, y, targets);
  spots_list (self->rows, self->layout.table, true, targets);
  return targets;
}

bool
pane_drag (Pane *self, Scene *scene, DragPhase phase, double x, double y)
{
  scene->camera = &self->camera;
  return self->view->drag && self->view->drag (self->view_data, scene, phase, x, y);
}
