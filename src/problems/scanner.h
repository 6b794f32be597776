/* Reads contest input item by item, however it is split into lines. Passes over what people add when they save or
 * paste it: commas, semicolons, quotes and brackets, comments from a #, titles above the first item, and the Ctrl+Z
 * that ends a DOS file. */
#pragma once

#include "problems/source.h"

/* Of an item in a message. */
constexpr int SCANNER_MOST_QUOTED = 40;

/* A plain value: copy it to look ahead. */
typedef struct {
  const Source *source;
  guint line; /* of the item last taken, or of the next after scanner_has_more() */
  const char *at;
} Scanner;

Scanner scanner_begin (const Source *source);
/* Moves to the next item, if there is one. */
bool scanner_has_more (Scanner *self);
/* Whether nothing follows the last item on its line. */
bool scanner_ends_line (const Scanner *self);

/* A whole number in a range. `what` is translated and names it in messages: "the number of boards". */
bool scanner_take_number (Scanner *self, const char *what, gint64 least, gint64 most, gint64 *number, GError **error);
/* The next item as it is written, which is not followed by a NUL. There must be one. */
const char *scanner_take_word (Scanner *self, int *length);

/* A board whose cells are one character each, spaced or not. */
typedef struct {
  guint n_cells;
  guint row_length; /* if above 0, a line holds whole rows */
  /* The characters of cells. Those of `blanks` all stand for the one value that `symbols` has at `blank`. */
  const char *symbols;
  const char *blanks;
  guint8 blank;
  const char *hint; /* untranslated: what a cell may be */
} BoardSyntax;

/* Sets each cell to its index in the symbols. */
bool scanner_take_board (Scanner *self, const BoardSyntax *syntax, guint8 *cells, GError **error);

typedef struct {
  guint n_symbols;
  guint n_others;
} LineTally;

/* Takes the rest of the next item's line, and counts its characters other than separators. */
LineTally scanner_tally_line (Scanner *self, const char *symbols);
