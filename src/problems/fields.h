/* A line of a table, split into fields that are trimmed and may be quoted. */
#pragma once

#include <glib.h>
#include <string.h>

/* Fields past these are counted, and have no place in `at`. */
constexpr int MOST_FIELDS = 64;

/* All zero to begin. The fields last until the next split. */
typedef struct {
  const char *at[MOST_FIELDS];
  guint count; /* without the empty ones at the end */
  bool unclosed_quote;
  GString *buffer;
} Fields;

/* A space as `separator` stands for any run of white space. A # between spaces begins a comment.
 * In a line without the separator, its full-width form stands for it. */
void fields_split (Fields *self, const char *text, char separator);
void fields_drop_empty (Fields *self);
void fields_clear (Fields *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fields, fields_clear)

/* "" for a field that is not there. */
static inline const char *
fields_get (const Fields *self, int index)
{
  return index >= 0 && index < (int) MIN (self->count, MOST_FIELDS) ? self->at[index] : "";
}

/* Walks along fields, however many. Past the last, each is "". Not after fields_drop_empty(). */
typedef struct {
  const Fields *fields;
  guint index;
  const char *text;
} Cursor;

Cursor cursor_at (const Fields *fields, guint index);
void cursor_advance (Cursor *self);

/* The fields of a line that is only 0s and 1s, with the same one separator between each two. For any other, 0. */
guint text_count_bits (const char *text, guint length);
bool text_has_separator (const char *text, char separator);
/* Whether a line holds nothing but separators, or is a comment, which begins with #, % or //, or a Markdown fence. */
bool text_is_remark (const char *text);
/* Whether a line holds these words in any letter case, and else only separators and quotes. */
bool text_is_phrase (const char *text, const char *phrase);
/* The same for END OF INPUT. */
bool text_is_end (const char *text);
