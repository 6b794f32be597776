#include "draw/target.h"

void
targets_add (GArray *targets, ClickTarget target)
{
  g_array_append_val (targets, target);
}

void
targets_add_named (GArray *targets, ClickTarget target, const char *format, ...)
{
  va_list arguments;
  const char *end;

  va_start (arguments, format);
  g_vsnprintf (target.name, sizeof target.name, format, arguments);
  va_end (arguments);
  g_utf8_validate (target.name, -1, &end);
  target.name[end - target.name] = '\0';
  target.type = CLICK_NAMED;
  targets_add (targets, target);
}
