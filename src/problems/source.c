#include "problems/source.h"

#include "problems/flatpak.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

G_DEFINE_QUARK (starstep_input_error, input_error)

static void
split_lines (Source *self, char *text, const char *end)
{
  GArray *lines = g_array_new (false, false, sizeof (Line));

  while (text < end) {
    Line line = { text, strcspn (text, "\r\n") };
    char *stop = text + line.length;
    text = stop + (stop[0] == '\r' && stop[1] == '\n' ? 2 : 1);
    *stop = '\0';
    g_array_append_val (lines, line);
  }
  self->n_lines = lines->len;
  self->lines = (Line *) g_array_free (lines, false);
}

/* Text copied from a web page or a PDF has no-break spaces where it shows spaces. Returns the new end. */
static const char *
replace_no_break_spaces (char *text, const char *end)
{
  char *to = strstr (text, "\u00a0");

  if (to == nullptr)
    return end;
  for (const char *from = to; from < end; from++) {
    bool is_space = from[0] == '\xc2' && from[1] == '\xa0';
    *to++ = (char) (is_space ? ' ' : *from);
    from += is_space;
  }
  *to = '\0';
  return to;
}

static void
fail_too_large (const char *name, GError **error)
{
  g_set_error (error, INPUT_ERROR, INPUT_ERROR_FILE, _ ("%s: the file is larger than the limit of %u MiB"), name,
               (guint) (SOURCE_MAX_BYTES >> 20));
}

static bool
has_too_many_lines (const char *text, gsize length)
{
  gsize count = 0;

  for (gsize i = 0; length > SOURCE_MAX_LINES && i < length; i++)
    count += text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n');
  return count > SOURCE_MAX_LINES;
}

/* An edge may begin with a node named P2, but then no three numbers follow. */
static bool
is_picture (const char *bytes)
{
  return g_str_has_prefix (bytes, "\x89PNG") ||
         (bytes[0] == 'P' && g_regex_match_simple ("^P[25]((\\s|#[^\\r\\n]*+)++[0-9]++){3}\\s", bytes, G_REGEX_RAW, 0));
}

/* What to do with a file of another program, or null. */
static const char *
advise_on_binary (const char *bytes, gsize length)
{
  if (g_str_has_prefix (bytes, "\xff\xd8\xff") || g_str_has_prefix (bytes, "GIF8") ||
      (length > 12 && g_str_has_prefix (bytes, "RIFF") && g_str_has_prefix (bytes + 8, "WEBP")) ||
      (length > 9 && g_str_has_prefix (bytes, "BM") && bytes[9] == '\0'))
    return _ ("pictures of this format cannot be read; save it as PNG");
  if (g_str_has_prefix (bytes, "PK\3\4") || g_str_has_prefix (bytes, "\xd0\xcf\x11\xe0"))
    return _ ("workbooks and archives cannot be read; save the sheet as CSV in UTF-8, or unpack the archive");
  return nullptr;
}

/* Takes `buffer`, which has a NUL after its length. */
static Source *
source_new_take (const char *name, char *buffer, gsize length, GError **error)
{
  g_autoptr (Source) self = g_new0 (Source, 1);
  const char *end;

  self->name = g_utf8_make_valid (name, -1);
  self->buffer = buffer;
  if (length > SOURCE_MAX_BYTES) {
    fail_too_large (self->name, error);
    return nullptr;
  }

  if (is_picture (buffer)) {
    self->picture_size = length;
    self->lines = g_memdup2 (&(Line){ "", 0 }, sizeof (Line));
    self->n_lines = 1;
    return g_steal_pointer (&self);
  }
  if (has_too_many_lines (buffer, length)) {
    source_fail (self, NO_LINE, error, _ ("the file has more than the limit of %u lines"), SOURCE_MAX_LINES);
    return nullptr;
  }

  bool valid = g_utf8_validate_len (buffer, length, &end);
  const char *advice = valid ? nullptr : advise_on_binary (buffer, length);
  if (advice) {
    source_fail (self, NO_LINE, error, "%s", advice);
    return nullptr;
  }
  buffer[end - buffer] = '\0';
  end = replace_no_break_spaces (buffer, end);
  bool at_line_start = end == buffer || end[-1] == '\n' || end[-1] == '\r';
  split_lines (self, g_str_has_prefix (buffer, "\xef\xbb\xbf") ? buffer + 3 : buffer, end);
  if (!valid) {
    source_fail (self, self->n_lines - !at_line_start, error, _ ("this is not UTF-8 text; save the file as UTF-8"));
    return nullptr;
  }
  for (guint i = 0; i < self->n_lines; i++)
    if (!line_is_blank (&self->lines[i]))
      return g_steal_pointer (&self);
  source_fail (self, NO_LINE, error, _ ("the file is empty"));
  return nullptr;
}

