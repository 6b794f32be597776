#include "problems/problem.h"

#include <glib/gi18n.h>

gpointer
problem_new (const ProblemKind *kind, gsize size, char *title)
{
  Problem *self = g_atomic_rc_box_alloc0 (size);

  self->kind = kind;
  self->title = title;
  return self;
}

Problem *
problem_ref (Problem *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
problem_finalize (gpointer data)
{
  Problem *self = data;

  if (self->kind->finalize)
    self->kind->finalize (self);
  g_free (self->title);
  g_free (self->published);
}

void
problem_unref (Problem *self)
{
  g_atomic_rc_box_release_full (self, problem_finalize);
}

const Choice *
choice_find (const Choice *choices, const char *name)
{
  for (const Choice *choice = choices; choice->name; choice++)
    if (g_ascii_strcasecmp (choice->name, name) == 0)
      return choice;
  return nullptr;
}

bool
problem_is_prepared (const Problem *self, const char *heuristic)
{
  return !self->kind->is_prepared || !heuristic || !choice_find (self->kind->get_heuristics (self), heuristic) ||
         self->kind->is_prepared (self, heuristic);
}

bool
problem_prepare (const Problem *self, const char *heuristic, const Progress *progress, GError **error)
{
  return problem_is_prepared (self, heuristic) || self->kind->prepare (self, heuristic, progress, error);
}

Space *
problem_new_space (const Problem *self, RunSpec *spec, GError **error)
{
  const Choice *heuristics = self->kind->get_heuristics (self);
  const Choice *built_in = choice_find (heuristics, spec->heuristic ? spec->heuristic : heuristics->name);

  if (built_in) {
    spec->heuristic = built_in->name;
  } else if (!self->kind->takes_tables ||
             !(spec->heuristic_text || g_file_test (spec->heuristic, G_FILE_TEST_EXISTS))) {
    g_autoptr (GString) names = g_string_new (heuristics->name);
    for (const Choice *choice = heuristics + 1; choice->name; choice++)
      g_string_append_printf (names, ", %s", choice->name);
    option_fail (error, "heuristic",
                 self->kind->takes_tables ? _ ("“%s” is neither a file nor one of %s")
                 : g_file_test (spec->heuristic, G_FILE_TEST_EXISTS)
                   ? _ ("“%s” is neither a .lua file nor one of %s; run a program with --heuristic-command, or with "
                        "From a Program…")
                   : _ ("“%s” is neither a .lua file nor one of %s"),
                 spec->heuristic, names->str);
    return nullptr;
  }
  if (spec->order && !(self->kind->get_orders && self->kind->get_orders (self))) {
    option_fail (error, "order", _ ("the moves of this problem have a fixed order"));
    return nullptr;
  }
  return self->kind->new_space (self, spec, error);
}

char *
problem_format_state (const Problem *self, const void *state, StateStyle style)
{
  GString *text = g_string_new (nullptr);

  self->kind->write_state (self, state, style, text);
  return g_string_free (text, false);
}

static void
setting_clear (gpointer data)
{
  g_free (((Setting *) data)->value);
}

GArray *
settings_new (void)
{
  GArray *settings = g_array_new (false, false, sizeof (Setting));

  g_array_set_clear_func (settings, setting_clear);
  return settings;
}

GArray *
problem_list_settings (const Problem *self)
{
  GArray *settings = settings_new ();

  if (self->kind->list_settings)
    self->kind->list_settings (self, settings);
  return settings;
}

void
problem_add_setting (GArray *settings, const char *key, const char *label, const Choice *choices, char *value)
{
  Setting setting = { key, label, choices, value };
  g_array_append_val (settings, setting);
}
