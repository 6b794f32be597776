#include "problems/tiles/tiles-rows.h"

#include "problems/tiles/board.h"

#include <glib/gi18n.h>
#include <string.h>

#define SPACES " \t\"'[](){}|"
#define SEPARATORS ",;"
#define DIGITS "0123456789"
#define BLANK_MARKS "xX_*-."
constexpr guint EMPTY_FIELD = G_MAXUINT;
constexpr int NO_TILE = G_MAXINT;
constexpr guint ROW_END = G_MAXUINT - 1;
/* No row of a board is longer, and so a file of something else is soon put down. */
constexpr int MOST_PER_LINE = 256;

typedef struct {
  guint items[MOST_PER_LINE + 2];
  guint length;
  guint n_tiles;
  guint n_words;
  const char *first_word;
  int first_word_length;
  const char *only_token; /* if the line holds a single run of digits and blanks */
  gsize only_token_length;
} Fields;

static void
add_token (Fields *fields, const char *token, gsize length)
{
  if (length == 1 && strchr (BLANK_MARKS, *token)) {
    fields->items[fields->length++] = 0;
  } else if (token_is_whole (token, length, &fields->items[fields->length])) {
    fields->length++;
  } else {
    fields->items[fields->length++] = NO_TILE;
    if (fields->n_words++ == 0) {
      fields->first_word = token;
      fields->first_word_length = (int) MIN (length, 40);
    }
    return;
  }
  fields->n_tiles++;
}

static void
split_fields (const Line *line, Fields *fields)
{
  bool filled = false; /* the field that is being read */
  bool separated = false;
  guint n_tokens = 0;
  /* Cells copied from a spreadsheet have tabs between them, and one may be empty. */
  const char *separators = strpbrk (line->text, SEPARATORS) ? SEPARATORS : "\t";

  for (const char *c = line->text; *c && *c != '#' && fields->length < MOST_PER_LINE;) {
    if (strchr (separators, *c) || *c == '/') {
      if (!filled && *c != '/')
        fields->items[fields->length++] = EMPTY_FIELD;
      if (*c == '/')
        fields->items[fields->length++] = ROW_END;
      separated = *c++ != '/';
      filled = false;
    } else if (strchr (SPACES, *c)) {
      c++;
    } else {
      gsize length = strcspn (c, SPACES SEPARATORS "/#");
      add_token (fields, c, length);
      fields->only_token = n_tokens++ == 0 && strspn (c, DIGITS BLANK_MARKS) >= length ? c : nullptr;
      fields->only_token_length = length;
      filled = true;
      c += length;
    }
  }
  if (separated && !filled && !strpbrk (line->text, "])}"))
    fields->items[fields->length++] = EMPTY_FIELD;
}

/* "123804765", or a row such as "1x3". One or two digits alone are a size. */
static void
split_unspaced (TileRows *self, Fields *fields)
{
  const char *token = fields->only_token;
  gsize length = fields->only_token_length;

  if (token == nullptr || length < 3 || length > 9 || strspn (token, "-._*") == length)
    return;
  *fields = (Fields){ .length = 0 };
  for (gsize i = 0; i < length; i++)
    fields->items[fields->length++] = g_ascii_isdigit (token[i]) ? token[i] - '0' : 0;
  fields->n_tiles = length;
  self->unspaced_digits |= length == 9 && strspn (token, DIGITS) == length;
}

static void
add_rows (TileRows *self, const Fields *fields, TileRow row)
{
  row.first = self->numbers->len;
  for (guint i = 0; i <= fields->length; i++) {
    if (i < fields->length && fields->items[i] != ROW_END) {
      g_array_append_val (self->numbers, fields->items[i]);
    } else if (self->numbers->len > row.first) {
      row.length = self->numbers->len - row.first;
      g_array_append_val (self->rows, row);
      row = (TileRow){ .line = row.line, .first = self->numbers->len };
    }
  }
}