Source *
source_new (const char *name, const char *text, gsize length, GError **error)
{
  return source_new_take (name, g_string_free (g_string_new_len (text, (gssize) length), false), length, error);
}

/* Stops just past the limit, so that an endless stream is refused too. */
static bool
read_stream (FILE *stream, GString *text)
{
  char block[1 << 16];
  struct stat status;

  if (fstat (fileno (stream), &status) == 0 && (gsize) status.st_size > SOURCE_MAX_BYTES) {
    errno = EFBIG;
    return false;
  }
  while (text->len <= SOURCE_MAX_BYTES && !feof (stream) && !ferror (stream))
    g_string_append_len (text, block, (gssize) fread (block, 1, sizeof block, stream));
  return !ferror (stream);
}

Source *
source_new_from_path (const char *path, GError **error)
{
  bool is_stdin = g_str_equal (path, "-");
  const char *name = is_stdin ? "<stdin>" : path;
  FILE *stream = is_stdin ? stdin : fopen (path, "rb");
  g_autoptr (GString) text = g_string_new (nullptr);
  int problem = stream && read_stream (stream, text) ? 0 : errno;

  if (stream && !is_stdin)
    fclose (stream);
  if (problem != 0) {
    g_autofree char *shown = g_utf8_make_valid (name, -1);
    if (problem == EFBIG)
      fail_too_large (shown, error);
    else
      g_set_error (error, INPUT_ERROR, INPUT_ERROR_FILE, "%s: %s", shown, g_strerror (problem));
    if (problem == ENOENT)
      flatpak_advise (error);
    return nullptr;
  }

  gsize length = text->len;
  Source *self = source_new_take (name, g_string_free (g_steal_pointer (&text), false), length, error);
  if (self && !is_stdin)
    self->path = g_strdup (path);
  return self;
}

char *
source_locate_sibling (const Source *self, const char *base_name)
{
  const char *slash = self->path ? strrchr (self->path, G_DIR_SEPARATOR) : nullptr;
  return slash ? g_strdup_printf ("%.*s/%s", (int) (slash - self->path), self->path, base_name)
               : g_strconcat ("./", base_name, nullptr);
}

void
source_free (Source *self)
{
  g_free (self->name);
  g_free (self->path);
  g_free (self->lines);
  g_free (self->buffer);
  g_free (self);
}

bool
source_fail (const Source *self, guint line, GError **error, const char *format, ...)
{
  va_list arguments;

  if (error == nullptr)
    return false;
  va_start (arguments, format);
  g_autofree char *raw = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* A quotation that was cut to length may end inside a character. */
  g_autofree char *message = g_utf8_make_valid (raw, -1);
  if (line == NO_LINE)
    g_set_error (error, INPUT_ERROR, INPUT_ERROR_FILE, "%s: %s", self->name, message);
  else
    g_set_error (error, INPUT_ERROR, INPUT_ERROR_FILE, "%s:%u: %s", self->name, line + 1, message);
  return false;
}

bool
source_fail_as_table (const Source *self, GError **error)
{
  g_set_error (error, INPUT_ERROR, INPUT_ERROR_TABLE,
               _ ("%s: this looks like a table of a heuristic; open its graph first, or give it as --heuristic"),
               self->name);
  return false;
}

bool
source_proceed (const Source *self, gsize done, gsize total, GError **error)
{
  if (self->progress == nullptr)
    return true;
  if (done < total)
    progress_report (self->progress, (double) done / (double) total);
  return !g_cancellable_set_error_if_cancelled (self->progress->cancellable, error);
}

GString *
source_join_lines (const Source *self, guint first, guint end)
{
  GString *text = g_string_new (nullptr);

  for (guint i = first; i < end; i++)
    g_string_append_c (g_string_append_len (text, self->lines[i].text, self->lines[i].length), '\n');
  return text;
}

bool
token_is_whole (const char *token, gsize length, guint *value)
{
  char *end;

  if (!g_ascii_isdigit (token[0]) || !g_ascii_isdigit (token[length - 1]) || strspn (token, "0123456789.eE+") < length)
    return false;

  double number = g_ascii_strtod (token, &end);
  *value = (guint) MIN (number, G_MAXINT);
  return end == token + length && (number == *value || *value == G_MAXINT);
}

bool
line_is_blank (const Line *self)
{
  return strspn (self->text, " \t") == self->length;
}
