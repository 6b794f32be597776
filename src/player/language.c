#include "player/language.h"

#include "locations.h"

#include <glib/gi18n.h>

#define TEXT_DOMAIN "starstep"

void
language_init (void)
{
  const char *uninstalled = g_getenv ("STARSTEP_LOCALE_DIR");

  setlocale (LC_ALL, "");
  bindtextdomain (TEXT_DOMAIN, uninstalled ? uninstalled : LOCALE_DIR);
  bind_textdomain_codeset (TEXT_DOMAIN, "UTF-8");
  textdomain (TEXT_DOMAIN);
}

locale_t
language_suspend (void)
{
  return uselocale (newlocale (LC_ALL_MASK, "C", nullptr));
}

void
language_resume (locale_t language)
{
  freelocale (uselocale (language));
}