/* Where every row ends in an empty field and there is another, those at the ends are not blanks. */
static void
drop_trailing_fields (TileRows *self)
{
  const guint *numbers = &g_array_index (self->numbers, guint, 0);
  TileRow *rows = (TileRow *) self->rows->data;
  guint n_empty = 0;

  for (guint r = 0; r < self->rows->len; r++)
    if (numbers[rows[r].first + rows[r].length - 1] != EMPTY_FIELD)
      return;
  for (guint i = 0; i < self->numbers->len; i++)
    n_empty += numbers[i] == EMPTY_FIELD;
  for (guint r = 0; n_empty > self->rows->len && r < self->rows->len; r++)
    rows[r].length--;
}

/* An empty field is the blank only in a file that has no other. Elsewhere it is what a spreadsheet left over. */
static void
settle_empty_fields (TileRows *self)
{
  guint *numbers = &g_array_index (self->numbers, guint, 0);
  bool has_blank = false;
  guint kept = 0;
  guint n_rows = 0;

  for (guint i = 0; i < self->numbers->len; i++)
    has_blank |= numbers[i] == 0;
  for (guint r = 0; r < self->rows->len; r++) {
    TileRow *row = &g_array_index (self->rows, TileRow, r);
    guint first = kept;
    for (guint i = row->first; i < row->first + row->length; i++)
      if (numbers[i] != EMPTY_FIELD || !has_blank)
        numbers[kept++] = numbers[i] == EMPTY_FIELD ? 0 : numbers[i];
    row->first = first;
    row->length = kept - first;
    if (row->length > 0)
      g_array_index (self->rows, TileRow, n_rows++) = *row;
  }
  g_array_set_size (self->rows, n_rows);
  g_array_set_size (self->numbers, kept);
}

static bool
mentions (const Line *line, const char *phrase)
{
  g_autofree char *lower = g_ascii_strdown (line->text, MIN (line->length, 200));
  return strstr (lower, phrase) != nullptr;
}

static bool
is_goal_label (const Fields *fields)
{
  return g_ascii_strncasecmp (fields->first_word, "goal", 4) == 0 ||
         g_ascii_strncasecmp (fields->first_word, "target", 6) == 0;
}

bool
tile_rows_read (TileRows *self, const Source *source, guint most, GError **error)
{
  TileRow next = { .after_gap = true };
  guint n_faults = 0;

  *self = (TileRows){ .rows = g_array_new (false, false, sizeof (TileRow)),
                      .numbers = g_array_sized_new (false, false, sizeof (guint), 16) };
  for (guint i = 0; n_faults < 2 && i < source->n_lines && self->rows->len < most; i++) {
    const Line *line = &source->lines[i];
    Fields fields = { .length = 0 };

    if (!source_proceed (source, i, source->n_lines, n_faults ? nullptr : error))
      return false;
    split_fields (line, &fields);
    split_unspaced (self, &fields);
    if (strchr (line->text, '#'))
      self->from_generator |=
        mentions (line, "this puzzle is solvable") || mentions (line, "this puzzle is unsolvable");

    if (fields.n_words > 0 && fields.n_tiles <= fields.n_words) {
      next.after_gap = true;
      next.after_goal = is_goal_label (&fields);
    } else if (fields.n_tiles > 0) {
      if (fields.n_words > 0 && n_faults++ == 0)
        source_fail (source, i, error, _ ("“%.*s” is not a tile: a tile is a number, and the blank is 0, x or _"),
                     fields.first_word_length, fields.first_word);
      next.line = i;
      add_rows (self, &fields, next);
      next = (TileRow){};
      /* This row alone has the file refused. */
      if (fields.n_tiles > BOARD_MAX_CELLS + 1 && !strchr (line->text, '/'))
        break;
    } else {
      next.after_gap |= strchr (line->text, '#') == nullptr;
    }
  }
  drop_trailing_fields (self);
  settle_empty_fields (self);
  return n_faults == 0;
}

void
tile_rows_clear (TileRows *self)
{
  g_clear_pointer (&self->rows, g_array_unref);
  g_clear_pointer (&self->numbers, g_array_unref);
}
