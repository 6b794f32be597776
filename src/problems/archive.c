#include "problems/archive.h"

#include "problems/memory-file.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define HEAD "[starstep]"

typedef struct {
  Groups *groups;
  GHashTable *problems; /* by name */
  const char *first;
} Archive;

static const Archivist *
find_archivist (const char *kind)
{
  for (guint i = 0; archivist_get (i); i++)
    if (g_ascii_strcasecmp (archivist_get (i)->kind->name, kind) == 0)
      return archivist_get (i);
  return nullptr;
}

const Group *
stored_take_block (const Stored *self, const char *type)
{
  Group *block = groups_find (self->groups, type, self->keys->head.value);

  if (block)
    block->taken = true;
  return block;
}

const Entry *
stored_require (const Stored *self, const char *key, GError **error)
{
  const Entry *entry = group_find (self->keys, key);

  if (entry && *entry->value)
    return entry;
  entry_fail (entry ? entry : &self->keys->head, error, _ ("the problem needs a value for “%s”"), key);
  return nullptr;
}

bool
stored_get_option (const Stored *self, const char *key, ProblemOptions *options, GError **error)
{
  const Entry *entry = group_find (self->keys, key);
  GError *cause = nullptr;

  return !entry || problem_options_set (options, key, entry->value, &cause) || entry_blame (entry, cause, error);
}

Problem *
archive_read_as (const Entry *entry, const Format *format, const char *text, GError **error)
{
  GError *cause = nullptr;
  g_autoptr (ProblemFile) file = memory_file_read (text, format, entry->key, &cause);

  if (file && file->n_cases != 1) {
    entry_fail (entry, error, _ ("this must be one board"));
    return nullptr;
  }

  Problem *problem = file ? problem_file_get_case (file, 0, &(ProblemOptions){}, &cause) : nullptr;
  if (problem == nullptr)
    entry_blame (entry, cause, error);
  return problem;
}

void
archive_write_state (GString *out, const char *key, const Problem *problem, const void *state)
{
  g_autofree char *text = problem_format_state (problem, state, STATE_FOR_PEOPLE);
  write_key (out, key, "%s", text);
}

void
archive_write (const Problem *problem, const char *name, GString *out)
{
  gsize first = out->len;

  write_group (out, "problem", "");
  write_key (out, "kind", "%s", problem->kind->name);
  if (problem->published)
    write_key (out, "published", "%s", problem->published);
  find_archivist (problem->kind->name)->write (problem, out);
  for (const char *head; *name && (head = strstr (out->str + first, "\n["));) {
    first = strchr (head, ']') - out->str;
    g_string_insert (g_string_insert (out, (gssize) first, name), (gssize) first, " ");
  }
}

/* The first line from `line` on that is neither empty nor a comment, or `n_lines`. */
static guint
skip_remarks (const Source *source, guint line, const char **text)
{
  for (; line < source->n_lines; line++) {
    *text = source->lines[line].text + strspn (source->lines[line].text, " \t");
    if (**text != '\0' && **text != '#')
      break;
  }
  return line;
}

static Fit
recognize (const Source *source)
{
  const char *text = "";

  skip_remarks (source, 0, &text);
  return g_ascii_strncasecmp (text, HEAD, strlen (HEAD)) == 0 ? FIT_CERTAIN : FIT_NONE;
}

/* Before all else, since a later version may differ even in its syntax. */
static bool
check_version (const Source *source, GError **error)
{
  const char *text = "";
  guint head = skip_remarks (source, 0, &text);

  if (recognize (source) == FIT_NONE)
    return source_fail (source, MIN (head, source->n_lines - 1), error,
                        _ ("a document begins with the line [starstep]"));
  for (guint line = head; (line = skip_remarks (source, line + 1, &text)) < source->n_lines && *text != '[';) {
    if (!g_regex_match_simple ("^version\\s*=", text, G_REGEX_CASELESS, 0))
      continue;

    g_autofree char *value = g_strstrip (g_strdup (strchr (text, '=') + 1));
    double version = g_ascii_strtod (value, nullptr);
    if (version > ARCHIVE_VERSION)
      return source_fail (source, line, error,
                          _ ("this document is of version %.20s, from a newer Starstep. This one reads up to version "
                             "%d; update it to open the file"),
                          value, ARCHIVE_VERSION);
    return version >= 1 || source_fail (source, line, error, _ ("“%.20s” is not a version"), value);
  }
  return source_fail (source, head, error, _ ("the line version=%d is missing"), ARCHIVE_VERSION);
}

