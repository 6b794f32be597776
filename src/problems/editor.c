#include "problems/editor.h"

#include "problems/anatomy.h"
#include "problems/memory-file.h"

#include <glib/gi18n.h>
#include <string.h>

const Tool *
editor_find_tool (const Editor *self, const char *name)
{
  for (const Tool *tool = self->tools; tool->name; tool++)
    if (g_str_equal (tool->name, name))
      return tool;
  return nullptr;
}

Problem *
editor_set_option (const Problem *problem, const char *key, const char *value, GError **error)
{
  g_autoptr (GArray) settings = problem_list_settings (problem);
  ProblemOptions options = { .guess_ends = true };

  for (guint i = 0; i < settings->len; i++) {
    const Setting *setting = &g_array_index (settings, Setting, i);
    if (!g_str_equal (setting->key, "start") && !g_str_equal (setting->key, "goal"))
      problem_options_set (&options, setting->key, setting->value, nullptr);
  }
  if (!problem_options_set (&options, key, value, error))
    return nullptr;
  return editor_find (problem)->remake (problem, &options, error);
}

static Problem *
get_wrapped (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error)
{
  return editor_find (file->data)->remake (file->data, options, error);
}

ProblemFile *
editor_wrap (Problem *problem, const char *name)
{
  static const Format format = { .name = "made", .label = N_ ("Made in Starstep"), .get_case = get_wrapped };
  return memory_file_wrap (problem, &format, name);
}

const Source *
editor_get_source (void)
{
  static Source source;
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    source.name = _ ("Not possible");
    g_once_init_leave (&ready, 1);
  }
  return &source;
}

Problem *
editor_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (INPUT_ERROR, INPUT_ERROR_OPTION, format, arguments));
  va_end (arguments);
  return nullptr;
}

Problem *
editor_read (const Format *format, const char *text, GError **error)
{
  g_autoptr (GError) fault = nullptr;
  g_autoptr (ProblemFile) file = memory_file_read (text, format, "typed", &fault);
  Problem *problem = file ? problem_file_get_case (file, 0, &(ProblemOptions){}, &fault) : nullptr;

  /* A field has no name or line to tell. */
  if (problem == nullptr) {
    const char *colon = g_str_has_prefix (fault->message, "typed:") ? strstr (fault->message, ": ") : nullptr;
    editor_refuse (error, _ ("Not possible: %s"), colon ? colon + 2 : fault->message);
  }
  return problem;
}

Problem *
editor_keep (const Problem *problem, const ProblemOptions *options, GError **error)
{
  return problem_options_refuse_ends (options, error) ? problem_ref ((Problem *) problem) : nullptr;
}

Problem *
editor_wander (const Problem *problem, guint n_moves, GRand *random)
{
  RunSpec spec = RUN_SPEC_DEFAULT;
  g_autoptr (Space) space = problem_new_space (problem, &spec, nullptr);
  gsize size = space->state_size;
  g_autofree guint8 *before = g_memdup2 (space->start, size);
  g_autofree guint8 *state = g_memdup2 (space->start, size);
  g_autofree guint8 *choices = g_malloc0 (size * (space->max_moves + 1));

  for (guint i = 0; i < n_moves; i++) {
    gsize count = 0;
    guint32 move;
    for (MoveCursor moves = moves_of (space, space->ops, state); moves_next (space->ops, &moves, &move);) {
      guint8 *next = choices + count * size;
      space->ops->apply (space, state, move, next);
      count += memcmp (next, before, size) != 0 && memcmp (next, state, size) != 0;
    }
    if (count == 0)
      break;
    memcpy (before, state, size);
    memcpy (state, choices + g_rand_int_range (random, 0, (gint32) count) * size, size);
  }
  return problem->kind->anatomy->start_from (problem, state);
}

void
editor_shuffle (guint8 *values, guint count, GRand *random)
{
  for (guint i = count; i > 1; i--) {
    guint other = g_rand_int_range (random, 0, (gint32) i);
    guint8 value = values[other];
    values[other] = values[i - 1];
    values[i - 1] = value;
  }
}
