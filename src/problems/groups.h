/* The groups and keys of a key file, each with its line. The syntax is GKeyFile's, which itself can name no line and
 * drops all but the last of a repeated key. Values have no escapes, and keys may be in any letter case. */
#pragma once

#include "problems/source.h"

typedef struct {
  const Source *source;
  guint line;
  const char *key; /* in lower case, up to a [language] */
  const char *value;
} Entry;

/* `[type]` or `[type name]`. A block is a group whose values are rows in their order, and whose keys mean nothing. */
typedef struct {
  Entry head; /* its key is the type, and its value the name or "" */
  GArray *entries;
  bool taken; /* for readers, to find the groups that none of them wanted */
} Group;

typedef struct {
  GPtrArray *all; /* of Group, as in the file */
  GHashTable *by_head;
  GStringChunk *strings;
} Groups;

/* Borrows the source. */
Groups *groups_new (const Source *source, GError **error);
void groups_free (Groups *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Groups, groups_free)

/* null if there is none. */
Group *groups_find (const Groups *self, const char *type, const char *name);

/* These take null for a group without entries. */
#define GROUP_FOREACH(entry, group)                                                                                    \
  for (const Entry *(entry) = group_get_entry (group, 0); (entry);                                                     \
       (entry) = group_get_entry (group, (entry) - group_get_entry (group, 0) + 1))
/* null past the last. */
const Entry *group_get_entry (const Group *self, gsize index);
const Entry *group_find (const Group *self, const char *key);
/* Fails on a key that is repeated, or is not among `keys`, which have a space between each two. Those named “title” and
 * “text” may have translations. */
bool group_check_keys (const Group *self, const char *keys, GError **error);
/* Leaves `flag` alone if the key is not there. */
bool group_get_flag (const Group *self, const char *key, bool *flag, GError **error);
/* A block's rows as lines. A row may begin with a bar, after which its indentation counts. */
char *group_dup_text (const Group *self);

/* Sets "NAME:LINE: message" and returns false. */
#define entry_fail(entry, error, ...) source_fail ((entry)->source, (entry)->line, error, __VA_ARGS__)
/* The same with the message of `cause`, less the option or the place that it begins with. Frees `cause`. */
bool entry_blame (const Entry *self, GError *cause, GError **error);
/* Whether its key is `key[LANGUAGE]`. */
bool entry_translates (const Entry *self, const char *key);
/* The words of the value, which are between spaces, or in double quotes with the escapes of C. */
GStrv entry_split (const Entry *self, GError **error);

void write_group (GString *out, const char *type, const char *name);
/* The value must be one line. */
void write_key (GString *out, const char *key, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* Begins the row `index` of `count`, which the caller ends. */
void write_row (GString *out, guint index, guint count);
/* As entry_split() reads it, after a space unless it is the value's first. */
void write_word (GString *out, const char *word);
/* A block that group_dup_text() reads. */
void write_text (GString *out, const char *type, const char *name, const char *text);
