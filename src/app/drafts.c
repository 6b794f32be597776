#include "app/drafts.h"

#include "app/file-watch.h"
#include "app/paths.h"
#include "problems/anatomy.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

constexpr int MOST_TABLE_ROWS = 20000;
#define LAST_SAVED "last-draft"

typedef struct {
  StarstepModel *model; /* borrowed */
  const char *path;     /* interned */
  FileWatch *watch;
} Follower;

char *
drafts_get_path (const Problem *problem, const char *name)
{
  g_autofree char *base = g_path_get_basename (name);
  g_autofree char *folder = path_in_state (problem->kind->name);

  return g_build_filename (folder, base, nullptr);
}

static bool
set_aside (const char *path, GError **error)
{
  int stem = path_measure_stem (path);

  for (guint number = 1;; number++) {
    g_autofree char *other = g_strdup_printf ("%.*s (%u)%s", stem, path, number, path + stem);

    if (g_file_test (other, G_FILE_TEST_EXISTS))
      continue;
    if (g_rename (path, other) == 0)
      return true;
    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (errno), "%s: %s", other, g_strerror (errno));
    return false;
  }
}

bool
drafts_save (StarstepModel *model, const char *path, const char *text, const char *basis, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *old = nullptr;

  if (g_file_get_contents (path, &old, nullptr, nullptr) && !drafts_are_alike (old, text) &&
      !drafts_are_alike (old, basis ? basis : "") && !set_aside (path, error))
    return false;
  g_object_set_data_full (G_OBJECT (model), LAST_SAVED, g_strdup (text), g_free);
  g_mkdir_with_parents (folder, 0700);
  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

/* A table is of use for one graph, so it is named after that. */
static char *
name_table (const Document *document)
{
  g_autofree char *base = g_path_get_basename (document->file->source->name);
  return g_strdup_printf ("%.*s-h.txt", path_measure_stem (base), base);
}

GPtrArray *
drafts_list (const Document *document)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *folder = drafts_get_path (document->problem, ".");
  g_autofree char *table = name_table (document);
  g_autofree char *older = g_strdup_printf ("%.*s (", path_measure_stem (table), table);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, nullptr);

  for (const char *name; dir && (name = g_dir_read_name (dir));)
    if (g_utf8_validate (name, -1, nullptr) && (run_spec_is_scripted (&(RunSpec){ .heuristic = name }) ||
                                                g_str_equal (name, table) || g_str_has_prefix (name, older)))
      g_ptr_array_add (paths, drafts_get_path (document->problem, name));
  g_ptr_array_sort (paths, path_compare);
  return paths;
}

const char *
drafts_get_text (const RunSpec *spec)
{
  RunSpec copy = *spec;

  return !spec->command && run_spec_load_text (&copy, LONGEST_DRAFT, nullptr) ? copy.heuristic_text : nullptr;
}

bool
drafts_are_alike (const char *a, const char *b)
{
  g_autofree char *first = g_strchomp (g_strdup (a));
  g_autofree char *second = g_strchomp (g_strdup (b));

  return g_str_equal (first, second);
}

static bool
use_text (StarstepModel *model, guint lane, const char *path, const char *text, bool save)
{
  const Document *document = starstep_model_get_document (model);
  g_autofree char *draft = drafts_get_path (document->problem, path);
  RunSpec before = document_get_spec (document, lane);
  const char *basis = save && g_strcmp0 (before.heuristic, path) == 0 ? drafts_get_text (&before) : nullptr;
  g_autoptr (GError) error = nullptr;

  if (starstep_model_set_heuristic (model, lane, path, text, &error) && save)
    drafts_save (model, draft, text, basis, &error);
  if (error)
    starstep_model_fail (model, error->message);
  return error == nullptr;
}

static char *
write_sample (const Anatomy *anatomy)
{
  GString *text = g_string_new ("-- ");

  g_string_append (text, _ (anatomy->legend));
  g_string_replace (text, "\n", "\n-- ", 0);
  g_string_append_printf (text, "\n%s", anatomy->sample);
  return g_string_free (text, false);
}

bool
drafts_use_script (StarstepModel *model, guint lane)
{
  const Problem *problem = starstep_model_get_document (model)->problem;
  g_autofree char *path = drafts_get_path (problem, "my-heuristic.lua");
  const char *text = drafts_get_text (&(RunSpec){ .heuristic = path });
  g_autofree char *sample = write_sample (problem->kind->anatomy);

  return use_text (model, lane, path, text ? text : sample, text == nullptr);
}

NumberText
drafts_get_value (const Run *run, const void *state)
{
  bool heeds_path = run->space->exact && run->space->target == TARGET_SIMPLE_PATHS;
  double h = heeds_path ? 0 : run_estimate (run, state);

  return isinf (h) ? cost_text (h) : exact_text (h);
}

