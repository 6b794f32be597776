#include "problems/format.h"

#include "problems/graph/graph-formats.h"
#include "problems/grid/grid-formats.h"
#include "problems/knights/knights.h"
#include "problems/pancake/pancake.h"
#include "problems/rotation/rotation.h"
#include "problems/tiles/eight-formats.h"
#include "problems/tiles/tiles-format.h"

#include <glib/gi18n.h>

const Format *const *
format_list (void)
{
  static const Format *const formats[] = {
    &movingai_format,
    &pacman_format,
    &knights_format,
    &rotation_format,
    &pancake_format,
    &maze_format,
    &tiles_format,
    &eight_moves_format,
    &eight_length_format,
    &kth_path_format,
    &kth_walk_format,
    &edges_format,
    NULL,
  };
  return formats;
}

static char *
list_names (void)
{
  GString *names = g_string_new (NULL);

  for (const Format *const *format = format_list (); *format; format++)
    g_string_append_printf (names, "%s%s", names->len ? ", " : "", (*format)->name);
  return g_string_free (names, FALSE);
}

const Format *
format_find (const char *name, GError **error)
{
  for (const Format *const *format = format_list (); *format; format++)
    if (g_ascii_strcasecmp ((*format)->name, name) == 0)
      return *format;

  g_autofree char *names = list_names ();
  option_fail (error, "format", _ ("“%s” is not one of %s"), name, names);
  return NULL;
}

static const Format *
recognize (const Source *source, GError **error)
{
  const Format *best = NULL;
  Fit best_fit = FIT_NONE;

  for (const Format *const *format = format_list (); *format && best_fit < FIT_CERTAIN; format++) {
    Fit fit = (*format)->recognize (source);
    if (fit > best_fit) {
      best = *format;
      best_fit = fit;
    }
  }
  if (best == NULL) {
    g_autofree char *names = list_names ();
    guint line = 0;
    while (line_is_blank (&source->lines[line]))
      line++;
    source_fail (source, line, error, _ ("this is not in a format that Starstep knows (%s)"), names);
  }
  return best;
}

ProblemFile *
problem_file_new (Source *source, const char *format_name, GError **error)
{
  g_autoptr (ProblemFile) self = g_new0 (ProblemFile, 1);

  self->source = source;
  self->format = format_name ? format_find (format_name, error) : recognize (source, error);
  return self->format && self->format->read (self, error) ? g_steal_pointer (&self) : NULL;
}

ProblemFile *
problem_file_open (const char *path, const char *format_name, GError **error)
{
  Source *source = source_new_from_path (path, error);
  return source ? problem_file_new (source, format_name, error) : NULL;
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
  self->data = g_array_new (FALSE, TRUE, case_size);
  self->free_data = (GDestroyNotify) g_array_unref;
  return self->data;
}

gboolean
format_reads (gboolean (*read) (ProblemFile *file, GError **error), const Source *source)
{
  ProblemFile trial = { .source = (Source *) source };
  gboolean reads = read (&trial, NULL);

  clear_data (&trial);
  return reads;
}

void
problem_file_free (ProblemFile *self)
{
  clear_data (self);
  source_free (self->source);
  g_free (self);
}

Problem *
problem_file_get_case (const ProblemFile *self, guint index, const ProblemOptions *options, GError **error)
{
  if (index >= self->n_cases) {
    source_fail (self->source, NO_LINE, error,
                 ngettext ("there is no case %u: the file holds %u case",
                           "there is no case %u: the file holds %u cases", self->n_cases),
                 index + 1, self->n_cases);
    return NULL;
  }
  return self->format->get_case (self, index, options, error);
}
