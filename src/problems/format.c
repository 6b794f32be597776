#include "problems/format.h"

#include <glib/gi18n.h>

static char *
list_names (void)
{
  GString *names = g_string_new (nullptr);

  for (const Format *const *format = format_list (); *format; format++)
    g_string_append_printf (names, "%s%s", names->len ? ", " : "", (*format)->name);
  return g_string_free (names, false);
}

const Format *
format_find (const char *name, GError **error)
{
  for (const Format *const *format = format_list (); *format; format++)
    if (g_ascii_strcasecmp ((*format)->name, name) == 0)
      return *format;

  g_autofree char *names = list_names ();
  option_fail (error, "format", _ ("“%s” is not one of %s"), name, names);
  return nullptr;
}

static bool
suits (const Format *format, const Source *source)
{
  return format->reads_pictures == (source->picture_size > 0);
}

GPtrArray *
format_recognize (const Source *source, GError **error)
{
  g_autoptr (GPtrArray) close = g_ptr_array_new ();
  const Format *best = nullptr;
  Fit best_fit = FIT_NONE;

  for (const Format *const *format = format_list (); *format && best_fit < FIT_CERTAIN; format++) {
    Fit fit = suits (*format, source) ? (*format)->recognize (source) : FIT_NONE;
    if (fit >= FIT_CLOSE)
      g_ptr_array_add (close, (gpointer) *format);
    if (fit > best_fit) {
      best = *format;
      best_fit = fit;
    }
  }
  if (best == nullptr) {
    g_autofree char *names = list_names ();
    guint line = 0;
    while (line_is_blank (&source->lines[line]))
      line++;
    source_fail (source, line, error, _ ("this is not in a format that Starstep knows (%s)"), names);
    return nullptr;
  }

  GPtrArray *readings = g_ptr_array_new ();
  g_ptr_array_add (readings, (gpointer) best);
  for (guint i = 0; best_fit == FIT_DOUBTFUL && i < close->len; i++)
    if (close->pdata[i] != best && format_reads (((const Format *) close->pdata[i])->read, source))
      g_ptr_array_add (readings, close->pdata[i]);
  return readings;
}

static const Format *
recognize_one (const Source *source, GError **error)
{
  g_autoptr (GPtrArray) readings = format_recognize (source, error);
  g_autoptr (GString) list = g_string_new (nullptr);

  if (readings == nullptr || readings->len == 1)
    return readings ? readings->pdata[0] : nullptr;
  for (guint i = 0; i < readings->len; i++) {
    const Format *format = readings->pdata[i];
    g_string_append_printf (list, "%s--format %s (%s)", i ? _ (" or ") : "", format->name, _ (format->label));
  }
  source_fail (source, NO_LINE, error, _ ("this can be read in more than one way; choose %s"), list->str);
  return nullptr;
}

ProblemFile *
problem_file_read (Source *source, const Format *format, const Progress *progress, GError **error)
{
  g_autoptr (ProblemFile) self = g_atomic_rc_box_new0 (ProblemFile);

  self->source = source;
  self->format = format;
  if (!suits (format, source)) {
    source_fail (source, NO_LINE, error,
                 format->reads_pictures ? _ ("the format “%s” is for PNG and PGM pictures, and this is neither")
                                        : _ ("the format “%s” is for text, and this is a picture"),
                 format->name);
    return nullptr;
  }
  source->progress = progress;
  bool ok = format->read (self, error);
  source->progress = nullptr;
  return ok ? g_steal_pointer (&self) : nullptr;
}

ProblemFile *
problem_file_new (Source *source, const char *format_name, GError **error)
{
  const Format *format = format_name ? format_find (format_name, error) : recognize_one (source, error);

  if (format)
    return problem_file_read (source, format, nullptr, error);
  source_free (source);
  return nullptr;
}

ProblemFile *
problem_file_open (const char *path, const char *format_name, GError **error)
{
  Source *source = source_new_from_path (path, error);
  return source ? problem_file_new (source, format_name, error) : nullptr;
}

static void
clear_data (ProblemFile *self)
{
  if (self->data && self->free_data)
    self->free_data (self->data);
}

GArray *
problem_file_keep_cases (ProblemFile *self, guint case_size)
{
  self->data = g_array_new (false, true, case_size);
  self->free_data = (GDestroyNotify) g_array_unref;
  return self->data;
}

bool
format_reads (bool (*read) (ProblemFile *file, GError **error), const Source *source)
{
  ProblemFile trial = { .source = (Source *) source };
  bool reads = read (&trial, nullptr);

  clear_data (&trial);
  return reads;
}

ProblemFile *
problem_file_ref (ProblemFile *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
problem_file_finalize (gpointer data)
{
  ProblemFile *self = data;

  clear_data (self);
  source_free (self->source);
}

void
problem_file_free (ProblemFile *self)
{
  g_atomic_rc_box_release_full (self, problem_file_finalize);
}

const char *
problem_file_get_reading (const ProblemFile *self)
{
  return _ (self->spelling ? self->spelling : self->format->label);
}

Problem *
problem_file_get_case (const ProblemFile *self, guint index, const ProblemOptions *options, GError **error)
{
  if (index >= self->n_cases) {
    source_fail (self->source, NO_LINE, error,
                 ngettext ("there is no case %u: the file holds %u case",
                           "there is no case %u: the file holds %u cases", self->n_cases),
                 index + 1, self->n_cases);
    return nullptr;
  }
  return self->format->get_case (self, index, options, error);
}
