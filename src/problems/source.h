/* The text of an input file, split into lines, and errors that point into it. */
#pragma once

#include "problems/progress.h"

#define INPUT_ERROR (input_error_quark ())
GQuark input_error_quark (void);

typedef enum {
  INPUT_ERROR_FILE,   /* the file cannot be read, or is wrong */
  INPUT_ERROR_TABLE,  /* the file is no problem, but values of a heuristic for one */
  INPUT_ERROR_OPTION, /* an option is wrong, or does not suit the problem */
} InputError;

constexpr gsize SOURCE_MAX_BYTES = (gsize) 512 << 20;
constexpr guint SOURCE_MAX_LINES = 64000000U;

/* Without its line end, and followed by a NUL. Valid UTF-8, with plain spaces for no-break ones. */
typedef struct {
  const char *text;
  guint length;
} Line;

/* Read-only once made, so any thread may use it. */
typedef struct {
  char *name; /* for messages */
  char *path; /* null unless it came from a file */
  Line *lines;
  guint n_lines;
  char *buffer;
  /* Above 0 for a PNG or PGM picture, whose bytes `buffer` then holds. Its text is one empty line. */
  gsize picture_size;
  const Progress *progress; /* borrowed while a format reads it, and otherwise null */
} Source;

/* Both accept LF, CRLF and CR, and a byte-order mark. They fail on what is neither text nor a picture, is empty or is
 * too large. */
Source *source_new (const char *name, const char *text, gsize length, GError **error);
/* "-" is standard input. */
Source *source_new_from_path (const char *path, GError **error);
/* The path of a file in the folder of this one, or in the current folder if this one has none. */
char *source_locate_sibling (const Source *self, const char *base_name);
void source_free (Source *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Source, source_free)

constexpr guint NO_LINE = G_MAXUINT;

/* Sets "NAME:LINE: message", or "NAME: message" for NO_LINE, and returns false. `line` is an index into `lines`. */
bool source_fail (const Source *self, guint line, GError **error, const char *format, ...) G_GNUC_PRINTF (4, 5);
/* The same with INPUT_ERROR_TABLE. */
bool source_fail_as_table (const Source *self, GError **error);

/* For readers, every row or so: `done` of `total` lines or bytes are read. Fails if the reading has been cancelled. */
bool source_proceed (const Source *self, gsize done, gsize total, GError **error);

/* For a library's parser: the lines from `first` up to `end`, each with an LF. */
GString *source_join_lines (const Source *self, guint first, guint end);

/* Whether the `length` bytes are a whole number, also as spreadsheets and NumPy write one: 7, 7.0 or 7.00e+00. */
bool token_is_whole (const char *token, gsize length, guint *value);

bool line_is_blank (const Line *self);
