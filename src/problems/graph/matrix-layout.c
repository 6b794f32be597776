#include "problems/graph/matrix-layout.h"

constexpr int MOST_TITLE_LINES = 10;

CellType
matrix_parse_cell (const char *text, Decimal *cost)
{
  static const char *const marks[] = { "",  "-",  "–",   "—",   "x",    "inf", "infinity",
                                       "∞", "na", "n/a", "nan", "none", "null" };

  if (decimal_parse (text, cost, nullptr))
    return cost->digits == 0 ? CELL_ZERO : cost->digits == -1 && cost->exponent == 0 ? CELL_NO_EDGE : CELL_COST;
  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    if (g_ascii_strcasecmp (text, marks[i]) == 0)
      return CELL_NO_EDGE;
  return CELL_BAD;
}

static bool
is_number (const char *text)
{
  Decimal number;
  return decimal_parse (text, &number, nullptr);
}

static bool
is_diagonal (const char *text)
{
  Decimal cost;
  CellType type = matrix_parse_cell (text, &cost);

  return type == CELL_ZERO || type == CELL_NO_EDGE;
}

static guint
count_leading_gaps (const Fields *fields)
{
  Cursor cursor = cursor_at (fields, 0);

  while (cursor.index < fields->count && *cursor.text == '\0')
    cursor_advance (&cursor);
  return cursor.index;
}

static guint
count_bad_cells (const Fields *row, guint first)
{
  guint count = 0;
  Decimal cost;

  for (Cursor cell = cursor_at (row, first); cell.index < row->count; cursor_advance (&cell))
    count += matrix_parse_cell (cell.text, &cost) == CELL_BAD;
  return count;
}

/* Whether the row is named in the header and holds costs. Names that are numbers could be anything else, such as the
 * edges of a list, and so need a matrix without a flaw in these two lines. */
static bool
fit_named (const Fields *header, const Fields *row, MatrixLayout *layout)
{
  guint margin = count_leading_gaps (row);
  const char *name = cursor_at (row, margin).text;
  const char *corner = cursor_at (header, margin).text;
  bool has_corner = row->count != header->count + 1 || g_ascii_strcasecmp (corner, name) != 0;
  bool has_numbers = false;
  guint place = G_MAXUINT;

  layout->first_name = margin + has_corner;
  layout->first_cell = margin + 1;
  if (header->count < layout->first_name + 2)
    return false;
  layout->size = header->count - layout->first_name;
  for (Cursor cursor = cursor_at (header, layout->first_name); cursor.index < header->count; cursor_advance (&cursor)) {
    has_numbers |= is_number (cursor.text);
    if (place == G_MAXUINT && *name && g_ascii_strcasecmp (cursor.text, name) == 0)
      place = cursor.index - layout->first_name;
  }

  guint n_bad = count_bad_cells (row, layout->first_cell);
  if (!has_numbers)
    return place != G_MAXUINT && n_bad <= layout->size / 3 &&
           (row->count > layout->first_cell || layout->separator != ' ');
  return place == 0 && n_bad == 0 && is_diagonal (cursor_at (row, layout->first_cell).text) &&
         (has_corner ? !is_number (corner) : layout->size > 2) && !(strlen (corner) == 1 && strchr ("AaSs", *corner)) &&
         (row->count == layout->first_cell + layout->size || *corner == '\0');
}

static guint
find_content (const Source *source, guint line)
{
  while (line < source->n_lines && text_is_remark (source->lines[line].text))
    line++;
  return line;
}

/* Whether as many rows follow as the first has cells, the first two with their diagonal. */
static bool
fit_numbered (const Source *source, guint line, const Fields *first, const Fields *second, MatrixLayout *layout)
{
  guint n_rows = 0;

  if (first->count < 2 || first->count != second->count || !is_diagonal (first->at[0]) || !*first->at[0] ||
      !is_diagonal (second->at[1]) || count_bad_cells (first, 0) + count_bad_cells (second, 0) > 0)
    return false;
  *layout = (MatrixLayout){ layout->separator, NO_LINE, line, .size = first->count };
  for (; line < source->n_lines && n_rows <= layout->size; line = find_content (source, line + 1))
    n_rows++;
  return n_rows == layout->size;
}

/* Whether the row after `first` fits the header, so that a slip in the first row's name is told as one. */
static bool
fit_with_next_row (const Source *source, guint line, const Fields *header, const Fields *first, MatrixLayout *layout)
{
  g_auto (Fields) second = {};
  guint next = find_content (source, line + 1);

  if (next == source->n_lines || header->count < 4 || first->count != header->count || count_bad_cells (first, 1) > 0)
    return false;
  fields_split (&second, source->lines[next].text, layout->separator);
  return second.count == header->count && !is_number (second.at[0]) && fit_named (header, &second, layout);
}

static bool
find_with (const Source *source, char separator, MatrixLayout *layout)
{
  g_auto (Fields) upper = {};
  g_auto (Fields) lower = {};
  guint line = 0;

  /* A corner may be # or %, so a line of names need not look like content. */
  for (guint n_titles = 0; line < source->n_lines && n_titles < MOST_TITLE_LINES;) {
    guint next = find_content (source, line + 1);
    guint last = next - 1;

    if (next >= source->n_lines)
      break;
    while (last > line && source->lines[last].text[strspn (source->lines[last].text, " \t,;\"")] == '\0')
      last--;
    fields_split (&lower, source->lines[next].text, separator);
    fields_split (&upper, source->lines[last].text, separator);
    *layout = (MatrixLayout){ separator, last, next };
    if (last > line && upper.count > 0 && strlen (upper.at[0]) == 1 && separator != ' ' &&
        fit_named (&upper, &lower, layout))
      return true;

    fields_split (&upper, source->lines[line].text, separator);
    layout->header = line;
    if (fit_named (&upper, &lower, layout) || fit_numbered (source, line, &upper, &lower, layout))
      return true;
    if (fit_with_next_row (source, next, &upper, &lower, layout))
      return true;
    /* A row of numbers is no title. */
    if (upper.count > 1 && count_bad_cells (&upper, 1) == 0 && !text_is_remark (source->lines[line].text))
      break;
    line = next;
    n_titles++;
  }
  return false;
}

bool
matrix_find_layout (const Source *source, MatrixLayout *layout)
{
  for (const char *separator = "\t;, "; *separator; separator++)
    if (find_with (source, *separator, layout))
      return true;
  return false;
}
