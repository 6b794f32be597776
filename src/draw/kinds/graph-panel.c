#include "draw/kinds/graph-panel.h"

#include "draw/text.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int STRIP_HEIGHT = 26;
constexpr int ROW_HEIGHT = 22;
constexpr int GAP = 6;
constexpr int KNOB = 6;
/* A walk that took more steps than this may be too long to spell out in a frame. */
constexpr int MOST_SPELLED_STEPS = 50000;
constexpr int LONGEST_ROUTE = 80;
constexpr int MOST_ROUTES = 256;

typedef enum { ACTION_SEARCH, ACTION_REVERSE, ACTION_UNSETTLE, ACTION_PAGE, ACTION_LIGHT } Action;

typedef struct {
  Rect rect;
  Action action;
  guint value;
} Button;

void
panel_clear (Panel *self)
{
  g_clear_pointer (&self->lit, path_free);
  g_clear_pointer (&self->routes, g_hash_table_unref);
  g_clear_pointer (&self->buttons, g_array_unref);
}

static const Distances *
get_distances (const Run *run)
{
  return run_is_informed (run) ? graph_space_get_distances (run->space) : nullptr;
}

/* A k-th search begins with the reverse pass in view, since that comes before its first step. */
const Distances *
panel_get_reverse (const Panel *self, const Scene *scene)
{
  bool first = search_get_shown (scene->run->search) == 0 && scene->run->space->target != TARGET_ONE_PATH;

  if (scene->lit || !(self->tab == TAB_BY_STEP ? first : self->tab == TAB_REVERSE))
    return nullptr;
  return get_distances (scene->run);
}

static void
add_button (Panel *self, Rect rect, Action action, guint value)
{
  g_array_append_vals (self->buttons, &(Button){ rect, action, value }, 1);
}

static void
paint_tabs (Panel *self, const Canvas *canvas, Rect *strip, bool reverse)
{
  const Palette *palette = canvas->palette;
  const char *labels[] = { [ACTION_SEARCH] = _ ("Search"), [ACTION_REVERSE] = _ ("Reverse Dijkstra") };
  TextStyle style = { 12, .align = ALIGN_CENTRE, .bold = true };
  double widths[] = { text_measure (canvas, style, labels[0]) + 18, text_measure (canvas, style, labels[1]) + 18 };
  Rect tabs = rect_cut_left (strip, widths[0] + widths[1] + 4);

  canvas_fill_box (canvas, tabs, 7, palette->looks[LOOK_PRUNED].soft);
  tabs = rect_inset (tabs, 2);
  for (Action action = ACTION_SEARCH; action <= ACTION_REVERSE; action++) {
    Rect tab = rect_cut_left (&tabs, widths[action]);
    bool chosen = reverse == (action == ACTION_REVERSE);
    if (chosen)
      canvas_fill_box (canvas, tab, 5, palette->dark ? palette->link : palette->card);
    style.colour = chosen ? palette->text : palette->dim;
    text_draw (canvas, rect_middle_x (tab), rect_middle_y (tab), style, labels[action]);
    add_button (self, tab, action, 0);
  }
  rect_cut_left (strip, 10);
}

/* `direction` is -1 or 1. */
static void
paint_arrow (Panel *self, const Canvas *canvas, Button button, int direction, bool enabled)
{
  const Palette *palette = canvas->palette;
  double x = rect_middle_x (button.rect) + direction * 0.5;
  double y = rect_middle_y (button.rect);

  canvas_fill_disc (canvas, rect_middle_x (button.rect), y, 11, palette->looks[LOOK_PRUNED].soft);
  canvas_set_colour (canvas, enabled ? palette->text : palette->link);
  cairo_move_to (canvas->cr, x + direction * 4, y);
  cairo_line_to (canvas->cr, x - direction * 3, y - 4.5);
  cairo_line_to (canvas->cr, x - direction * 3, y + 4.5);
  cairo_fill (canvas->cr);
  if (enabled)
    add_button (self, button.rect, button.action, button.value);
}