static void
write_row (const Run *run, guint32 state, const char *value, GString *out)
{
  g_autoptr (GString) name = g_string_new (nullptr);

  run->problem->kind->write_state (run->problem, &state, STATE_AS_IN_FILE, name);

  const char *quote = strpbrk (name->str, "\t\"#%/") ? "\"" : "";
  if (*quote)
    g_string_replace (name, "\"", "\"\"", 0);
  g_string_append_printf (out, "%s%s%s\t%s\n", quote, name->str, quote, value);
}

bool
drafts_use_table (StarstepModel *model, guint lane, const void *state, const char *value)
{
  const Document *document = starstep_model_get_document (model);
  const Run *run = player_get_run (document->player, lane);
  bool is_table = !run_get_heuristic (run) && !run_spec_is_scripted (&run->spec);
  g_autofree char *name = name_table (document);
  g_autofree char *path = is_table ? g_strdup (run->spec.heuristic) : drafts_get_path (document->problem, name);
  g_autoptr (GString) text = g_string_new (nullptr);
  const char *kept = state ? nullptr : drafts_get_text (&(RunSpec){ .heuristic = path });

  if (kept && starstep_model_set_heuristic (model, lane, path, kept, nullptr))
    return true;
  for (guint32 i = 0; run->space->rules && i < run->space->n_states; i++) {
    if (run->space->ops->recall (run->space, &i) == COST_UNKNOWN) {
      starstep_model_fail (model,
                           _ ("This heuristic has not given a value for every node, so it cannot become a table."));
      return false;
    }
  }
  if (run->space->n_states > MOST_TABLE_ROWS) {
    starstep_model_fail (model, _ ("This graph is too large to edit its values here. Open a table from a file."));
    return false;
  }
  for (guint32 i = 0; i < run->space->n_states; i++) {
    NumberText number = drafts_get_value (run, &i);
    write_row (run, i, state && *(const guint32 *) state == i ? value : number.text, text);
  }
  return use_text (model, lane, path, text->str, true);
}

bool
drafts_use_new_table (StarstepModel *model, guint lane, const char *text)
{
  const Document *document = starstep_model_get_document (model);
  g_autofree char *name = name_table (document);
  g_autofree char *path = drafts_get_path (document->problem, name);
  g_autoptr (GError) error = nullptr;

  if (!use_text (model, lane, path, text, false))
    return false;
  if (!drafts_save (model, path, text, nullptr, &error))
    starstep_model_fail (model, error->message);
  return error == nullptr;
}

static void
file_saved_cb (gpointer data)
{
  Follower *self = data;
  const Document *document = starstep_model_get_document (self->model);
  const char *path = self->path;
  const char *text = drafts_get_text (&(RunSpec){ .heuristic = path });

  for (guint lane = 0; text && lane < document->n_lanes; lane++) {
    const RunSpec *spec = &player_get_run (document->player, lane)->spec;
    if (spec->heuristic != path || (spec->heuristic_text && drafts_are_alike (spec->heuristic_text, text)))
      continue;

    /* What this window has written, its editor applies at the next pause, and more may have been typed since. */
    g_autofree char *draft = drafts_get_path (document->problem, path);
    const char *own = g_object_get_data (G_OBJECT (self->model), LAST_SAVED);
    if (!g_str_equal (draft, path) || own == nullptr || !drafts_are_alike (text, own))
      use_text (self->model, lane, path, text, false);
  }
}

static void
follow (Follower *self, const char *path)
{
  if (path == self->path)
    return;
  g_clear_pointer (&self->watch, file_watch_free);
  self->path = path;
  self->watch = path ? file_watch_new (path, file_saved_cb, self) : nullptr;
}

static void
model_changed_cb (StarstepModel *model, Change changes, Follower *followers)
{
  const Document *document = starstep_model_get_document (model);

  for (guint lane = 0; lane < MAX_LANES && changes & CHANGE_RUNS; lane++) {
    const Run *run = lane < document->n_lanes ? player_get_run (document->player, lane) : nullptr;
    follow (&followers[lane], run && !run_get_heuristic (run) && !run->spec.command ? run->spec.heuristic : nullptr);
  }
}

static void
free_followers (gpointer data, GClosure *closure)
{
  for (guint lane = 0; lane < MAX_LANES; lane++)
    follow ((Follower *) data + lane, nullptr);
  g_free (data);
}

void
drafts_follow_files (StarstepModel *model)
{
  Follower *followers = g_new0 (Follower, MAX_LANES);

  for (guint lane = 0; lane < MAX_LANES; lane++)
    followers[lane].model = model;
  g_signal_connect_data (model, "changed", G_CALLBACK (model_changed_cb), followers, free_followers, 0);
}
