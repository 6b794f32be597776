#include "player/load.h"

#include "player/stored.h"
#include "problems/anatomy.h"

#include <string.h>

static Load *
load_new (Draft *draft, const char *name, const char *path)
{
  Load *self = g_atomic_rc_box_new0 (Load);

  self->draft = draft;
  self->options = OPTIONS_DEFAULT;
  self->name = path ? g_filename_display_basename (path) : g_strdup (name);
  self->path = g_strdup (path);
  self->ends = g_async_queue_new ();
  return self;
}

Load *
load_new_for_path (Draft *draft, const char *path)
{
  return load_new (draft, nullptr, path);
}

Load *
load_new_for_text (Draft *draft, const char *name, const char *text)
{
  Load *self = load_new (draft, name, nullptr);

  self->bytes = g_bytes_new (text, strlen (text));
  return self;
}

Load *
load_new_for_rereading (Draft *draft, const Source *source)
{
  Load *self = load_new (draft, source->name, source->path);

  if (source->path == nullptr)
    self->bytes = source->picture_size ? g_bytes_new (source->buffer, source->picture_size)
                                       : g_string_free_to_bytes (source_join_lines (source, 0, source->n_lines));
  return self;
}

Load *
load_ref (Load *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
load_finalize (gpointer data)
{
  Load *self = data;

  draft_free (self->draft);
  g_free (self->name);
  g_free (self->path);
  g_clear_error (&self->error);
  g_clear_pointer (&self->readings, g_ptr_array_unref);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->source, source_free);
  g_clear_pointer (&self->file, problem_file_free);
  g_async_queue_unref (self->ends);
}

void
load_unref (Load *self)
{
  g_atomic_rc_box_release_full (self, load_finalize);
}

static const Format *
choose_format (Load *self)
{
  const char *named = self->draft->next.options.format;

  if (named)
    return format_find (named, &self->error);

  g_autoptr (GPtrArray) readings = format_recognize (self->source, &self->error);
  if (readings == nullptr || readings->len == 1)
    return readings ? readings->pdata[0] : nullptr;
  if (g_ptr_array_find (readings, self->preferred, nullptr))
    return self->preferred;
  self->readings = g_steal_pointer (&readings);
  return nullptr;
}

static bool
is_table_for_open_problem (const Load *self)
{
  const Problem *open = self->draft->old;

  return open && !self->draft->same_file && open->kind->takes_tables &&
         open->kind->anatomy->is_table (open, self->source);
}

static ProblemFile *
read_file (Load *self, const Progress *progress)
{
  if (self->source == nullptr)
    self->source = self->bytes ? source_new (self->name, g_bytes_get_data (self->bytes, nullptr),
                                             g_bytes_get_size (self->bytes), &self->error)
                               : source_new_from_path (self->path, &self->error);

  if (self->source && is_table_for_open_problem (self)) {
    source_fail_as_table (self->source, &self->error);
    return nullptr;
  }

  const Format *format = self->source ? choose_format (self) : nullptr;
  return format ? problem_file_read (g_steal_pointer (&self->source), format, progress, &self->error) : nullptr;
}

/* An edit may have taken away the case that was open, or the place that was chosen as an end. */
static void
complete_reread (Load *self)
{
  Document *next = &self->draft->next;
  ProblemOptions kept = next->options;

  next->case_index = MIN (next->case_index, self->file->n_cases - 1);
  for (guint dropped = 0; dropped <= (GUESSED_START | GUESSED_GOAL); dropped++) {
    next->options.start = dropped & GUESSED_START ? nullptr : kept.start;
    next->options.goal = dropped & GUESSED_GOAL ? nullptr : kept.goal;
    g_clear_error (&self->error);
    if (draft_complete (self->draft, self->file, &self->error) || self->error->code != INPUT_ERROR_OPTION)
      return;
  }
}

/* A document brings its own settings. One that is read again may have lost the stop that was shown. */
static bool
take_settings (Load *self)
{
  if (self->draft->same_file && !stored_adopt (self->file, &self->options, nullptr))
    self->options.stop = 0;
  if (!stored_adopt (self->file, &self->options, &self->error))
    return false;
  if (self->options.staging.is_document)
    draft_set_options (self->draft, &self->options);
  return true;
}

void
load_run (Load *self, GCancellable *cancellable)
{
  Progress progress = gauge_get_progress (&self->gauge, cancellable);

  g_clear_pointer (&self->readings, g_ptr_array_unref);
  self->file = read_file (self, &progress);
  progress_report (&progress, 0);
  if (self->file && !g_cancellable_set_error_if_cancelled (cancellable, &self->error) && take_settings (self)) {
    if (self->draft->same_file)
      complete_reread (self);
    else
      draft_complete (self->draft, self->file, &self->error);
  }
  g_async_queue_push (self->ends, self);
}

bool
load_wait (Load *self, GTimeSpan patience)
{
  return g_async_queue_timeout_pop (self->ends, patience) != nullptr;
}

double
load_get_fraction (const Load *self)
{
  return gauge_read (&self->gauge);
}
