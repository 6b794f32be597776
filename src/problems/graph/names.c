#include "problems/graph/names.h"

#include <string.h>

#define DIGITS "0123456789"
constexpr int FIRST_SLOTS = 64;
constexpr int MOST_LISTED = 100;

void
names_init (Names *self)
{
  *self = (Names){ g_string_new (nullptr), g_array_new (false, false, sizeof (guint32)), g_new0 (guint64, FIRST_SLOTS),
                   FIRST_SLOTS - 1 };
}

void
names_clear (Names *self)
{
  g_string_free (self->text, true);
  g_array_unref (self->starts);
  g_free (self->slots);
}

static guint32
hash_name (const char *name)
{
  guint64 hash = 0;

  for (; *name; name++)
    hash = (hash ^ (guchar) *name ^ hash >> 32) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return hash >> 32;
}

/* The slot that holds the name, or the empty one where it would go. */
static guint64 *
find_slot (const Names *self, const char *name, guint32 hash)
{
  guint32 index = hash & self->mask;

  for (guint64 slot; (slot = self->slots[index]) != 0; index = (index + 1) & self->mask)
    if (slot >> 32 == hash && strcmp (names_get (self, (guint32) slot - 1), name) == 0)
      break;
  return &self->slots[index];
}

static void
grow (Names *self)
{
  guint32 mask = 2 * self->mask + 1;
  guint64 *slots = g_new0 (guint64, (gsize) mask + 1);

  for (guint32 i = 0; i <= self->mask; i++) {
    if (self->slots[i] == 0)
      continue;
    guint32 index = self->slots[i] >> 32 & mask;
    while (slots[index] != 0)
      index = (index + 1) & mask;
    slots[index] = self->slots[i];
  }
  g_free (self->slots);
  self->slots = slots;
  self->mask = mask;
}

guint32
names_add (Names *self, const char *name)
{
  guint32 hash = hash_name (name);
  guint64 *slot = find_slot (self, name, hash);
  guint32 start = self->text->len;

  if (*slot != 0)
    return (guint32) *slot - 1;
  g_array_append_val (self->starts, start);
  g_string_append_len (self->text, name, (gssize) strlen (name) + 1);
  *slot = (guint64) hash << 32 | self->starts->len;
  if (self->starts->len > self->mask / 4 * 3)
    grow (self);
  return self->starts->len - 1;
}

guint32
names_find (const Names *self, const char *name)
{
  return (guint32) *find_slot (self, name, hash_name (name)) - 1;
}

guint32
names_find_typed (const Names *self, const char *name, GHashTable **folded)
{
  guint32 number = names_find (self, name);

  if (number != NO_VERTEX || name[strspn (name, DIGITS)] == '\0' || !g_utf8_validate (name, -1, nullptr))
    return number;
  if (*folded == nullptr) {
    *folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);
    for (guint32 i = 0; i < self->starts->len; i++) {
      const char *known = names_get (self, i);
      if (known[strspn (known, DIGITS)] == '\0')
        continue;
      char *key = g_utf8_casefold (known, -1);
      g_hash_table_insert (*folded, key, GUINT_TO_POINTER (g_hash_table_contains (*folded, key) ? 0 : i + 1));
    }
  }

  g_autofree char *key = g_utf8_casefold (name, -1);
  return GPOINTER_TO_UINT (g_hash_table_lookup (*folded, key)) - 1;
}

/* Moves past leading zeros, and returns how many digits follow. */
static gsize
measure_number (const char **text)
{
  gsize length = 0;

  while (**text == '0')
    ++*text;
  while (g_ascii_isdigit ((*text)[length]))
    length++;
  return length;
}

int
names_compare (const char *a, const char *b)
{
  const char *left = a;
  const char *right = b;

  while (*left || *right) {
    gsize length = 1;
    if (g_ascii_isdigit (*left) && g_ascii_isdigit (*right)) {
      length = measure_number (&left);
      gsize other = measure_number (&right);
      if (length != other)
        return length < other ? -1 : 1;
    }
    for (; length > 0; length--, left++, right++)
      if (*left != *right)
        return (guchar) *left - (guchar) *right;
  }
  return strcmp (a, b);
}

void
names_append_to_list (GString *list, guint index, const char *name)
{
  if (index < MOST_LISTED)
    g_string_append_printf (list, "%s“%s”", index ? ", " : "", name);
  else if (index == MOST_LISTED)
    g_string_append (list, ", …");
}