static Problem *
read_problem (const Stored *stored, GError **error)
{
  const Entry *kind = stored_require (stored, "kind", error);
  const Entry *published = group_find (stored->keys, "published");
  const Archivist *archivist = kind ? find_archivist (kind->value) : nullptr;
  char *end = nullptr;

  if (kind && archivist == nullptr) {
    g_autoptr (GString) names = g_string_new (nullptr);
    for (guint i = 0; archivist_get (i); i++)
      g_string_append_printf (names, "%s%s", i ? ", " : "", archivist_get (i)->kind->name);
    entry_fail (kind, error, _ ("“%s” is not one of %s"), kind->value, names->str);
  }
  if (archivist == nullptr)
    return nullptr;
  if (published && (!isfinite (g_ascii_strtod (published->value, &end)) || *end || end == published->value)) {
    entry_fail (published, error, _ ("the cost, “%.40s”, is not a number"), published->value);
    return nullptr;
  }

  g_autofree char *keys = g_strconcat ("kind ", archivist->keys, " published", nullptr);
  Problem *problem = group_check_keys (stored->keys, keys, error) ? archivist->read (stored, error) : nullptr;
  if (problem && published)
    problem->published = g_strdup (published->value);
  return problem;
}

static void
archive_free (gpointer data)
{
  Archive *self = data;

  g_hash_table_unref (self->problems);
  groups_free (self->groups);
  g_free (self);
}

static bool
read_file (ProblemFile *file, GError **error)
{
  Groups *groups = check_version (file->source, error) ? groups_new (file->source, error) : nullptr;

  if (groups == nullptr)
    return false;

  Archive *self = g_new (Archive, 1);
  *self = (Archive){ groups, g_hash_table_new_full (g_str_hash, g_str_equal, nullptr, (GDestroyNotify) problem_unref) };
  file->data = self;
  file->free_data = archive_free;
  file->n_cases = 1;
  for (guint i = 0; i < groups->all->len; i++) {
    Group *group = groups->all->pdata[i];
    if (!g_str_equal (group->head.key, "problem"))
      continue;

    Problem *problem = read_problem (&(Stored){ groups, group }, error);
    if (problem == nullptr)
      return false;
    group->taken = true;
    g_hash_table_insert (self->problems, (gpointer) group->head.value, problem);
    self->first = self->first ? self->first : group->head.value;
  }
  return self->first || source_fail (file->source, NO_LINE, error, _ ("the document has no [problem]"));
}

static Problem *
apply_options (Problem *problem, const Source *source, const ProblemOptions *options, GError **error)
{
  if (!problem->guessed && !options->start && !options->goal && !options->moves && !options->direction &&
      !options->kth && !options->kth_of_given)
    return problem_ref (problem);

  const Archivist *archivist = find_archivist (problem->kind->name);
  if (archivist->vary)
    return archivist->vary (problem, source, options, error);
  return problem_options_refuse_ends (options, error) ? problem_ref (problem) : nullptr;
}

static Problem *
get_case (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error)
{
  const Archive *self = file->data;
  Problem *problem = g_hash_table_lookup (self->problems, options->part ? options->part : self->first);

  if (problem == nullptr) {
    source_fail (file->source, NO_LINE, error, _ ("the document has no [problem %s]"), options->part);
    return nullptr;
  }
  return apply_options (problem, file->source, options, error);
}

static Problem *
get_wrapped (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error)
{
  return apply_options (file->data, file->source, options, error);
}

ProblemFile *
archive_wrap (Problem *problem, const char *name, const char *path)
{
  static const Format format = { "starstep", N_ ("Starstep document"), .get_case = get_wrapped };
  ProblemFile *file = memory_file_wrap (problem, &format, name);

  file->source->path = g_strdup (path);
  return file;
}

const Groups *
archive_get_groups (const ProblemFile *file)
{
  return file->format == &archive_format ? ((const Archive *) file->data)->groups : nullptr;
}

const Format archive_format = {
  .name = "starstep",
  .label = N_ ("Starstep document"),
  .recognize = recognize,
  .read = read_file,
  .get_case = get_case,
};
