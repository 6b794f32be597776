#include "problems/scanner.h"

#include <glib/gi18n.h>
#include <string.h>

static inline bool
is_separator (const char *c)
{
  if (*c == ' ')
    return true;
  if (*c == '\0' || g_ascii_isdigit (*c))
    return false;
  return strchr ("\032\t\f\v,;\"'[](){}|/", *c) != nullptr;
}

static inline const char *
skip_separators (const char *c)
{
  while (is_separator (c))
    c++;
  return c;
}

static inline bool
is_line_end (const char *c)
{
  return *c == '\0' || *c == '#';
}

/* It has a word, and more letters than digits: a row of data with a slip in it is no title. */
static bool
is_title (const Line *line)
{
  guint n_letters = 0;
  guint n_digits = 0;

  for (const char *c = line->text; !is_line_end (c); c = g_utf8_next_char (c)) {
    n_letters += g_unichar_isalpha (g_utf8_get_char (c));
    n_digits += g_ascii_isdigit (*c);
  }
  return n_letters >= 2 && n_letters >= n_digits;
}

Scanner
scanner_begin (const Source *source)
{
  Scanner self = { source, 0, source->lines[0].text };

  while (scanner_has_more (&self) && is_title (&source->lines[self.line]))
    self.at = "";
  return self;
}

bool
scanner_has_more (Scanner *self)
{
  const char *at = skip_separators (self->at);
  guint line = self->line;

  while (is_line_end (at)) {
    if (++line == self->source->n_lines)
      return false;
    at = skip_separators (self->source->lines[line].text);
  }
  self->line = line;
  self->at = at;
  return true;
}

bool
scanner_ends_line (const Scanner *self)
{
  return is_line_end (skip_separators (self->at));
}

const char *
scanner_take_word (Scanner *self, int *length)
{
  scanner_has_more (self);

  const char *word = self->at;
  while (!is_line_end (self->at) && !is_separator (self->at))
    self->at++;
  *length = (int) (self->at - word);
  return word;
}

bool
scanner_take_number (Scanner *self, const char *what, gint64 least, gint64 most, gint64 *number, GError **error)
{
  if (!scanner_has_more (self))
    return source_fail (self->source, self->line, error, _ ("the input ends where %s should be"), what);

  int length;
  const char *word = scanner_take_word (self, &length);
  const char *digits = word + (*word == '-' || *word == '+');
  const char *c = digits;
  gint64 value = 0;

  for (; g_ascii_isdigit (*c) && value < G_MAXINT64 / 10; c++)
    value = value * 10 + (*c - '0');
  *number = *word == '-' ? -value : value;
  if (c > digits && c == word + length && *number >= least && *number <= most)
    return true;

  g_autofree char *range = g_strdup_printf ("%" G_GINT64_FORMAT "–%" G_GINT64_FORMAT, least, most);
  return source_fail (self->source, self->line, error, _ ("%s must be a whole number in the range %s, not “%.*s”"),
                      what, range, MIN (length, SCANNER_MOST_QUOTED), word);
}

bool
scanner_take_board (Scanner *self, const BoardSyntax *syntax, guint8 *cells, GError **error)
{
  for (guint i = 0; i < syntax->n_cells; i++, self->at++) {
    if (syntax->row_length && i % syntax->row_length != 0 && scanner_ends_line (self))
      return source_fail (self->source, self->line, error, _ ("a row has %u cells, and this one ends after %u"),
                          syntax->row_length, i % syntax->row_length);
    if (!scanner_has_more (self))
      return source_fail (self->source, self->line, error, _ ("the input ends after %u of this board’s %u cells"), i,
                          syntax->n_cells);

    const char *symbol = strchr (syntax->symbols, *self->at);
    if (symbol == nullptr && !(syntax->blanks && strchr (syntax->blanks, *self->at)))
      return source_fail (self->source, self->line, error, _ ("“%.*s” cannot be cell %u of this board’s %u: %s"),
                          (int) (g_utf8_next_char (self->at) - self->at), self->at, i + 1, syntax->n_cells,
                          _ (syntax->hint));
    cells[i] = symbol ? symbol - syntax->symbols : syntax->blank;
  }
  if (syntax->row_length && !scanner_ends_line (self))
    return source_fail (self->source, self->line, error, _ ("this line goes on past the end of its board"));
  return true;
}

LineTally
scanner_tally_line (Scanner *self, const char *symbols)
{
  LineTally tally = {};

  if (!scanner_has_more (self))
    return tally;
  for (; !is_line_end (self->at); self->at = skip_separators (self->at + 1))
    *(strchr (symbols, *self->at) ? &tally.n_symbols : &tally.n_others) += 1;
  return tally;
}
