/* The names of a graph's nodes, numbered from 0 in the order in which they were added. Names differ by their bytes. */
#pragma once

#include <glib.h>

constexpr guint32 NO_VERTEX = G_MAXUINT32;

typedef struct {
  GString *text;  /* all names, each with its NUL */
  GArray *starts; /* of guint32, into `text` */
  guint64 *slots; /* 0, or a name's hash above its number + 1 */
  guint32 mask;
} Names;

void names_init (Names *self);
void names_clear (Names *self);

static inline const char *
names_get (const Names *self, guint32 number)
{
  return self->text->str + g_array_index (self->starts, guint32, number);
}

/* The name's number, which is new if the name is. */
guint32 names_add (Names *self, const char *name);
/* NO_VERTEX if there is no such name. */
guint32 names_find (const Names *self, const char *name);

/* As names_find(), but failing that the one name that differs only in letter case. `*folded` starts out null and keeps
 * an index between calls; the caller frees it. */
guint32 names_find_typed (const Names *self, const char *name, GHashTable **folded);

/* As strcmp(), except that runs of digits go by their value: "2" is before "10". */
int names_compare (const char *a, const char *b);

/* For messages: adds the `index`-th name of a list, counted from 0. A very long list is cut short. */
void names_append_to_list (GString *list, guint index, const char *name);
