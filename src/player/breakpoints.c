#include "player/breakpoints.h"

#include <glib/gi18n.h>
#include <string.h>

const Choice break_types[N_BREAK_TYPES + 1] = {
  [BREAK_F_FALLS] = { "f-falls", N_ ("f falls") },
  [BREAK_REOPENED] = { "reopened", N_ ("A node is reopened") },
  [BREAK_OVERESTIMATE] = { "overestimate", N_ ("h > h*") },
  [BREAK_GOAL_GENERATED] = { "goal-generated", N_ ("The goal is generated") },
  [BREAK_BOUND_RISES] = { "bound-rises", N_ ("The bound rises") },
  [BREAK_GENERATED] = { "generated", N_ ("A state is generated") },
  [BREAK_EXPANDED] = { "expanded", N_ ("A state is expanded") },
  [BREAK_CONDITION] = { "when", N_ ("A Lua condition holds") },
};

Breakpoints
breakpoints_none (void)
{
  Breakpoints self = { .count = N_PLAIN_BREAKS };

  for (BreakType type = 0; type < N_PLAIN_BREAKS; type++)
    self.all[type].type = type;
  return self;
}

bool
breakpoints_any (const Breakpoints *self)
{
  for (guint i = 0; i < self->count; i++)
    if (self->all[i].enabled)
      return true;
  return false;
}

/* The breakpoint, which is added if it is new, or null. */
static Breakpoint *
place (Breakpoints *self, BreakType type, const char *argument, GError **error)
{
  g_autofree char *line = g_strstrip (g_strdelimit (g_utf8_make_valid (argument ? argument : "", -1), "\r\n", ' '));

  if ((type < N_PLAIN_BREAKS) != (*line == '\0')) {
    option_fail (error, "break", *line ? _ ("“%s” takes no argument") : _ ("“%s” needs a state or a condition"),
                 break_types[type].name);
    return nullptr;
  }
  argument = *line ? g_intern_string (line) : nullptr;
  for (guint i = 0; i < self->count; i++)
    if (self->all[i].type == type && self->all[i].argument == argument)
      return &self->all[i];
  if (self->count == MAX_BREAKPOINTS) {
    option_fail (error, "break", _ ("there is room for %d breakpoints"), MAX_BREAKPOINTS);
    return nullptr;
  }
  self->all[self->count] = (Breakpoint){ type, false, argument };
  return &self->all[self->count++];
}

bool
breakpoints_add (Breakpoints *self, BreakType type, const char *argument, GError **error)
{
  Breakpoint *breakpoint = place (self, type, argument, error);

  if (breakpoint)
    breakpoint->enabled = true;
  return breakpoint != nullptr;
}

bool
breakpoints_edit (Breakpoints *self, guint index, const char *argument, GError **error)
{
  Breakpoints alone = {};

  if (!breakpoints_add (&alone, self->all[index].type, argument, error))
    return false;
  self->all[index] = alone.all[0];
  for (guint i = self->count; i-- > N_PLAIN_BREAKS;)
    if (i != index && self->all[i].type == alone.all[0].type && self->all[i].argument == alone.all[0].argument)
      breakpoints_remove (self, i);
  return true;
}

void
breakpoints_remove (Breakpoints *self, guint index)
{
  if (index < N_PLAIN_BREAKS)
    self->all[index].enabled = false;
  else
    memmove (&self->all[index], &self->all[index + 1], (--self->count - index) * sizeof (Breakpoint));
}

char *
breakpoints_format (const Breakpoints *self)
{
  GString *text = g_string_new (nullptr);

  for (const Breakpoint *one = self->all; one < self->all + self->count; one++)
    if (one->enabled || one->argument)
      g_string_append_printf (text, "%s%s%s%s\n", one->enabled ? "" : "off ", break_types[one->type].name,
                              one->argument ? " " : "", one->argument ? one->argument : "");
  return g_string_free (text, false);
}

/* Ends the first word, and leaves `text` at what follows it. */
static char *
cut_word (char **text)
{
  char *word = *text + strspn (*text, " \t");

  *text = word + strcspn (word, " \t");
  if (**text)
    *(*text)++ = '\0';
  return word;
}

bool
breakpoints_parse (Breakpoints *self, const char *text, GError **error)
{
  Breakpoints parsed = breakpoints_none ();
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);

  for (char **line = lines; *line; line++) {
    char *rest = *line;
    const char *word = cut_word (&rest);
    bool enabled = g_ascii_strcasecmp (word, "off") != 0;

    if (*word == '\0')
      continue;
    word = enabled ? word : cut_word (&rest);

    const Choice *type = choice_find (break_types, word);
    if (type == nullptr)
      return option_fail (error, "break", _ ("“%.60s” is not a kind of breakpoint"), word);

    Breakpoint *breakpoint = place (&parsed, (BreakType) (type - break_types), rest, error);
    if (breakpoint == nullptr)
      return false;
    breakpoint->enabled = enabled;
  }
  *self = parsed;
  return true;
}

char *
breakpoint_dup_label (const Breakpoint *self)
{
  if (self->type == BREAK_GENERATED || self->type == BREAK_EXPANDED)
    return g_strdup_printf (self->type == BREAK_GENERATED ? _ ("%s is generated") : _ ("%s is expanded"),
                            self->argument);
  return g_strdup (self->argument ? self->argument : _ (break_types[self->type].label));
}