static void
paint_stepper (Panel *self, const Canvas *canvas, Rect strip, guint32 total)
{
  const Palette *palette = canvas->palette;
  guint32 settled = total - self->n_unsettled;
  const char *format = strip.width > 280 ? _ ("%s of %s settled") : _ ("%s of %s");
  TextStyle style = { 12, palette->dim, ALIGN_RIGHT };
  g_autofree char *widest = g_strdup_printf (format, count_text (total).text, count_text (total).text);

  paint_arrow (self, canvas, (Button){ rect_cut_left (&strip, 26), ACTION_UNSETTLE, self->n_unsettled + 1 }, -1,
               settled > 1);
  paint_arrow (self, canvas, (Button){ rect_cut_left (&strip, 26), ACTION_UNSETTLE, self->n_unsettled - 1 }, 1,
               settled < total);
  if (strip.width > text_measure (canvas, style, widest)) {
    text_printf (canvas, strip.x + strip.width, rect_middle_y (strip), style, format, count_text (settled).text,
                 count_text (total).text);
    rect_cut_right (&strip, text_measure (canvas, style, widest) + 6);
  }
  rect_cut_left (&strip, 4);
  if (strip.width < 40)
    return;

  Rect track = { strip.x + KNOB, round (rect_middle_y (strip)) - 2, strip.width - 2 * KNOB, 4 };
  double share = total > 1 ? (settled - 1.0) / (total - 1) : 1;
  self->slider = strip;
  canvas_fill_box (canvas, track, 2, palette->rule);
  track.width *= share;
  canvas_fill_box (canvas, track, 2, palette->looks[LOOK_CLOSED].strong);
  canvas_fill_disc (canvas, track.x + track.width, track.y + 2, KNOB, palette->looks[LOOK_CLOSED].strong);
}

static const char *
get_route (Panel *self, const Run *run, guint index)
{
  guint64 step = search_get_found_step (run->search, index);
  const char *known = g_hash_table_lookup (self->routes, GUINT_TO_POINTER (index));

  if (known)
    return known;
  if (g_hash_table_size (self->routes) >= MOST_ROUTES)
    g_hash_table_remove_all (self->routes);

  GString *text = g_string_new (nullptr);
  if (run->space->target != TARGET_WALKS || step <= MOST_SPELLED_STEPS || run_is_iterative (run)) {
    g_autoptr (Path) path = search_dup_found_path (run->search, index);
    for (guint i = 0; i < path->length; i++) {
      g_string_append (text, i ? "-" : "");
      if (text->len > LONGEST_ROUTE) {
        g_string_append (text, "…");
        break;
      }
      run->problem->kind->write_state (run->problem, path_get_state (path, i), STATE_FOR_PEOPLE, text);
    }
  }
  g_hash_table_insert (self->routes, GUINT_TO_POINTER (index), text->str);
  return g_string_free (text, false);
}

static void
paint_strip (Panel *self, const Canvas *canvas, const Scene *scene, Rect strip)
{
  const Distances *distances = get_distances (scene->run);
  bool reverse = panel_get_reverse (self, scene) != nullptr;

  if (distances)
    paint_tabs (self, canvas, &strip, reverse);
  if (distances && reverse)
    paint_stepper (self, canvas, strip, distances->n_settled);
  else if (self->lit && strip.width > 30)
    text_draw (canvas, strip.x, rect_middle_y (strip),
               (TextStyle){ 12, canvas->palette->looks[LOOK_PATH].ink, .bold = true, .max_width = strip.width },
               get_route (self, scene->run, self->lit_number - 1));
  else if (scene->run->space->target != TARGET_ONE_PATH && !run_is_iterative (scene->run) && strip.width > 80)
    text_draw (
      canvas, strip.x, rect_middle_y (strip), (TextStyle){ 12, canvas->palette->dim, .max_width = strip.width },
      strip.width > 330 ? _ ("Badges and shades count the times a node was selected") : _ ("3×: selected three times"));
}

