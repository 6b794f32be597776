#include "draw/table.h"

#include "draw/text.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int NOTE_WIDTH = 150;
constexpr int NARROWEST_NAME = 120;
constexpr int LONGEST_IN_LINE = 22;
constexpr int NAME_HEIGHT = 18;
constexpr int ELLIPSIS_WIDTH = 18;
constexpr int WIDEST_VALUE = 72;

typedef struct {
  Rect place;
  Rect name;
  Rect values[3];
  Rect note;
} Columns;

double
table_get_roomy_height (const Run *run)
{
  g_autofree char *name = problem_format_state (run->problem, run->space->start, STATE_FOR_PEOPLE);
  return TABLE_ROW_HEIGHT + (g_utf8_strlen (name, -1) > LONGEST_IN_LINE ? NAME_HEIGHT : 0);
}

static Columns
lay_out (const Run *run, Rect row)
{
  bool narrow = row.width < 340;
  double value = space_get_rules (run->space)->ops->unit_cost ? 36 : 52;
  double name = run->space->ops->dense ? NARROWEST_NAME : run->space->state_size > 8 ? 300 : 200;
  Columns columns;

  value -= narrow ? 9 : 0;
  rect_cut_left (&row, narrow ? 0 : 10);
  rect_cut_right (&row, narrow ? 2 : 10);
  Rect own_line = rect_cut_bottom (&row, row.height - TABLE_ROW_HEIGHT);
  columns.place = rect_cut_left (&row, narrow ? 62 : 72);
  columns.note = rect_cut_right (&row, row.width - 3 * value - NOTE_WIDTH >= name ? NOTE_WIDTH : 0);
  if (run->space->target == TARGET_ONE_PATH)
    value = CLAMP (floor ((row.width - (own_line.height > 0 ? 0 : name)) / 3), value, WIDEST_VALUE);
  for (guint i = 3; i-- > 0;) {
    columns.values[i] = rect_cut_right (&row, value);
    rect_cut_left (&columns.values[i], narrow ? 3 : 6);
  }
  columns.name = own_line.height > 0 ? (Rect){ own_line.x, own_line.y - 4, own_line.width, own_line.height } : row;
  return columns;
}

static void
draw_cell (const Canvas *canvas, Rect cell, TextStyle style, const char *text)
{
  style.max_width = cell.width;
  if (cell.width > 0)
    text_draw (canvas, cell.x + cell.width * style.align / 2, rect_middle_y (cell), text_shrink (canvas, style, text),
               text);
}

void
table_paint_header (const Canvas *canvas, const Run *run, Rect row, const char *place, const char *note)
{
  const char *const values[] = { "g", "h", run_get_priority (run) == PRIORITY_DEPTH ? _ ("Depth") : "f" };
  Columns columns = lay_out (run, row);
  TextStyle style = { 11.5, canvas->palette->dim, .bold = true };

  draw_cell (canvas, columns.place, style, place);
  draw_cell (canvas, columns.name, style, columns.note.width > 0 || note == nullptr ? _ ("Node") : note);
  style.align = ALIGN_RIGHT;
  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    draw_cell (canvas, columns.values[i], style, values[i]);
  style.bold = false;
  if (note)
    draw_cell (canvas, columns.note, style, note);
}

static char *
describe_origin (const Run *run, const Node *node, Look look)
{
  Search *search = run->search;
  Arrival arrival = search_get_arrival (search, node->id, nullptr);
  NumberText step =
    node->generated_at < 1000000 ? count_text (node->generated_at) : short_count_text (node->generated_at);

  if (node->parent == NO_NODE)
    return g_strdup (_ ("the start"));
  if (run_is_iterative (run) && look == LOOK_CURRENT)
    return g_strdup (_ ("top of the stack"));
  if (arrival == ARRIVAL_REOPENED)
    return g_strdup_printf (_ ("reopened at step %s"), step.text);
  if (arrival == ARRIVAL_IMPROVED && run->spec.search.algorithm != ALGORITHM_DFS)
    return g_strdup_printf (_ ("improved at step %s"), step.text);
  if (node->generated_at == search_get_shown (search))
    return g_strdup (_ ("new in this step"));
  return g_strdup_printf (run_is_iterative (run) ? _ ("child of step %s") : _ ("queued at step %s"), step.text);
}

/* A k-th search holds many paths to one node. Each is told by the nodes before it, as far back as there is room. */
static char *
name_node (const Canvas *canvas, const Run *run, Node node, TextStyle style, double room)
{
  GString *name = g_string_new (nullptr);

  run->problem->kind->write_state (run->problem, node.state, STATE_FOR_PEOPLE, name);
  while (run->space->target != TARGET_ONE_PATH && node.parent != NO_NODE) {
    gsize fits = name->len;

    node = search_get_node (run->search, node.parent);
    run->problem->kind->write_state (run->problem, node.state, STATE_FOR_PEOPLE, g_string_append (name, " ← "));
    if (text_measure (canvas, style, name->str) > room - (node.parent != NO_NODE) * ELLIPSIS_WIDTH) {
      g_string_append (g_string_truncate (name, fits), " …");
      break;
    }
  }
  return g_string_free (name, false);
}

void
table_paint_row (const Canvas *canvas, const Scene *scene, Rect row, NodeId id, const char *place)
{
  const Palette *palette = canvas->palette;
  const Run *run = scene->run;
  Node node = search_get_node (run->search, id);
  Look look = scene_get_look (scene, &node);
  Columns columns = lay_out (run, row);
  bool current = look == LOOK_CURRENT;
  TextStyle style = { 12.5, palette->text, .bold = current };
  g_autofree char *name = name_node (canvas, run, node, style, columns.name.width);

  canvas_fill_box (canvas, (Rect){ row.x, row.y, row.width, 1 }, 0, palette->rule);
  if (scene_is_selected (scene, &node))
    canvas_fill_box (canvas, row, 0, palette->rule);
  canvas_paint_symbol (canvas, columns.place.x + 7, rect_middle_y (columns.place), 12, look);
  rect_cut_left (&columns.place, row.width < 340 ? 17 : 22);
  draw_cell (canvas, columns.place,
             (TextStyle){ 12.5, current ? palette->looks[look].ink : palette->dim, .bold = current }, place);
  draw_cell (canvas, columns.name, style, name);

  style.align = ALIGN_RIGHT;
  draw_cell (canvas, columns.values[0], style, cost_text (node.g).text);
  draw_cell (canvas, columns.values[1], style, run_is_informed (run) ? cost_text (node.h).text : "-");
  style.bold = true;
  draw_cell (canvas, columns.values[2], style, cost_text (node.f).text);
  if (columns.note.width > 0) {
    g_autofree char *note = describe_origin (run, &node, look);
    draw_cell (canvas, columns.note, (TextStyle){ 12, palette->dim, ALIGN_RIGHT }, note);
  }
}
