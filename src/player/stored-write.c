#include "player/stored-private.h"
#include "player/stored.h"
#include "problems/archive.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
  const char *name; /* interned, as is the text */
  const char *text;
} Heuristic;

/* Stops that share a problem or a heuristic share its groups too. */
typedef struct {
  GString *out;
  GArray *heuristics;
  GHashTable *problems; /* their names, by their texts */
} Writer;

/* A name that tells nothing of the user's folders, can head a group, and means neither a built-in nor another text. */
static const char *
name_heuristic (Writer *self, const Problem *problem, const RunSpec *spec)
{
  g_autofree char *base = g_filename_display_basename (spec->heuristic);
  g_autoptr (GString) name = g_string_new (g_strstrip (g_strdelimit (base, "[]|/\t\r\n", '_')));

  for (;; g_string_prepend (name, "other-")) {
    const Heuristic *namesake = nullptr;
    if (name->len == 0 || choice_find (problem->kind->get_heuristics (problem), name->str))
      continue;
    for (guint i = 0; i < self->heuristics->len; i++)
      if (g_str_equal (g_array_index (self->heuristics, Heuristic, i).name, name->str))
        namesake = &g_array_index (self->heuristics, Heuristic, i);
    if (namesake == nullptr)
      g_array_append_vals (self->heuristics, &(Heuristic){ g_intern_string (name->str), spec->heuristic_text }, 1);
    if (namesake == nullptr || namesake->text == spec->heuristic_text)
      return g_intern_string (name->str);
  }
}

static char *
dup_name (const char *name)
{
  return g_strdup (name && strpbrk (name, "\r\n") == nullptr ? name : "");
}

/* Empty for a default, but for the algorithm. The memory limit belongs to a machine, not to a document. */
static char *
dup_spec_value (const RunSpec *spec, const char *key)
{
  if (g_str_equal (key, "max-steps"))
    return spec->search.max_steps ? g_strdup_printf ("%" G_GUINT64_FORMAT, spec->search.max_steps) : g_strdup ("");

  g_autofree char *value = run_spec_get (spec, key);
  g_autofree char *usual = run_spec_get (&RUN_SPEC_DEFAULT, key);
  bool is_said = g_str_equal (key, "algorithm") || (g_str_equal (key, "tie-break") && spec->tie_break_given);
  return g_strdup (is_said || !g_str_equal (value, usual) ? value : "");
}

static char *
dup_pane_value (Writer *self, const Moment *moment, guint side, const char *key)
{
  if (g_str_equal (key, "view"))
    return dup_name (moment->options.staging.looks.views[side]);
  if (g_str_equal (key, "heuristic") && moment_has_own_heuristic (moment, side))
    return g_strdup (name_heuristic (self, moment->problem, moment_get_spec (moment, side)));
  return dup_spec_value (moment_get_spec (moment, side), key);
}

static char *
dup_view_value (const Options *options, const char *key)
{
  if (g_str_equal (key, "panes"))
    return g_strdup (options->has_versus ? "2" : "1");
  if (g_str_equal (key, "step"))
    return options->step == STEP_END ? g_strdup ("end") : g_strdup_printf ("%" G_GUINT64_FORMAT, options->step);
  return dup_name (g_str_equal (key, "shade") ? options->staging.looks.shade : options->staging.looks.page);
}

/* Both write what differs from `base`, or without one, all that is not a default. */
static void
write_pane (Writer *self, const Moment *moment, const Moment *base, guint side)
{
  g_auto (GStrv) pane_keys = g_strsplit (PANE_KEYS, " ", 0);

  for (guint i = 0; pane_keys[i]; i++) {
    g_autofree char *value = dup_pane_value (self, moment, side, pane_keys[i]);
    g_autofree char *known = base ? dup_pane_value (self, base, side, pane_keys[i]) : g_strdup ("");
    g_autofree char *key = g_strconcat (!base ? "" : side == 0 ? "left-" : "right-", pane_keys[i], nullptr);
    if (!g_str_equal (value, known))
      write_key (self->out, key, "%s", value);
  }
}

static void
write_view (Writer *self, const Moment *moment, const Moment *base)
{
  g_auto (GStrv) view_keys = g_strsplit (VIEW_KEYS, " ", 0);

  for (guint i = 0; view_keys[i]; i++) {
    g_autofree char *value = dup_view_value (&moment->options, view_keys[i]);
    g_autofree char *known = base ? dup_view_value (&base->options, view_keys[i]) : g_strdup ("");
    if (!g_str_equal (value, known))
      write_key (self->out, view_keys[i], "%s", value);
  }
}

static void
write_breakpoints (Writer *self, const Moment *moment, const Moment *base, const char *name)
{
  g_autofree char *text = breakpoints_format (&moment->options.staging.breakpoints);
  g_autofree char *known = base ? breakpoints_format (&base->options.staging.breakpoints) : g_strdup ("");

  if (!g_str_equal (text, known))
    write_text (self->out, "breakpoints", name, text);
}