static void
paint_row (Panel *self, const Canvas *canvas, const Scene *scene, Rect row, guint index, const double columns[2])
{
  const Palette *palette = canvas->palette;
  const Run *run = scene->run;
  bool lit = self->lit_number == index + 1;
  bool fresh = search_get_found_step (run->search, index) == search_get_shown (run->search);
  double y = rect_middle_y (row);

  if (lit || fresh)
    canvas_fill_box (canvas, row, 5, lit ? palette->looks[LOOK_PATH].strong : palette->looks[LOOK_PATH].soft);
  add_button (self, row, ACTION_LIGHT, index + 1);
  rect_cut_left (&row, 6 + columns[0]);
  text_draw (canvas, row.x, y, (TextStyle){ 11.5, lit ? palette->on_strong : palette->dim, ALIGN_RIGHT },
             count_text (index + 1).text);
  rect_cut_left (&row, 8 + columns[1]);
  text_draw (canvas, row.x, y,
             (TextStyle){ 12, lit ? palette->on_strong : palette->looks[LOOK_PATH].ink, ALIGN_RIGHT, .bold = true },
             cost_text (search_get_found_cost (run->search, index)).text);
  rect_cut_left (&row, 8);
  if (row.width > 30)
    text_draw (canvas, row.x, y,
               (TextStyle){ 11.5, lit ? palette->on_strong : palette->text, .max_width = row.width - 3 },
               get_route (self, run, index));
}

static void
paint_pager (Panel *self, const Canvas *canvas, Rect row, guint page, guint n_pages)
{
  text_printf (canvas, rect_middle_x (row), rect_middle_y (row),
               (TextStyle){ 11.5, canvas->palette->dim, ALIGN_CENTRE }, _ ("%s of %s"), count_text (page).text,
               count_text (n_pages).text);
  paint_arrow (self, canvas, (Button){ rect_cut_left (&row, 26), ACTION_PAGE, page - 1 }, -1, page > 1);
  paint_arrow (self, canvas, (Button){ rect_cut_right (&row, 26), ACTION_PAGE, page + 1 < n_pages ? page + 1 : 0 }, 1,
               page < n_pages);
}

static void
paint_list (Panel *self, const Canvas *canvas, const Scene *scene, Rect area, guint n_found)
{
  const Palette *palette = canvas->palette;
  const Run *run = scene->run;

  canvas_fill_box (canvas, area, 8, palette->inset);
  area = rect_inset (area, 4);

  Rect title = rect_cut_top (&area, ROW_HEIGHT + 2);
  text_printf (canvas, title.x + 6, rect_middle_y (title),
               (TextStyle){ 12, palette->text, .bold = true, .max_width = title.width - 8 },
               run->space->target == TARGET_WALKS ? _ ("Walks: %s of %s") : _ ("Paths: %s of %s"),
               count_text (n_found).text, count_text (run->space->k).text);

  Rect foot = rect_cut_bottom (&area, ROW_HEIGHT + 4);
  guint n_rows = MAX ((guint) (area.height / ROW_HEIGHT), 1);
  guint n_pages = MAX ((n_found + n_rows - 1) / n_rows, 1);
  guint page = self->page ? MIN (self->page, n_pages) : n_pages;
  guint end = MIN (page * n_rows, n_found);
  double columns[2] = { text_measure (canvas, (TextStyle){ 11.5 }, count_text (end).text) };

  for (guint i = (page - 1) * n_rows; i < end; i++)
    columns[1] = MAX (columns[1], text_measure (canvas, (TextStyle){ 12, .bold = true },
                                                cost_text (search_get_found_cost (run->search, i)).text));
  for (guint i = (page - 1) * n_rows; i < end; i++)
    paint_row (self, canvas, scene, rect_cut_top (&area, ROW_HEIGHT), i, columns);

  TextStyle hint = { 11.5, palette->dim, .max_width = foot.width - 8 };
  if (n_pages > 1)
    paint_pager (self, canvas, foot, page, n_pages);
  else if (n_found == 0 && panel_get_reverse (self, scene))
    text_draw_paragraph (canvas, (Rect){ area.x + 6, area.y, area.width - 10, area.height },
                         (TextStyle){ 12, palette->dim },
                         _ ("First, Dijkstra’s algorithm runs backwards from the goal. The distance at which it "
                            "settles a node is that node’s <b>h</b>.\n\nThe arrows below step through it."));
  else if (n_found == 0)
    text_draw (canvas, area.x + 6, area.y + ROW_HEIGHT / 2.0, hint, _ ("None found yet"));
  else if (scene->redraw)
    text_draw (canvas, foot.x + 6, rect_middle_y (foot), hint, _ ("Click one to light it"));
}

