#include "problems/groups.h"

#include <glib/gi18n.h>
#include <string.h>

#define SPACES " \t"

static void
group_free (gpointer data)
{
  g_array_unref (((Group *) data)->entries);
  g_free (data);
}

static char *
keep_trimmed (Groups *self, const char *text, gsize length)
{
  return g_strstrip (g_string_chunk_insert_len (self->strings, text, (gssize) length));
}

static const char *
keep_folded (Groups *self, const char *text, gsize length)
{
  char *word = keep_trimmed (self, text, length);

  for (char *c = word; *c && *c != '['; c++)
    *c = g_ascii_tolower (*c);
  return word;
}

static bool
add_group (Groups *self, Entry head, const char *text, GError **error)
{
  const char *end = strrchr (text, ']');

  if (end == nullptr || end[1 + strspn (end + 1, SPACES)] != '\0')
    return entry_fail (&head, error, _ ("a group’s line must end with ]"));
  text += 1 + strspn (text + 1, SPACES);

  gsize length = strcspn (text, SPACES "]");
  head.key = keep_folded (self, text, length);
  head.value = keep_trimmed (self, text + length, end - text - length);

  const Group *earlier = groups_find (self, head.key, head.value);
  if (earlier)
    return entry_fail (&head, error, _ ("this group is already on line %u"), earlier->head.line + 1);

  Group *group = g_new (Group, 1);
  *group = (Group){ head, g_array_new (false, false, sizeof (Entry)) };
  g_ptr_array_add (self->all, group);
  g_hash_table_insert (self->by_head, g_strjoin (" ", head.key, head.value, nullptr), group);
  return true;
}

static bool
add_entry (Groups *self, Entry entry, const char *text, GError **error)
{
  const char *mark = strchr (text, '=');

  if (self->all->len == 0)
    return entry_fail (&entry, error, _ ("a document begins with the line [starstep]"));
  if (mark == nullptr || mark == text)
    return entry_fail (&entry, error, _ ("this is neither a [group] nor KEY=VALUE; a row begins with a number and ="));
  entry.key = keep_folded (self, text, mark - text);
  entry.value = mark + 1 + strspn (mark + 1, SPACES);

  gsize length = strlen (entry.value);
  if (length > 0 && *entry.value != '|' && g_ascii_isspace (entry.value[length - 1]))
    entry.value = keep_trimmed (self, entry.value, length);
  g_array_append_val (((Group *) self->all->pdata[self->all->len - 1])->entries, entry);
  return true;
}

Groups *
groups_new (const Source *source, GError **error)
{
  g_autoptr (Groups) self = g_new (Groups, 1);

  *self = (Groups){ g_ptr_array_new_with_free_func (group_free),
                    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr), g_string_chunk_new (4096) };
  for (guint line = 0; line < source->n_lines; line++) {
    const char *text = source->lines[line].text + strspn (source->lines[line].text, SPACES);
    if (*text == '\0' || *text == '#')
      continue;
    if (!(*text == '[' ? add_group : add_entry) (self, (Entry){ source, line }, text, error))
      return nullptr;
  }
  return g_steal_pointer (&self);
}

void
groups_free (Groups *self)
{
  g_ptr_array_unref (self->all);
  g_hash_table_unref (self->by_head);
  g_string_chunk_free (self->strings);
  g_free (self);
}

Group *
groups_find (const Groups *self, const char *type, const char *name)
{
  g_autofree char *head = g_strjoin (" ", type, name, nullptr);
  return g_hash_table_lookup (self->by_head, head);
}

const Entry *
group_get_entry (const Group *self, gsize index)
{
  return self && index < self->entries->len ? &g_array_index (self->entries, Entry, index) : nullptr;
}

const Entry *
group_find (const Group *self, const char *key)
{
  GROUP_FOREACH (entry, self)
    if (g_str_equal (entry->key, key))
      return entry;
  return nullptr;
}

bool
entry_translates (const Entry *self, const char *key)
{
  return g_str_has_prefix (self->key, key) && self->key[strlen (key)] == '[' && g_str_has_suffix (self->key, "]");
}

bool
group_check_keys (const Group *self, const char *keys, GError **error)
{
  g_auto (GStrv) known = g_strsplit (keys, " ", 0);

  GROUP_FOREACH (entry, self) {
    const Entry *first = group_find (self, entry->key);
    const char *key = entry_translates (entry, "title")  ? "title"
                      : entry_translates (entry, "text") ? "text"
                                                         : entry->key;
    if (first != entry)
      return entry_fail (entry, error, _ ("“%s” is already given on line %u"), entry->key, first->line + 1);
    if (!g_strv_contains ((const char *const *) known, key)) {
      g_autofree char *list = g_strjoinv (", ", known);
      return entry_fail (entry, error, _ ("“%.40s” is not a key of this group, which takes %s"), entry->key, list);
    }
  }
  return true;
}

