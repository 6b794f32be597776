#include "player/stored.h"
#include "problems/archive.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LONGEST_HEURISTIC ((gsize) 256 << 20)

static gboolean
is_users (const Problem *problem, const RunSpec *spec)
{
  return spec->heuristic && !spec->command && !choice_find (problem->kind->get_heuristics (problem), spec->heuristic);
}

/* Defaults are left out, but for the algorithm. The memory limit belongs to a machine, not to a document. */
static void
write_spec (const RunSpec *spec, GString *out)
{
  static const char *const keys[] = { "algorithm", "heuristic", "weight",    "tie-break",
                                      "order",     "goal-test", "no-reopen", "corners" };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autofree char *value = run_spec_get (spec, keys[i]);
    g_autofree char *usual = run_spec_get (&RUN_SPEC_DEFAULT, keys[i]);
    if (i == 0 || !g_str_equal (value, usual) || (g_str_equal (keys[i], "tie-break") && spec->tie_break_given))
      write_key (out, keys[i], "%s", value);
  }
  if (spec->search.max_steps)
    write_key (out, "max-steps", "%" G_GUINT64_FORMAT, spec->search.max_steps);
}

/* A name that tells nothing of the user's folders, can head a group, and means neither a built-in nor `other`. */
static const char *
name_heuristic (const Problem *problem, const RunSpec *spec, const RunSpec *other)
{
  g_autofree char *base = g_filename_display_basename (spec->heuristic);
  g_autoptr (GString) name = g_string_new (g_strstrip (g_strdelimit (base, "[]|\t\r\n", '_')));

  while (name->len == 0 || choice_find (problem->kind->get_heuristics (problem), name->str) ||
         (other && g_strcmp0 (other->heuristic, name->str) == 0 && other->heuristic_text != spec->heuristic_text))
    g_string_prepend (name, "other-");
  return g_intern_string (name->str);
}

/* The spec with its script or table in it. A script is taken as the run has it, whatever has become of its file. */
static gboolean
gather (const Document *document, guint index, RunSpec *specs, GError **error)
{
  RunSpec *spec = &specs[index];
  gboolean is_shown = index + document->n_lanes >= MAX_LANES;
  const Run *run = is_shown ? player_get_run (document->player, index + document->n_lanes - MAX_LANES) : NULL;

  *spec = document->specs[index];
  if (!is_users (document->problem, spec))
    return TRUE;
  if (run && spec->heuristic_text == NULL && run->spec.heuristic == spec->heuristic)
    spec->heuristic_text = run->spec.heuristic_text;
  if (!run_spec_load_text (spec, LONGEST_HEURISTIC, is_shown ? error : NULL))
    return !is_shown && run_spec_set (spec, "heuristic", "", NULL);
  spec->heuristic = name_heuristic (document->problem, spec, index > 0 ? &specs[0] : NULL);
  return TRUE;
}

static void
write_name (GString *out, const char *key, const char *name)
{
  if (name && strpbrk (name, "\r\n") == NULL)
    write_key (out, key, "%s", name);
}

static void
write_breakpoints (const Document *document, GString *out)
{
  g_autofree char *text = breakpoints_format (&document->breakpoints);

  if (*text)
    write_text (out, "breakpoints", "", text);
}

GString *
stored_write (const Document *document, const Looks *looks, const char *notes, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  RunSpec specs[MAX_LANES];

  archive_write (document->problem, out);
  for (guint i = 0; i < MAX_LANES; i++) {
    if (!gather (document, i, specs, error))
      return NULL;
    write_group (out, i == 0 ? "left" : "right", "");
    write_spec (&specs[i], out);
    write_name (out, "view", looks->views[i]);
  }
  write_group (out, "view", "");
  write_key (out, "panes", "%u", document->n_lanes);
  write_key (out, "step", "%" G_GUINT64_FORMAT, player_get_step (document->player));
  write_name (out, "shade", looks->shade);
  write_name (out, "page", looks->page);
  for (guint i = 0; i < MAX_LANES; i++)
    if (is_users (document->problem, &specs[i]) && (i == 0 || specs[i].heuristic != specs[0].heuristic))
      write_text (out, "heuristic", specs[i].heuristic, specs[i].heuristic_text);
  write_breakpoints (document, out);
  if (notes && *notes)
    write_text (out, "notes", "", notes);

  if (out->len <= SOURCE_MAX_BYTES)
    return g_steal_pointer (&out);
  g_set_error (error, INPUT_ERROR, INPUT_ERROR_FILE, _ ("the document would be larger than the limit of %u MiB"),
               (guint) (SOURCE_MAX_BYTES >> 20));
  return NULL;
}

char *
stored_dup_fingerprint (const Document *document)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MAX_LANES; i++) {
    write_spec (&document->specs[i], text);
    /* Interned texts are equal if their addresses are. */
    write_key (text, "text", "%p", (gpointer) document->specs[i].heuristic_text);
  }
  write_key (text, "panes", "%u", document->n_lanes);
  write_breakpoints (document, text);
  return g_string_free (text, FALSE);
}

gboolean
stored_omits_command (const Document *document)
{
  return document->specs[MAX_LANES - 1].command || (document->n_lanes > 1 && document->specs[0].command);
}

/* A link is followed, and a file that may not be written is not replaced either. */
static gboolean
replace (const char *path, const GString *text, GError **error)
{
  g_autofree char *real = realpath (path, NULL);
  GStatBuf old = { .st_mode = 0666 };

  if (real && (g_stat (real, &old) != 0 || g_access (real, W_OK) != 0 || !S_ISREG (old.st_mode))) {
    g_autofree char *name = g_filename_display_name (path);
    g_set_error (error, INPUT_ERROR, INPUT_ERROR_FILE, _ ("%s: this is not a file that you may write"), name);
    return FALSE;
  }
  return g_file_set_contents_full (real ? real : path, text->str, (gssize) text->len,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   (int) (old.st_mode & 0777), error);
}

ProblemFile *
stored_save (const GString *text, const char *path, GError **error)
{
  Source *source = source_new (path, text->str, text->len, error);

  if (source == NULL)
    return NULL;
  source->path = g_strdup (path);

  /* A text that would not open again must never replace one that does. */
  g_autoptr (ProblemFile) file = problem_file_read (source, &archive_format, NULL, error);
  return file && stored_adopt (file, &OPTIONS_DEFAULT, error) && replace (path, text, error) ? g_steal_pointer (&file)
                                                                                             : NULL;
}