/* Writes the problem under that name unless it has been written, and returns the name that it has. */
static const char *
write_problem (Writer *self, const Problem *problem, const char *name)
{
  g_autoptr (GString) text = g_string_new (nullptr);

  archive_write (problem, "", text);
  if (!g_hash_table_contains (self->problems, text->str)) {
    archive_write (problem, name, self->out);
    g_hash_table_insert (self->problems, g_strdup (text->str), g_strdup (name));
  }
  return g_hash_table_lookup (self->problems, text->str);
}

static void
write_stop (Writer *self, const Stop *stop, guint index, const Moment *base)
{
  g_autofree char *name = g_strdup_printf ("%u", index + 1);
  const char *problem = write_problem (self, stop->moment.problem, name);

  write_group (self->out, "stop", name);
  wording_write (stop->text, self->out);
  if (stop->is_task)
    write_key (self->out, "task", "yes");
  if (*problem)
    write_key (self->out, "problem", "%s", problem);
  for (guint side = 0; side < MAX_LANES; side++)
    write_pane (self, &stop->moment, base, side);
  write_view (self, &stop->moment, base);
  write_breakpoints (self, &stop->moment, base, name);
}

GString *
stored_write (const Moment *now, const Lesson *lesson, GError **error)
{
  g_autoptr (GString) out = g_string_new (nullptr);
  g_autoptr (GArray) heuristics = g_array_new (false, false, sizeof (Heuristic));
  g_autoptr (GHashTable) problems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Writer self = { out, heuristics, problems };

  write_group (out, "starstep", "");
  write_key (out, "version", "%d", ARCHIVE_VERSION);
  wording_write (lesson->title, out);
  if (lesson->stops->len > 0)
    write_problem (&self, now->problem, "");
  else
    archive_write (now->problem, "", out);
  for (guint side = 0; side < MAX_LANES; side++) {
    write_group (out, side == 0 ? "left" : "right", "");
    write_pane (&self, now, nullptr, side);
  }
  write_group (out, "view", "");
  write_view (&self, now, nullptr);
  if (lesson->stops->len > 0)
    write_key (out, "stop", "%u", lesson->at + 1);
  write_breakpoints (&self, now, nullptr, "");
  if (*lesson->notes)
    write_text (out, "notes", "", lesson->notes);
  for (guint i = 0; i < lesson->stops->len; i++)
    write_stop (&self, lesson->stops->pdata[i], i, now);
  for (guint i = 0; i < heuristics->len; i++)
    write_text (out, "heuristic", g_array_index (heuristics, Heuristic, i).name,
                g_array_index (heuristics, Heuristic, i).text);

  if (out->len <= SOURCE_MAX_BYTES)
    return g_steal_pointer (&out);
  g_set_error (error, INPUT_ERROR, INPUT_ERROR_FILE, _ ("the document would be larger than the limit of %u MiB"),
               (guint) (SOURCE_MAX_BYTES >> 20));
  return nullptr;
}

char *
stored_dup_fingerprint (const Document *document)
{
  g_autofree char *breakpoints = breakpoints_format (&document->breakpoints);
  g_auto (GStrv) pane_keys = g_strsplit (PANE_KEYS, " ", 0);
  GString *text = g_string_new (breakpoints);

  for (guint side = 0; side < MAX_LANES; side++) {
    for (guint i = 0; !g_str_equal (pane_keys[i], "view"); i++) {
      g_autofree char *value = dup_spec_value (&document->specs[side], pane_keys[i]);
      write_key (text, pane_keys[i], "%s", value);
    }
    /* Interned texts are equal if their addresses are. */
    write_key (text, "text", "%p", (gpointer) document->specs[side].heuristic_text);
  }
  write_key (text, "panes", "%u", document->n_lanes);
  return g_string_free (text, false);
}

bool
stored_omits_command (const Document *document)
{
  return document->specs[MAX_LANES - 1].command || (document->n_lanes > 1 && document->specs[0].command);
}

/* A link is followed, and a file that may not be written is not replaced either. */
static bool
replace (const char *path, const GString *text, GError **error)
{
  g_autofree char *real = realpath (path, nullptr);
  GStatBuf old = { .st_mode = 0666 };

  if (real && (g_stat (real, &old) != 0 || g_access (real, W_OK) != 0 || !S_ISREG (old.st_mode))) {
    g_autofree char *name = g_filename_display_name (path);
    g_set_error (error, INPUT_ERROR, INPUT_ERROR_FILE, _ ("%s: this is not a file that you may write"), name);
    return false;
  }
  return g_file_set_contents_full (real ? real : path, text->str, (gssize) text->len,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   (int) (old.st_mode & 0777), error);
}

bool
stored_save (const GString *text, const char *path, GError **error)
{
  Source *source = source_new (path, text->str, text->len, error);

  /* A text that would not open again must never replace one that does. */
  g_autoptr (ProblemFile) file = source ? problem_file_read (source, &archive_format, nullptr, error) : nullptr;
  return file && stored_adopt (file, &OPTIONS_DEFAULT, error) && replace (path, text, error);
}
