#include "script/estimator.h"

#include <glib/gi18n.h>

void
estimator_free (Estimator *self)
{
  g_free (self->name);
  self->free (self);
}

Readiness
estimator_fail (const Estimator *self, guint line, const void *state, GError **error, const char *format, ...)
{
  g_autoptr (GString) text = g_string_new (self->name);
  va_list arguments;

  if (line > 0)
    g_string_append_printf (text, ":%u", line);
  g_string_append (text, ": ");
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
  if (state) {
    g_autofree char *name = problem_format_state (self->problem, state, STATE_AS_IN_FILE);
    g_string_append_printf (text, _ (", on the %s “%s”"), _ (self->problem->kind->noun), name);
  }

  g_autofree char *message = g_utf8_make_valid (text->str, -1);
  g_set_error_literal (error, INPUT_ERROR, INPUT_ERROR_FILE, message);
  return READINESS_FAILED;
}
