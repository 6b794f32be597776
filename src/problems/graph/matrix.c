/* Adjacency matrices. There are two formats, since a 0 off the diagonal is a cost to some and no edge to others. */
#include "problems/graph/graph-formats.h"
#include "problems/graph/matrix-layout.h"

#include <glib/gi18n.h>

typedef struct {
  guint32 to;
  Decimal cost;
} Entry;

/* Its entries are those from `first` up to `end`. */
typedef struct {
  guint line;
  guint first;
  guint end;
} Row;

typedef struct {
  const Source *source;
  MatrixLayout layout;
  bool zero_is_cost;
  GraphBuilder *builder;
  Fields fields;
  GHashTable *folded;
  Row *rows; /* by vertex; `line` is NO_LINE until it is read */
  guint n_rows;
  GArray *entries;
} Reader;

static bool
take_names (Reader *self, GError **error)
{
  const MatrixLayout *layout = &self->layout;

  if (layout->header == NO_LINE) {
    for (guint i = 0; i < layout->size; i++)
      graph_builder_add_numbered_vertex (self->builder, i);
    return true;
  }
  fields_split (&self->fields, self->source->lines[layout->header].text, layout->separator);

  Cursor name = cursor_at (&self->fields, layout->first_name);
  for (guint32 vertex = 0; vertex < layout->size; vertex++, cursor_advance (&name)) {
    if (*name.text == '\0')
      return source_fail (self->source, layout->header, error, _ ("column %u has no name"), name.index + 1);
    if (graph_builder_add_vertex (self->builder, name.text) != vertex)
      return source_fail (self->source, layout->header, error, _ ("two columns are named “%.60s”"), name.text);
  }
  return true;
}

/* Empty cells at the end of a row count, as long as their separators are there. */
static bool
check_width (const Reader *self, guint line, GError **error)
{
  guint wanted = self->layout.first_cell + self->layout.size;
  guint count = self->fields.count;
  guint n_separated = 1;

  for (const char *c = self->source->lines[line].text; count < wanted && *c; c++)
    n_separated += *c == self->layout.separator && *c != ' ';
  if (count == wanted || (count < wanted && n_separated >= wanted))
    return true;
  return source_fail (self->source, line, error, _ ("this row should have %u costs, and has %u"), self->layout.size,
                      count - MIN (count, self->layout.first_cell));
}

static bool
find_row (Reader *self, guint line, guint32 *vertex, GError **error)
{
  *vertex = self->n_rows++;
  if (self->layout.header == NO_LINE)
    return true;

  const char *name = cursor_at (&self->fields, self->layout.first_cell - 1).text;
  *vertex = names_find_typed (graph_builder_get_names (self->builder), name, &self->folded);
  if (*vertex == NO_VERTEX)
    return source_fail (self->source, line, error, _ ("no column is named “%.60s”, as this row is"), name);
  return self->rows[*vertex].line == NO_LINE ||
         source_fail (self->source, line, error, _ ("two rows are named “%.60s”"), name);
}

static bool
take_row (Reader *self, guint line, GError **error)
{
  guint32 from;

  fields_split (&self->fields, self->source->lines[line].text, self->layout.separator);
  /* A caption below the last row. */
  if (self->n_rows == self->layout.size && self->fields.count <= 1)
    return true;
  if (!find_row (self, line, &from, error) || !check_width (self, line, error))
    return false;

  Cursor cell = cursor_at (&self->fields, self->layout.first_cell);
  self->rows[from] = (Row){ line, self->entries->len };
  for (Entry entry = {}; entry.to < self->layout.size; entry.to++, cursor_advance (&cell)) {
    CellType type = matrix_parse_cell (cell.text, &entry.cost);
    if (type == CELL_NO_EDGE || (type == CELL_ZERO && (entry.to == from || !self->zero_is_cost)))
      continue;
    /* Between semicolons and tabs, a comma is a decimal point. */
    if ((type == CELL_BAD || (strchr (", ", self->layout.separator) && strchr (cell.text, ','))) &&
        !graph_parse_cost (self->source, line, cell.text, &entry.cost, error))
      return false;
    if (self->entries->len == GRAPH_MAX_EDGES)
      return source_fail (self->source, line, error, _ ("the matrix is past the limit of %u edges"), GRAPH_MAX_EDGES);
    g_array_append_val (self->entries, entry);
  }
  self->rows[from].end = self->entries->len;
  return source_proceed (self->source, line, self->source->n_lines, error);
}

static const Entry *
entry_at (const Reader *self, guint index)
{
  return &g_array_index (self->entries, Entry, index);
}

/* Going down the rows meets the mirror images of each row's entries in their order. */
static bool
is_symmetric (const Reader *self)
{
  g_autofree guint *n_met = g_new0 (guint, self->layout.size);

  for (guint32 from = 0; from < self->layout.size; from++) {
    for (guint i = self->rows[from].first; i < self->rows[from].end; i++) {
      const Entry *entry = entry_at (self, i);
      guint mirror = self->rows[entry->to].first + n_met[entry->to]++;
      if (mirror >= self->rows[entry->to].end || entry_at (self, mirror)->to != from ||
          entry_at (self, mirror)->cost.digits != entry->cost.digits ||
          entry_at (self, mirror)->cost.exponent != entry->cost.exponent)
        return false;
    }
  }
  return true;
}