static void
light (Panel *self, const Run *run, guint number)
{
  g_clear_pointer (&self->lit, path_free);
  self->lit_number = number;
  if (number > 0)
    self->lit = search_dup_found_path (run->search, number - 1);
}

void
panel_copy (Panel *self, const Panel *source)
{
  *self = (Panel){ source->tab, source->tab_step, source->n_unsettled, source->lit_number, .page = source->page };
}

void
panel_paint (Panel *self, const Canvas *canvas, const Scene *scene, Rect *area)
{
  const Run *run = scene->run;
  guint64 step = search_get_shown (run->search);
  guint n_found = search_count_found (run->search, step);
  bool kth = run->space->target != TARGET_ONE_PATH;

  if (self->buttons == nullptr) {
    self->buttons = g_array_new (false, false, sizeof (Button));
    self->routes = g_hash_table_new_full (nullptr, nullptr, nullptr, g_free);
  }
  g_array_set_size (self->buttons, 0);
  self->slider = (Rect){};
  if (step != self->tab_step || scene->lit) {
    self->tab = TAB_BY_STEP;
    light (self, run, 0);
  }
  self->tab_step = step;
  if (self->lit == nullptr)
    light (self, run, self->lit_number);

  if (kth || get_distances (run)) {
    self->strip = rect_cut_bottom (area, STRIP_HEIGHT);
    rect_cut_bottom (area, GAP);
    paint_strip (self, canvas, scene, self->strip);
  }
  if (kth) {
    self->list = rect_cut_left (area, MIN (CLAMP (round (area->width * 0.26), 120, 240), round (area->width / 2)));
    rect_cut_left (area, GAP);
    paint_list (self, canvas, scene, self->list, n_found);
  }
}

static void
press (Panel *self, const Scene *scene, const Button *button)
{
  switch (button->action) {
  case ACTION_SEARCH:
  case ACTION_REVERSE:
    self->tab = button->action == ACTION_SEARCH ? TAB_SEARCH : TAB_REVERSE;
    light (self, scene->run, 0);
    break;
  case ACTION_UNSETTLE:
    self->n_unsettled = button->value;
    break;
  case ACTION_PAGE:
    self->page = button->value;
    break;
  case ACTION_LIGHT:
    self->tab = TAB_SEARCH;
    light (self, scene->run, button->value == self->lit_number ? 0 : button->value);
    break;
  }
}

void
panel_slide (Panel *self, const Scene *scene, double x)
{
  double share = (x - self->slider.x - KNOB) / (self->slider.width - 2 * KNOB);

  self->n_unsettled = (guint32) round ((1 - CLAMP (share, 0, 1)) * (get_distances (scene->run)->n_settled - 1));
}

bool
panel_click (Panel *self, const Scene *scene, double x, double y)
{
  for (guint i = 0; self->buttons && i < self->buttons->len; i++)
    if (rect_contains (g_array_index (self->buttons, Button, i).rect, x, y))
      press (self, scene, &g_array_index (self->buttons, Button, i));
  if (rect_contains (self->slider, x, y))
    panel_slide (self, scene, x);
  return rect_contains (self->strip, x, y) || rect_contains (self->list, x, y);
}

void
panel_list_targets (const Panel *self, GArray *targets)
{
  for (guint i = 0; self->buttons && i < self->buttons->len; i++) {
    const Button *button = &g_array_index (self->buttons, Button, i);
    ClickTarget target = { .rect = button->rect, .radius = 2, .is_fixed = true };

    if (button->action == ACTION_PAGE || button->action == ACTION_LIGHT)
      targets_add_named (targets, target, button->action == ACTION_PAGE ? _ ("Page %u") : _ ("Path %u"), button->value);
    else
      targets_add_named (targets, target, "%s",
                         button->action == ACTION_SEARCH     ? _ ("Search")
                         : button->action == ACTION_REVERSE  ? _ ("Reverse Dijkstra")
                         : button->value > self->n_unsettled ? _ ("Settle one node fewer")
                                                             : _ ("Settle one node more"));
  }
}
