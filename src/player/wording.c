#include "player/wording.h"

#include <string.h>

typedef struct {
  char *key; /* with its language, if it has one */
  char *text;
} Version;

struct Wording {
  GArray *versions; /* of which the first is the untranslated one */
};

static void
version_clear (gpointer data)
{
  g_free (((Version *) data)->key);
  g_free (((Version *) data)->text);
}

static char *
unescape (const char *value)
{
  GString *text = g_string_new (nullptr);

  for (const char *c = value; *c; c++) {
    bool is_escape = c[0] == '\\' && (c[1] == 'n' || c[1] == '\\');
    c += is_escape;
    g_string_append_c (text, is_escape && *c == 'n' ? '\n' : *c);
  }
  return g_string_free (text, false);
}

Wording *
wording_read (const Group *group, const char *key)
{
  Wording *self = g_new (Wording, 1);
  const Entry *plain = group_find (group, key);

  self->versions = g_array_new (false, false, sizeof (Version));
  g_array_set_clear_func (self->versions, version_clear);
  g_array_append_vals (self->versions, &(Version){ g_strdup (key), unescape (plain ? plain->value : "") }, 1);
  GROUP_FOREACH (entry, group)
    if (entry_translates (entry, key))
      g_array_append_vals (self->versions, &(Version){ g_strdup (entry->key), unescape (entry->value) }, 1);
  return self;
}

void
wording_write (const Wording *self, GString *out)
{
  for (guint i = 0; i < self->versions->len; i++) {
    const Version *version = &g_array_index (self->versions, Version, i);
    g_autoptr (GString) value = g_string_new (version->text);

    g_string_replace (value, "\\", "\\\\", 0);
    g_string_replace (value, "\r\n", "\n", 0);
    g_strdelimit (value->str, "\r", '\n');
    g_string_replace (value, "\n", "\\n", 0);
    if (value->len > 0)
      write_key (out, version->key, "%s", value->str);
  }
}

void
wording_free (Wording *self)
{
  g_array_unref (self->versions);
  g_free (self);
}

static Version *
choose (const Wording *self)
{
  Version *versions = &g_array_index (self->versions, Version, 0);

  for (const char *const *language = g_get_language_names (); *language; language++) {
    g_autofree char *key = g_strdup_printf ("%s[%s]", versions[0].key, *language);
    for (guint i = 1; i < self->versions->len; i++)
      if (g_ascii_strcasecmp (versions[i].key, key) == 0)
        return &versions[i];
  }
  return &versions[0];
}

const char *
wording_get (const Wording *self)
{
  return choose (self)->text;
}

void
wording_set (Wording *self, const char *text)
{
  Version *version = choose (self);
  char *copy = g_strdup (text);

  g_free (version->text);
  version->text = copy;
}