static bool
add_edges (Reader *self, GError **error)
{
  bool symmetric = is_symmetric (self);

  graph_builder_get_defaults (self->builder)->directed = !symmetric;
  for (guint32 from = 0; from < self->layout.size; from++) {
    const Row *row = &self->rows[from];
    for (guint i = row->first; i < row->end; i++)
      if ((!symmetric || entry_at (self, i)->to >= from) &&
          !graph_builder_add_edge (self->builder, from, entry_at (self, i)->to, entry_at (self, i)->cost, symmetric,
                                   row->line, error))
        return false;
  }
  return true;
}

static bool
take_rows (Reader *self, GError **error)
{
  const Source *source = self->source;

  for (guint32 vertex = 0; vertex < self->layout.size; vertex++)
    self->rows[vertex].line = NO_LINE;
  for (guint line = self->layout.first_row; line < source->n_lines; line++)
    if (!text_is_remark (source->lines[line].text) && !take_row (self, line, error))
      return false;
  for (guint32 vertex = 0; vertex < self->layout.size; vertex++)
    if (self->rows[vertex].line == NO_LINE)
      return source_fail (source, source->n_lines - 1, error, _ ("the matrix ends without a row for “%.60s”"),
                          names_get (graph_builder_get_names (self->builder), vertex));
  return true;
}

static bool
read_file (ProblemFile *file, bool zero_is_cost, GError **error)
{
  g_autoptr (GraphBuilder) builder = graph_builder_new (file->source);
  g_autoptr (GArray) entries = g_array_new (false, false, sizeof (Entry));
  Reader self = { file->source, .zero_is_cost = zero_is_cost, .builder = builder, .entries = entries };

  if (!matrix_find_layout (file->source, &self.layout))
    return source_fail (file->source, NO_LINE, error,
                        _ ("a matrix is a row of names, and then for each name a row with the costs from it"));

  g_autofree Row *rows = self.rows = g_new0 (Row, self.layout.size);
  bool ok = take_names (&self, error) && take_rows (&self, error) && add_edges (&self, error);
  fields_clear (&self.fields);
  g_clear_pointer (&self.folded, g_hash_table_unref);
  return ok && graph_file_finish (file, builder, error);
}

static bool
read_costs (ProblemFile *file, GError **error)
{
  return read_file (file, true, error);
}

static bool
read_adjacency (ProblemFile *file, GError **error)
{
  return read_file (file, false, error);
}

/* What the cells show, up to the first that says "no edge" off the diagonal. */
typedef struct {
  bool has_gaps;
  bool has_zeros; /* off the diagonal */
  bool has_costs; /* other than 0 and 1 */
} Survey;

static Survey
survey_cells (const Source *source, const MatrixLayout *layout)
{
  g_auto (Fields) fields = {};
  Survey self = {};

  for (guint line = layout->first_row; line < source->n_lines && !self.has_gaps; line++) {
    guint counts[CELL_COST + 1] = {};
    const Line *row = &source->lines[line];
    Decimal cost;

    if (layout->header == NO_LINE && text_count_bits (row->text, row->length) == layout->size &&
        row->text[1] == layout->separator) {
      self.has_zeros |= strchr (row->text, '0') != strrchr (row->text, '0');
      continue;
    }
    fields_split (&fields, row->text, layout->separator);
    if (text_is_remark (row->text) || fields.count <= layout->first_cell)
      continue;
    for (Cursor cell = cursor_at (&fields, layout->first_cell); cell.index < fields.count; cursor_advance (&cell)) {
      CellType type = matrix_parse_cell (cell.text, &cost);
      counts[type]++;
      self.has_costs |= type == CELL_COST && (cost.digits != 1 || cost.exponent != 0);
    }
    counts[CELL_NO_EDGE] += layout->size - MIN (layout->size, fields.count - layout->first_cell);
    /* The diagonal is one of the two, and by preference the rarer. */
    self.has_gaps = counts[CELL_NO_EDGE] > 1 || (counts[CELL_NO_EDGE] == 1 && counts[CELL_ZERO] == 1);
    self.has_zeros |= counts[CELL_ZERO] + counts[CELL_NO_EDGE] > 1 && counts[CELL_ZERO] > 0;
  }
  return self;
}

static Fit
recognize (const Source *source, bool zero_is_cost)
{
  MatrixLayout layout;

  if (!matrix_find_layout (source, &layout))
    return FIT_NONE;

  Survey survey = survey_cells (source, &layout);
  bool numbered = layout.header == NO_LINE;
  /* Without names, 0 and 1 are the floor and the walls of a maze. */
  if (numbered && (layout.size < 3 || !(survey.has_costs || survey.has_gaps)))
    return FIT_NONE;
  if (survey.has_zeros && !survey.has_gaps && survey.has_costs)
    return format_reads (read_costs, source) ? FIT_DOUBTFUL : numbered ? FIT_LOOSE : FIT_CERTAIN;
  if (zero_is_cost != (survey.has_gaps || !survey.has_zeros))
    return FIT_NONE;
  if (!numbered)
    return FIT_CERTAIN;
  /* Three numbers a line may be edges. */
  return !format_reads (read_costs, source) ? FIT_LOOSE : layout.size == 3 ? FIT_DOUBTFUL : FIT_CERTAIN;
}

static Fit
recognize_costs (const Source *source)
{
  return recognize (source, true);
}

static Fit
recognize_adjacency (const Source *source)
{
  return recognize (source, false);
}

const Format matrix_format = {
  .name = "matrix",
  .label = N_ ("Matrix, 0 is a cost"),
  .recognize = recognize_costs,
  .read = read_costs,
  .get_case = graph_file_get_case,
};

const Format adjacency_format = {
  .name = "adjacency",
  .label = N_ ("Matrix, 0 is no edge"),
  .recognize = recognize_adjacency,
  .read = read_adjacency,
  .get_case = graph_file_get_case,
};