bool
group_get_flag (const Group *self, const char *key, bool *flag, GError **error)
{
  static const char *const words[] = { "no", "yes", "false", "true" };
  const Entry *entry = group_find (self, key);

  for (guint i = 0; entry && i < G_N_ELEMENTS (words); i++) {
    if (g_ascii_strcasecmp (entry->value, words[i]) == 0) {
      *flag = i % 2 == 1;
      return true;
    }
  }
  return entry == nullptr || entry_fail (entry, error, _ ("“%.40s” is neither yes nor no"), entry->value);
}

char *
group_dup_text (const Group *self)
{
  GString *text = g_string_new (nullptr);

  GROUP_FOREACH (row, self)
    g_string_append_c (g_string_append (text, row->value + (*row->value == '|')), '\n');
  return g_string_free (text, false);
}

bool
entry_blame (const Entry *self, GError *cause, GError **error)
{
  const char *colon = strstr (cause->message, ": ");

  entry_fail (self, error, "%s", colon ? colon + 2 : cause->message);
  g_error_free (cause);
  return false;
}

/* Takes the word in quotes that `text` begins with. null if they are not closed. */
static char *
take_quoted (const char **text)
{
  const char *first = *text + 1;
  const char *end = first;

  while (*end && *end != '"')
    end += end[0] == '\\' && end[1] ? 2 : 1;
  if (*end == '\0')
    return nullptr;
  *text = end + 1;

  g_autofree char *escaped = g_strndup (first, end - first);
  g_autofree char *word = g_strcompress (escaped);
  return g_utf8_make_valid (word, -1);
}

GStrv
entry_split (const Entry *self, GError **error)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (const char *text = self->value; *text; text += strspn (text, SPACES)) {
    g_autofree char *word = nullptr;
    if (*text == '"') {
      word = take_quoted (&text);
    } else {
      word = g_strndup (text, strcspn (text, SPACES));
      text += strlen (word);
    }
    if (word == nullptr) {
      entry_fail (self, error, _ ("a quotation mark is not closed"));
      return nullptr;
    }
    g_strv_builder_add (words, word);
  }
  return g_strv_builder_end (words);
}

void
write_group (GString *out, const char *type, const char *name)
{
  g_string_append_printf (out, "%s[%s%s%s]\n", out->len ? "\n" : "", type, *name ? " " : "", name);
}

void
write_key (GString *out, const char *key, const char *format, ...)
{
  va_list arguments;

  g_string_append_printf (out, "%s=", key);
  va_start (arguments, format);
  g_string_append_vprintf (out, format, arguments);
  va_end (arguments);
  g_string_append_c (out, '\n');
}

void
write_row (GString *out, guint index, guint count)
{
  int width = 1;

  for (; count >= 10; count /= 10)
    width++;
  g_string_append_printf (out, "%0*u=", width, index + 1);
}

void
write_word (GString *out, const char *word)
{
  bool plain = *word != '\0' && *word != '"' && *word != '|' && !g_str_has_suffix (word, "=");

  for (const char *c = word; *c; c++)
    plain = plain && (guchar) *c > ' ';
  if (out->str[out->len - 1] != '=')
    g_string_append_c (out, ' ');
  if (plain) {
    g_string_append (out, word);
    return;
  }
  g_string_append_c (out, '"');
  for (const char *c = word; *c; c++) {
    if ((guchar) *c < ' ')
      g_string_append_printf (out, *c == '\n' ? "\\n" : "\\%03o", *c);
    else
      g_string_append_printf (out, "%s%c", strchr ("\"\\", *c) ? "\\" : "", *c);
  }
  g_string_append_c (out, '"');
}

void
write_text (GString *out, const char *type, const char *name, const char *text)
{
  g_auto (GStrv) lines = g_regex_split_simple ("\r\n|\r|\n", text, G_REGEX_RAW, 0);
  guint count = g_strv_length (lines);

  count -= count > 0 && *lines[count - 1] == '\0';
  write_group (out, type, name);
  for (guint i = 0; i < count; i++) {
    write_row (out, i, count);
    g_string_append_printf (out, "|%s\n", lines[i]);
  }
}
