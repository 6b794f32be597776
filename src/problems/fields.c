#include "problems/fields.h"

#include <string.h>

#define PUNCTUATION " \t,;\""
#define IDEOGRAPHIC_SPACE "\xe3\x80\x80"

/* The bytes of the blank that is next, or 0. A tab is none where it separates. */
static inline guint
measure_blank (const char *text, char separator)
{
  if ((guchar) *text < 0x80)
    return *text == ' ' || (*text == '\t' && separator != '\t');
  return g_str_has_prefix (text, IDEOGRAPHIC_SPACE) ? strlen (IDEOGRAPHIC_SPACE) : 0;
}

static inline const char *
skip_blanks (const char *text, char separator)
{
  for (guint size; (size = measure_blank (text, separator)) > 0;)
    text += size;
  return text;
}

static inline bool
ends_line (const char *text, const char *line)
{
  return *text == '\0' ||
         (*text == '#' && text > line && g_ascii_isspace (text[-1]) && (text[1] == '\0' || text[1] == ' '));
}

/* Copies what is between the quotes, in which two stand for one. Returns what follows them. */
static const char *
take_quoted (Fields *self, const char *text, char **out)
{
  for (text++; *text && (*text != '"' || text[1] == '"'); text++) {
    text += *text == '"';
    *(*out)++ = *text;
  }
  self->unclosed_quote |= *text == '\0';
  return text + (*text == '"');
}

/* What a Chinese keyboard types in place of the separator, if the line has that and not the separator itself. */
static const char *
find_wide_separator (const char *text, char separator)
{
  const char *wide = separator == ',' ? "，" : separator == ';' ? "；" : separator == ':' ? "：" : nullptr;

  return wide && !strchr (text, separator) && strstr (text, wide) ? wide : nullptr;
}

bool
text_has_separator (const char *text, char separator)
{
  return strchr (text, separator) || find_wide_separator (text, separator);
}

void
fields_split (Fields *self, const char *text, char separator)
{
  const char *wide = find_wide_separator (text, separator);
  const char narrow[] = { separator, '\0' };
  const char *mark = wide ? wide : narrow;
  const char *line = text;

  if (self->buffer == nullptr)
    self->buffer = g_string_new (nullptr);

  char *out = g_string_set_size (self->buffer, strlen (text) + 1)->str;
  self->count = 0;
  self->unclosed_quote = false;
  for (guint index = 0;; index++) {
    char *field = out;
    text = skip_blanks (text, separator);
    if (*text == '"')
      text = take_quoted (self, skip_blanks (text, separator), &out);

    char *end = out;
    while ((*text != *mark || (wide && !g_str_has_prefix (text, wide))) && !ends_line (text, line)) {
      guint blank = measure_blank (text, separator);
      if (blank && separator == ' ')
        break;
      *out++ = blank ? ' ' : *text;
      text += MAX (blank, 1);
      end = blank ? end : out;
    }
    *end = '\0';
    out = end + 1;
    if (index < MOST_FIELDS)
      self->at[index] = field + strspn (field, " ");
    if (end > field)
      self->count = index + 1;
    if (ends_line (text, line))
      return;
    text += wide ? strlen (wide) : separator != ' ';
  }
}

void
fields_drop_empty (Fields *self)
{
  guint n_kept = 0;

  if (self->count > MOST_FIELDS)
    return;
  for (guint i = 0; i < self->count; i++)
    if (*self->at[i])
      self->at[n_kept++] = self->at[i];
  self->count = n_kept;
}

void
fields_clear (Fields *self)
{
  if (self->buffer)
    g_string_free (self->buffer, true);
}

void
cursor_advance (Cursor *self)
{
  if (++self->index >= self->fields->count) {
    self->text = "";
    return;
  }
  self->text += strlen (self->text) + 1;
  self->text += strspn (self->text, " ");
}

Cursor
cursor_at (const Fields *fields, guint index)
{
  Cursor self = { fields, 0, fields_get (fields, 0) };

  while (self.index < index)
    cursor_advance (&self);
  return self;
}

guint
text_count_bits (const char *text, guint length)
{
  int strays = 0;

  if (length < 3 || length % 2 == 0 || !strchr (",; \t", text[1]))
    return 0;
  for (guint i = 0; i + 1 < length; i += 2)
    strays |= ((text[i] | 1) ^ '1') | (text[i + 1] ^ text[1]);
  return strays || (text[length - 1] | 1) != '1' ? 0 : length / 2 + 1;
}

bool
text_is_remark (const char *text)
{
  text = skip_blanks (text, ' ');
  return *text == '#' || *text == '%' || (text[0] == '/' && text[1] == '/') || (text[0] == '`' && text[1] == '`') ||
         (!g_ascii_isalnum (*text) && text[strspn (text, PUNCTUATION)] == '\0');
}

bool
text_is_phrase (const char *text, const char *phrase)
{
  for (;; text++, phrase++) {
    while (*text && strchr (PUNCTUATION, *text))
      text++;
    phrase += *phrase == ' ';
    if (g_ascii_tolower (*text) != *phrase || *phrase == '\0')
      return *text == '\0' && *phrase == '\0';
  }
}

bool
text_is_end (const char *text)
{
  return text_is_phrase (text, "end of input");
}
